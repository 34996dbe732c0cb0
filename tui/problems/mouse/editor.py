"""Making and changing the mouse's field."""

from random import Random

from solvers.formats.mouse import count_cells
from solvers.limits import MAX_DIGITS
from solvers.puzzles import Cell, Mouse
from tui.problems.editor import (
    Editor,
    Size,
    check_cells,
    cropped_numbers,
    put_number,
    whole_number,
)
from tui.problems.mouse import words


class MouseEditor(Editor[Mouse]):
    """Its size is n by m."""

    instructions = words.EDITING
    usual_size = (4, 2)
    size_question = words.ASK_SIZE

    def new(self, size: Size, random: Random | None) -> Mouse:
        n, m = size
        check_cells(count_cells(n, m))
        rows = tuple(
            tuple(1 + int(9 * random.random()) if random else 3 for _ in range(1 + row * m))
            for row in range(n)
        )
        return Mouse(put_number(rows, (0, 0), rows[0][0] + 5), m, 3)

    def size(self, puzzle: Mouse) -> Size:
        return len(puzzle.rows), puzzle.m

    def cheese(self, puzzle: Mouse, cell: Cell, text: str) -> Mouse:
        cheese = whole_number(text, least=1 - 10**MAX_DIGITS)
        return puzzle._replace(rows=put_number(puzzle.rows, cell, cheese))

    def move_cost(self, puzzle: Mouse, text: str) -> Mouse:
        return puzzle._replace(k=whole_number(text))

    def resize(self, puzzle: Mouse, size: Size) -> Mouse:
        n, m = size
        check_cells(count_cells(n, m))
        widths = [1 + row * m for row in range(n)]
        return Mouse(cropped_numbers(puzzle.rows, widths, 1), m, puzzle.k)
