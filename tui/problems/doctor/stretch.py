"""The part of a large map that a question is about: few enough cells to be spelled out."""

from solvers.puzzles import COMPASS, Cell
from solvers.roads import Roads

# The most that half of an 80x24 screen shows cell by cell, as in a comparison.
MOST_ROWS, MOST_COLUMNS = 11, 18
LONGEST = 12  # cells


def is_easy_to_see(roads: Roads) -> bool:
    return roads.rows <= MOST_ROWS and roads.columns <= MOST_COLUMNS


def stretch_of(roads: Roads, old: int, direction: str) -> list[Cell]:
    """It runs on from the rearmost old position of a line, so no slide enters it from behind."""
    (row, column), (down, right) = roads.first(old), COMPASS[direction]
    if down:
        cells = [(each, column) for each in range(roads.rows)[::down]]
    else:
        cells = [(row, each) for each in range(roads.columns)[::right]]
    first = next(index for index, cell in enumerate(cells) if roads.holds(old, cell))
    return cells[first : first + LONGEST]


def spelled(roads: Roads, old: int, stretch: list[Cell]) -> str:
    def symbol(cell: Cell) -> str:
        if roads.puzzle.obstacle(cell):
            return "X"
        return "*" if roads.holds(old, cell) else "."

    return "".join(map(symbol, stretch))
