from random import Random

from solvers.formats.mouse import count_cells
from solvers.limits import MAX_DIGITS
from solvers.puzzles import Cell, Mouse
from tui.editors import Editor, check_cells, cropped, put, whole_number


class MouseEditor(Editor):
    """Its size is n by m."""

    tools = ("value", "number", "resize")
    usual_size = (4, 2)
    size_question = "mouse.ask_size"

    def new(self, size: tuple[int, int], random: Random | None) -> Mouse:
        n, m = size
        check_cells(count_cells(n, m))
        rows = tuple(
            tuple(1 + int(9 * random.random()) if random else 3 for _ in range(1 + row * m))
            for row in range(n)
        )
        return Mouse(put(rows, (0, 0), (rows[0][0] + 5,)), m, 3)

    def size(self, puzzle: Mouse) -> tuple[int, int]:
        return len(puzzle.rows), puzzle.m

    def value(self, puzzle: Mouse, cell: Cell, text: str) -> Mouse:
        return puzzle._replace(
            rows=put(puzzle.rows, cell, (whole_number(text, 1 - 10**MAX_DIGITS),))
        )

    def number_of(self, puzzle: Mouse) -> int:
        return puzzle.k

    def number(self, puzzle: Mouse, text: str) -> Mouse:
        return puzzle._replace(k=whole_number(text, 0))

    def resize(self, puzzle: Mouse, size: tuple[int, int]) -> Mouse:
        n, m = size
        check_cells(count_cells(n, m))
        return Mouse(cropped(puzzle.rows, [1 + row * m for row in range(n)], (1,)), m, puzzle.k)


EDITOR = MouseEditor()
