"""Cutting the lines of a maze into cells, whatever separates them."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from solvers.errors import Note, ParseError
from solvers.formats.scanner import cells_of, column_of, words_of
from solvers.formats.source import PADDING, SourceText
from solvers.limits import MAX_CELLS


class Table(NamedTuple):
    """A row is a string where every cell is one character, and else a list of words."""

    source: SourceText
    indexes: Sequence[int]  # of each row's line
    rows: Sequence[Sequence[str]]
    separator: str = ""
    indent: int | None = None  # set where spaces are cells: how many come before the map
    notes: tuple[Note, ...] = ()

    def words(self) -> set[str]:
        """The different cells."""
        if isinstance(self.rows[0], str):
            return symbols_in("".join(map(str, self.rows)))
        return set().union(*self.rows)

    def error(self, kind: str, row: int, nth: int, **details: object) -> ParseError:
        line = self.source.lines[self.indexes[row]]
        if self.indent is not None:
            column = self.indent + nth + 1
        elif self.separator.strip(" "):
            fields = list(islice(re.finditer(re.escape(self.separator), line), nth))
            start = fields[-1].end() if fields else 0
            field = line[start:].partition(self.separator)[0]
            column = len(line) + 1 if len(fields) < nth else start + column_of(field, 0)
        else:
            column = column_of(line, nth, word=not isinstance(self.rows[row], str))
        return ParseError(kind, self.indexes[row] + 1, column, **details)


def symbols_in(text: str) -> set[str]:
    """`set(text)`, but quick for a million cells of a few kinds."""
    common = set(text[:2000])
    return common | set(text.translate(dict.fromkeys(map(ord, common))))


def check_size(cells: int, index: int) -> None:
    if cells > MAX_CELLS:
        raise ParseError("too_many_cells", index + 1, cells=cells, limit=MAX_CELLS)


def separator_of(lines: Sequence[str]) -> str:
    """The mark that stands between the cells of the first rows; "" if they touch."""
    sample = [
        (line[:2000] + line[-2000:] * (len(line) > 2000)).strip(PADDING) for line in lines[:20]
    ]
    for mark in ";\t, ":
        if 2 * sum(mark in line for line in sample) > len(sample):
            return mark
    return ""


def packed(source: SourceText, indexes: Sequence[int]) -> Table:
    """Each cell is one character, and anything between them is dropped."""
    lines = [source.lines[index] for index in indexes]
    rows = list(map(cells_of, lines))
    check_size(sum(map(len, rows)), indexes[0])
    separator = separator_of(lines)
    return Table(source, indexes, rows, " " if separator else "")


def separated(source: SourceText, indexes: Sequence[int], separator: str) -> Table:
    """Each cell is a word. An empty cell of a spreadsheet is a space."""
    rows: list[list[str]] = []
    cells = 0
    for index in indexes:
        line = source.lines[index]
        if separator == " ":
            row = words_of(line)
        else:
            fields = line.rstrip(PADDING).split(separator, MAX_CELLS)
            row = [field.strip(PADDING) or " " for field in fields]
        if not rows:
            check_size(len(row) * len(indexes), index)
        check_size(cells := cells + len(row), index)
        rows.append(row)
    while all(row[:1] in ([], [" "]) for row in rows):  # empty columns on the left
        rows = [row[1:] for row in rows]
    single = all(len("".join(row)) == len(row) for row in rows)
    return Table(source, indexes, ["".join(row) for row in rows] if single else rows, separator)


def spaced(source: SourceText, indexes: Sequence[int], walled: bool) -> Table:
    """A space is a cell, except around a map that is `walled` in."""
    lines = [source.lines[index] for index in indexes]
    separator = separator_of(lines)
    if separator.strip(" "):
        between = range(indexes[0], indexes[-1] + 1)
        return separated(source, [at for at in between if source.lines[at]], separator)
    notes: list[Note] = []
    if not walled and not double_spaced(source, indexes):
        first, last, width = indexes[0], indexes[-1], max(map(len, lines))
        while first > source.first and source.lines[first - 1] == " " * width:
            first -= 1
        while last + 1 < source.end and source.lines[last + 1] == " " * width:
            last += 1
        indexes, lines = range(first, last + 1), source.lines[first : last + 1]
        if "" in lines:
            notes.append(Note("blank_row", {"line": first + lines.index("") + 1}))
        if last + 1 < source.end and source.lines[last + 1].startswith(" "):
            notes.append(Note("blank_line", {"line": last + 2}))
    margin = ' \t"' if walled else '\t"'
    indent = min(len(line) - len(line.lstrip(margin)) for line in lines if line)
    rows = [line[indent:].rstrip(PADDING if walled else '\t",;') for line in lines]
    check_size(len(rows) * max(map(len, rows)), indexes[0])
    if len(rows[0]) > 4 and len(rows) > 1 and not any(row[1::2].strip() for row in rows):
        notes.append(Note("blank_columns"))
    return Table(source, indexes, rows, indent=indent, notes=tuple(notes))


def double_spaced(source: SourceText, indexes: Sequence[int]) -> bool:
    steps = {b - a for a, b in pairwise(indexes)}
    return len(indexes) > 2 and steps == {2} and not source.lines[indexes[0] + 1]


def gap_in(table: Table) -> list[Note]:
    """A blank line inside a map may be a lost row, or the gap between two maps."""
    indexes = table.indexes
    if indexes[-1] - indexes[0] < len(indexes) or double_spaced(table.source, indexes):
        return []
    return [Note("blank_line", {"line": next(a + 2 for a, b in pairwise(indexes) if b - a > 1)})]
