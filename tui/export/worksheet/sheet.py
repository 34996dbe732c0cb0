"""What is on a worksheet, as plain data. Each kind of problem makes its own."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from solvers.puzzles import Cell, Route
from tui.problems.answer_key import Column, Row

# In millimetres.
TABLE_WIDTH, NARROW = 180, 16  # a narrow column holds no list
LINE, CHARACTER, PADDING = 7, 2.3, 2  # of handwriting


class Square(NamedTuple):
    is_wall: bool = False
    mark: str = ""  # what the puzzle says of it, such as S
    is_outside: bool = False  # of the map, where only a mistake goes


class Grid(NamedTuple):
    caption: str
    squares: Mapping[Cell, Square]
    texts: Mapping[Cell, str]
    route: Route = ()

    def emptied(self) -> "Grid":
        return self._replace(texts={}, route=())


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]

    @property
    def row_height(self) -> int:
        """The room that its longest list takes in handwriting."""
        lists = sum(column.width is None for column in self.columns)
        width = (TABLE_WIDTH - NARROW * (len(self.columns) - lists)) / lists
        longest = max(len(text) for row in self.rows for text in row)
        return PADDING + LINE * ceil(longest * CHARACTER / width)


class Answer(NamedTuple):
    label: str
    text: str


class Sheet(NamedTuple):
    rules: Sequence[str]
    tasks: Sequence[str]
    map: Grid
    grids: Sequence[Grid]  # filled in
    answers: Sequence[Answer]
    table: Table | None = None  # filled in; None where the grid is the table
    prompts: Sequence[Row] = ()  # what each row of the empty table begins with
    code: str = ""  # of a method that has no rules in words
