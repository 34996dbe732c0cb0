"""How each problem's puzzle is made and changed. Pure: every tool returns a new puzzle."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from solvers.formats.cursor import is_number
from solvers.limits import MAX_CELLS, MAX_DIGITS
from solvers.puzzles import Cell, size_of
from tui.model import problems
from tui.words import say

Rows = tuple[Any, ...]  # each a string, or a tuple of numbers


class Refusal(ValueError):
    """Why an edit cannot be made, in words."""


class Editor:
    """`tools` names the methods that a problem has; tui/keys.py gives each its key."""

    tools: tuple[str, ...] = ()
    usual_size = (6, 8)
    size_question = "edit.ask_size"
    walls = ""  # the symbol of a wall, if there are any

    def new(self, size: tuple[int, int], random: Random | None) -> Any:
        """A random map, or without `random` a blank one."""
        raise NotImplementedError

    def size(self, puzzle: Any) -> tuple[int, int]:
        return size_of(puzzle.rows)

    def changes(self, puzzle: Any, original: Any) -> Iterator[Cell]:
        return differences(puzzle.rows, original.rows)

    def is_wall(self, puzzle: Any, cell: Cell) -> bool:
        return bool(puzzle.rows[cell[0]][cell[1]] == self.walls)

    def apply(self, tool: str, puzzle: Any, *arguments: object) -> Any:
        return getattr(self, tool)(puzzle, *arguments)


def editor_for(problem: str) -> Editor | None:
    module = problems.optional("tui.editors", problem)
    return module.EDITOR if module else None


def put(rows: Rows, cell: Cell, value: Sequence[object]) -> Rows:
    row, column = cell
    return (*rows[:row], rows[row][:column] + value + rows[row][column + 1 :], *rows[row + 1 :])


def moved(rows: tuple[str, ...], symbol: str, cell: Cell, floor: str) -> tuple[str, ...]:
    return put(tuple(row.replace(symbol, floor) for row in rows), cell, symbol)


def cropped(rows: Rows, widths: Sequence[int], filler: Any) -> Rows:
    old = (*rows, *[filler * 0] * (len(widths) - len(rows)))
    return tuple(
        row[:width] + filler * (width - len(row)) for row, width in zip(old, widths, strict=False)
    )


def differences(
    rows: Sequence[Sequence[object]], others: Sequence[Sequence[object]]
) -> Iterator[Cell]:
    for r, row in enumerate(rows):
        other = others[r] if r < len(others) else ()
        if row != other:
            yield from (
                (r, c) for c, value in enumerate(row) if c >= len(other) or value != other[c]
            )


def scattered(
    size: tuple[int, int], random: Random | None, floor: str, wall: str
) -> tuple[str, ...]:
    """Only `random()` is used: it alone gives the same numbers in every version of Python."""
    rows, columns = size
    if random is None:
        return (floor * columns,) * rows
    return tuple(
        "".join([wall if random.random() < 0.25 else floor for _ in range(columns)])
        for _ in range(rows)
    )


def whole_number(text: str, least: int, greatest: int = 10**MAX_DIGITS - 1) -> int:
    text = text.strip()
    if len(text) > 20 or not is_number(text) or not least <= int(float(text)) <= greatest:
        raise Refusal(say("edit.not_in_range", least=least, greatest=greatest))
    return int(text.partition(".")[0])


def read_size(text: str) -> tuple[int, int]:
    parts = text.lower().translate(str.maketrans("x×*,", "    ")).split()
    if len(parts) != 2:
        raise Refusal(say("edit.not_a_size"))
    return whole_number(parts[0], 1, MAX_CELLS), whole_number(parts[1], 1, MAX_CELLS)


def check_cells(cells: int, least: int = 1) -> None:
    if cells > MAX_CELLS:
        raise Refusal(say("error.too_many_cells", cells=cells, limit=MAX_CELLS))
    if cells < least:
        raise Refusal(say("edit.too_small"))
