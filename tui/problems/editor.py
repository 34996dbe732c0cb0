"""How a problem's puzzle is made and changed. Pure: every tool returns a new puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic, TypeVar

from solvers.formats.scanner import is_number
from solvers.limits import MAX_CELLS, MAX_DIGITS
from solvers.puzzles import Cell, Puzzle, size_of
from tui.words import Phrase
from tui.words import edits as words
from tui.words.formats import FAULTS

P = TypeVar("P", bound=Puzzle)
T = TypeVar("T")
Size = tuple[int, int]


class Refusal(ValueError):
    """Why an edit cannot be made, in words."""


class Editor(ABC, Generic[P]):
    instructions: Phrase
    usual_size = (6, 8)
    size_question = words.ASK_SIZE

    @abstractmethod
    def new(self, size: Size, random: Random | None) -> P:
        """A random map, or without `random` a blank one."""

    @abstractmethod
    def resize(self, puzzle: P, size: Size) -> P: ...

    def size(self, puzzle: P) -> Size:
        return size_of(puzzle.rows)

    def changes(self, puzzle: P, original: P) -> Iterator[Cell]:
        return differences(puzzle.rows, original.rows)


class WallEditor(Editor[P]):
    """For a map of walls, with a start."""

    wall_symbol: str

    @abstractmethod
    def wall(self, puzzle: P, cell: Cell, build: bool) -> P: ...

    @abstractmethod
    def start(self, puzzle: P, cell: Cell) -> P: ...

    def drag_start(self, puzzle: P, origin: Cell, cell: Cell) -> P:
        return self.start(puzzle, cell)

    def is_wall(self, puzzle: P, cell: Cell) -> bool:
        return puzzle.rows[cell[0]][cell[1]] == self.wall_symbol


class GoalEditor(WallEditor[P]):
    @abstractmethod
    def goal(self, puzzle: P, cell: Cell) -> P: ...


def replaced(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def put(rows: Sequence[str], cell: Cell, symbol: str) -> tuple[str, ...]:
    row, column = cell
    return replaced(rows, row, rows[row][:column] + symbol + rows[row][column + 1 :])


def put_number(rows: Sequence[tuple[T, ...]], cell: Cell, number: T) -> tuple[tuple[T, ...], ...]:
    row, column = cell
    return replaced(rows, row, replaced(rows[row], column, number))


def moved(rows: Sequence[str], symbol: str, cell: Cell, floor: str) -> tuple[str, ...]:
    return put([row.replace(symbol, floor) for row in rows], cell, symbol)


def cropped(rows: Sequence[str], size: Size, floor: str) -> tuple[str, ...]:
    height, width = size
    kept = [row[:width].ljust(width, floor) for row in rows[:height]]
    return (*kept, *[floor * width] * (height - len(kept)))


def cropped_numbers(
    rows: Sequence[tuple[T, ...]], widths: Sequence[int], filler: T
) -> tuple[tuple[T, ...], ...]:
    result = []
    for number, width in enumerate(widths):
        row = rows[number][:width] if number < len(rows) else ()
        result.append(row + (filler,) * (width - len(row)))
    return tuple(result)


def differences(
    rows: Sequence[Sequence[object]], others: Sequence[Sequence[object]]
) -> Iterator[Cell]:
    for r, row in enumerate(rows):
        other = others[r] if r < len(others) else ()
        if row is not other and row != other:
            for c, value in enumerate(row):
                if c >= len(other) or value != other[c]:
                    yield r, c


def scattered(size: Size, random: Random | None, floor: str, wall: str) -> tuple[str, ...]:
    """Only `random()` is used: it alone gives the same numbers in every version of Python."""
    rows, columns = size
    if random is None:
        return (floor * columns,) * rows
    return tuple(
        "".join([wall if random.random() < 0.25 else floor for _ in range(columns)])
        for _ in range(rows)
    )


def whole_number(text: str, least: int = 0, greatest: int = 10**MAX_DIGITS - 1) -> int:
    text = text.strip()
    if len(text) > 20 or not is_number(text) or not least <= int(float(text)) <= greatest:
        raise Refusal(words.NOT_IN_RANGE(least=least, greatest=greatest))
    return int(text.partition(".")[0])


def read_size(text: str) -> Size:
    parts = text.lower().translate(str.maketrans("x×*,", "    ")).split()
    if len(parts) != 2:
        raise Refusal(words.NOT_A_SIZE())
    return whole_number(parts[0], 1, MAX_CELLS), whole_number(parts[1], 1, MAX_CELLS)


def check_cells(cells: int, least: int = 1) -> None:
    if cells > MAX_CELLS:
        raise Refusal(FAULTS["too_many_cells"](cells=cells, limit=MAX_CELLS))
    if cells < least:
        raise Refusal(words.TOO_SMALL())
