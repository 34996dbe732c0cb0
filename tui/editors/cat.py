from random import Random

from solvers.puzzles import Cat, Cell, find
from tui.editors import Editor, Refusal, check_cells, cropped, moved, put, scattered, whole_number
from tui.words import say


class CatEditor(Editor):
    tools = ("wall", "start", "goal", "number", "resize")
    walls = "#"

    def new(self, size: tuple[int, int], random: Random | None) -> Cat:
        rows, columns = size
        check_cells(rows * columns, least=2)
        grid = put(
            put(scattered(size, random, "*", "#"), (0, 0), "D"), (rows - 1, columns - 1), "M"
        )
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

    def number_of(self, puzzle: Cat) -> int:
        return puzzle.hp

    def number(self, puzzle: Cat, text: str) -> Cat:
        return puzzle._replace(hp=whole_number(text, 0))

    def resize(self, puzzle: Cat, size: tuple[int, int]) -> Cat:
        check_cells(size[0] * size[1])
        rows = cropped(puzzle.rows, [size[1]] * size[0], "*")
        if any(find(puzzle.rows, symbol) and not find(rows, symbol) for symbol in "DM"):
            raise Refusal(say("edit.would_cut"))
        return puzzle._replace(rows=rows)

    def _keep_clear(self, puzzle: Cat, cell: Cell, symbols: str) -> None:
        if puzzle.rows[cell[0]][cell[1]] in symbols:
            raise Refusal(say("edit.occupied"))


EDITOR = CatEditor()
