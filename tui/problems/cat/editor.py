"""Making and changing the cat's map."""

from random import Random

from solvers.puzzles import Cat, Cell, find
from tui.problems.cat import words
from tui.problems.editor import (
    GoalEditor,
    Refusal,
    Size,
    check_cells,
    cropped,
    moved,
    put,
    scattered,
    whole_number,
)
from tui.words import edits


class CatEditor(GoalEditor[Cat]):
    instructions = words.EDITING
    wall_symbol = "#"

    def new(self, size: Size, random: Random | None) -> Cat:
        rows, columns = size
        check_cells(rows * columns, least=2)
        grid = put(scattered(size, random, "*", "#"), (0, 0), "D")
        grid = put(grid, (rows - 1, columns - 1), "M")
        return Cat(grid, rows + columns)

    def wall(self, puzzle: Cat, cell: Cell, build: bool) -> Cat:
        self._keep_clear(puzzle, cell, "DM")
        return puzzle._replace(rows=put(puzzle.rows, cell, "#" if build else "*"))

    def start(self, puzzle: Cat, cell: Cell) -> Cat:
        self._keep_clear(puzzle, cell, "M")
        return puzzle._replace(rows=moved(puzzle.rows, "D", cell, "*"))

    def goal(self, puzzle: Cat, cell: Cell) -> Cat:
        self._keep_clear(puzzle, cell, "D")
        return puzzle._replace(rows=moved(puzzle.rows, "M", cell, "*"))

    def hp(self, puzzle: Cat, text: str) -> Cat:
        return puzzle._replace(hp=whole_number(text))

    def resize(self, puzzle: Cat, size: Size) -> Cat:
        check_cells(size[0] * size[1])
        rows = cropped(puzzle.rows, size, "*")
        if any(find(puzzle.rows, symbol) and not find(rows, symbol) for symbol in "DM"):
            raise Refusal(edits.WOULD_CUT())
        return puzzle._replace(rows=rows)

    def _keep_clear(self, puzzle: Cat, cell: Cell, symbols: str) -> None:
        if puzzle.rows[cell[0]][cell[1]] in symbols:
            raise Refusal(edits.OCCUPIED())
