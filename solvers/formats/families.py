"""Telling a maze's family from its content."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from solvers.errors import Note, ParseError
from solvers.formats.dialects import BINARY, DIALECTS, WEIGHTED, WHOLE_WORDS, Dialect
from solvers.formats.scanner import Scanner, are_numbers, cells_of, words_of
from solvers.formats.source import PADDING, SourceText
from solvers.formats.table import (
    Table,
    check_size,
    packed,
    separated,
    separator_of,
    spaced,
    symbols_in,
)
from solvers.limits import MAX_CELLS

MARKED_COST = r"(?i)[SG]{1,2}\d"


class Family(NamedTuple):
    dialect: Dialect
    table: Table
    size: tuple[int, int] | None = None  # as the file states it
    notes: tuple[Note, ...] = ()


def recognise(source: SourceText, legend: Dialect | None) -> Family:
    indexes = [index for index, _ in source.filled()]
    if not indexes:
        raise ParseError("no_map")
    size, notes = stated_size(source, indexes) if not legend or legend.sized else (None, ())
    indexes = indexes[bool(size) :]
    lines = [source.lines[index] for index in indexes]
    separator = separator_of(lines)
    text = cells_of("".join(islice(lines, 0, None, 1 + len(lines) // 2048))[: 4 * MAX_CELLS])
    counts = Counter({symbol: text.count(symbol) for symbol in sorted(symbols_in(text))[:200]})
    digits = sum(count for symbol, count in counts.items() if symbol.isdigit())
    spelled_out = legend is not None and legend.wall.lower() in WHOLE_WORDS
    numeric = spelled_out or 2 * digits > len(text) - sum(counts[mark] for mark in "#SGEABT")
    if numeric and not (legend and " " in legend.symbols):
        one_column = size is not None and size[1] == 1
        if separator or one_column:
            table = separated(source, indexes, separator or " ")
        else:
            table = packed(source, indexes)
        return Family(legend or kind_of_numbers(table), table, size, notes)
    dialect = legend._replace(corners=False) if legend else closest(counts, lines, size, indexes[0])
    if " " in dialect.symbols:
        table = spaced(source, indexes, walled=not dialect.ragged)
    elif separator.strip(" "):
        table = separated(source, indexes, separator)
    else:
        table = packed(source, indexes)
    return Family(dialect, table, size, notes)


def refuse_if_huge(beginning: SourceText, times: float) -> None:
    """From the beginning of a text that is so many `times` longer, before any work on all of it."""
    lines = [line for _, line in beginning.filled()]
    cells = sum(map(len, map(words_of if separator_of(lines) else cells_of, lines)))
    check_size(int(cells * times * 0.8), beginning.first)


def stated_size(
    source: SourceText, indexes: Sequence[int]
) -> tuple[tuple[int, int] | None, tuple[Note, ...]]:
    """The size on the first line, if that line is not a row of the map."""
    first = words_of(source.lines[indexes[0]][:20_000])
    if len(first) > 2 or not are_numbers(first, len(first)):
        return None, ()
    if len(indexes) == 1:
        return None, ()
    below = words_of(source.lines[indexes[1]][:20_000])
    drawn = ".." in (last := source.lines[indexes[-1]]) or "##" in last
    like_a_row = len(below) == len(first) and any(map(str.isdigit, "".join(below)))
    like_a_row &= len(first) == 1 or not drawn
    if len(first) == 1:
        like_a_row &= len(below[0]) == len(first[0]) or first[0] != str(len(indexes) - 1)
        like_a_row |= (
            len(first[0]) > 1
            and len(below) == 1
            and below[0][0] in "SA#"
            and any(map(str.isdigit, below[0]))
        )
        if like_a_row:
            return None, ()
    elif like_a_row and first != [str(len(indexes) - 1), "2"]:
        return None, ()
    scanner = Scanner(source)
    size = scanner.header(*("rows", "columns")[: len(first)], least=1)
    scanner.check_size(size[0], size[-1])
    doubt = like_a_row and all(word.isdigit() for word in below)
    notes = (Note("size_or_row", {"line": indexes[0] + 1}),) if doubt else ()
    return (size[0], size[-1]), notes


def kind_of_numbers(table: Table) -> Dialect:
    words = table.words()
    numbers = {word for word in words if any(map(str.isdigit, word))}
    if "#" in words or any(re.match(MARKED_COST, word) for word in numbers):
        return WEIGHTED
    if all(re.fullmatch(r"(?i)\+?[01](\.0*)?(e\+?0+)?", word) for word in numbers):
        return BINARY
    if "0" in words and not table.separator:  # a 0/1 block with a slip, or costs from 0?
        binary = sum(row.count("0") + row.count("1") for row in table.rows)
        if 4 * binary >= 3 * sum(map(len, table.rows)):
            return BINARY
    return WEIGHTED


def closest(counts: Counter[str], lines: Sequence[str], size: object, index: int) -> Dialect:
    """The dialect that leaves the fewest characters unexplained."""
    separator = separator_of(lines).strip(" ")
    rows = (line[:4000].strip(PADDING) for line in lines[:2048])
    blank = rf"{separator}[ \"]*{separator}" if separator else r"  |\S\S | \S\S|^\S \S$"
    blanks = any(re.search(blank, row) for row in rows)

    def strays(dialect: Dialect) -> tuple[int, bool]:
        """Of two that explain as much, blank cells speak for the one whose floor is a space."""
        unexplained = sum(n for symbol, n in counts.items() if not dialect.meaning(symbol))
        return unexplained, (" " in dialect.symbols) != blanks and (blanks or bool(size))

    dialect = min(DIALECTS, key=strays)
    if 2 * strays(dialect)[0] >= counts.total():
        found = " ".join(symbol for symbol, _ in counts.most_common(8))
        raise ParseError("unknown_symbols", index + 1, found=found)
    return dialect
