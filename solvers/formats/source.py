"""A text as people save it, with the data told apart from what surrounds it."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from solvers.errors import Note, ParseError
from solvers.limits import MAX_LINES

PADDING = " \t\f\v,;\"'[]"  # what spreadsheets and program listings put around cells
SYMBOLS = "0123456789#*.@%-DMXABSEGTPOWdmxabsegtpow█"
LONGEST_TITLE = 500  # lines

# One character for one wherever it can be seen, so that columns stay true.
PLAIN: dict[int, str] = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
PLAIN |= dict.fromkeys([0xA0, 0x202F, 0x3000, *range(0x2000, 0x200B)], " ")
PLAIN |= dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], "")
PLAIN |= dict(zip(map(ord, "。、“”‘’−–"), ".,\"\"''--", strict=True))

# Patterns stay uncompiled until a text needs them: most need none.
FENCE = r"\s*(```|~~~)"
HEADER = r"(?i)\W*(type\W+octile|version\W+\d[\d.]*)\W*$"
OUTPUT = (
    r"(?i)\W*((sample|example|expected)[\s_]*)?(output|(样例)?输出(样例)?)[\W\d]*(copy|复制)?\W*$"
)


class SourceText:
    """The data lies in `lines[first:end]`. A line's number is its index plus one."""

    def __init__(self, text: str, symbols: str | None = None) -> None:
        text = plain(text)
        self.lines = split_lines(text)
        self.first, self.end = 0, len(self.lines)
        self.skipped: list[int] = []
        top = pairwise(chain(islice(self.filled(), LONGEST_TITLE), [(0, "")]))
        for (index, line), (_, below) in top:
            if not is_title(line, below, symbols, under_title=bool(self.skipped)):
                break
            self.skipped.append(index)
            self.first = index + 1
        if any(sign in text for sign in ("```", "~~~", "utput", "UTPUT", "输出")):
            self._cut_tail()

    def _cut_tail(self) -> None:
        fence, heading = re.compile(FENCE), re.compile(OUTPUT)
        for index, line in self.filled():
            if len(line) < 200 and (fence.match(line) or heading.match(line)):
                self.skipped += [at for at, _ in self.filled(index)]
                self.end = index
                return

    def filled(self, start: int = 0) -> Iterator[tuple[int, str]]:
        """The lines of data that are not blank, each with its index."""
        lines = self.lines
        for index in range(max(start, self.first), self.end):
            if lines[index].strip(PADDING):
                yield index, lines[index]

    def notes(self) -> list[Note]:
        spans: list[list[int]] = []
        for index in self.skipped:
            if spans and (index < self.first or spans[-1][0] > self.first):
                spans[-1][1] = index + 1
            else:
                spans.append([index + 1, index + 1])
        lines = ", ".join(f"{a}" if a == b else f"{a}-{b}" for a, b in spans)
        return [Note("skipped", {"lines": lines})] if spans else []


def plain(text: str) -> str:
    if not text.isascii():
        for code, substitute in PLAIN.items():  # on a large text, far quicker than translate
            text = text.replace(chr(code), substitute)
    return text


def split_lines(text: str) -> list[str]:
    text = text.rstrip("\r\n").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") >= MAX_LINES:
        raise ParseError("too_many_lines", MAX_LINES + 1, limit=MAX_LINES)
    return text.split("\n")


def is_title(line: str, below: str, symbols: str | None, under_title: bool) -> bool:
    """Words, and not mostly map symbols. `symbols` are the map's, where a legend gives them."""
    text = line[:400].strip(PADDING)
    if not text.strip("0123456789#*.@% \t,;"):
        return False
    if re.match(HEADER, text):
        return False
    if re.match(FENCE, text) or (under_title and set(text) <= set("=_")):
        return True
    if under_title and set(text) == {"-"}:  # an underline, unless it is a row of a CS106B maze
        return bool(below[:400].strip(PADDING + "@-"))
    fields, next_fields = (
        re.split(r"[\s,;\"']+", row[:400].strip(PADDING)) for row in (line, below)
    )
    numbers, next_numbers = (
        sum(f.replace(".", "", 1).isdigit() for f in row) for row in (fields, next_fields)
    )
    heads_a_table = len(fields) == next_numbers == len(next_fields) > 2 and not set(
        text
    ).isdisjoint(",;\t")
    if 2 * numbers > len(fields) or (numbers and heads_a_table):
        return False  # a row of numbers, with a word that has slipped in
    if heads_a_table and symbols is None and not re.search(r"(?i)#|\b[SG]+\d*\b", text):
        return True  # the names of its columns
    if symbols is not None:
        marks = [mark for mark in text if mark not in PADDING]
        strange = sum(mark not in symbols and not mark.isdigit() for mark in marks)
        return 2 * strange > len(marks) and any(map(is_word, re.findall(r"[^\W\d_]+", text)))
    words = [run for run in re.findall(r"[^\W\d_]+", text) if is_word(run)]
    rest = re.sub(
        r"(?<=[^\W\d_])[\s:,;]+\d[\d./:-]{0,9}(?![^\s,;])", " 0", text
    )  # "HDU 2118", a date
    for word in words:
        rest = rest.replace(word, "", 1)
    letters = sum(len(word) * (1 if word.isascii() else 2) for word in words)
    return letters >= max(1, sum(mark in SYMBOLS for mark in rest)) or text.startswith("//")


def is_word(letters: str) -> bool:
    """Not a run of cells such as XXXX or DM."""
    different = set(letters.lower())
    strange = not different <= set(SYMBOLS)
    return len(different) >= 3 or (len(different) == 2 and strange) or not letters.isascii()
