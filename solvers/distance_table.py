"""The distance from every cell to the nearest goal, filled in a little at a time."""

from array import array
from collections.abc import Iterator, Sequence
from math import inf

from solvers.puzzles import Cell

STRETCH = 1024  # cells


class DistanceTable:
    """For a distance that is the length of a chain of moves. It has a frame that stays infinite."""

    def __init__(self, goals: Sequence[Cell], slanted: float, size: tuple[int, int]) -> None:
        """A straight move is 1 long, and a diagonal one `slanted`."""
        self._rows, self._columns = size
        self._width = self._columns + 2
        self._values = array("d")
        self._filling = self._fill(goals, slanted)
        self._cells_due = 0
        self.is_whole = False

    def at(self, cell: Cell) -> float:
        return self._values[self._index(cell)]

    def fill_in(self, cells: int) -> None:
        self._cells_due += cells
        while self._cells_due > 0 and not self.is_whole:
            self._cells_due -= next(self._filling, 0)

    def _index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._width + cell[1] + 1

    def _fill(self, goals: Sequence[Cell], slanted: float) -> Iterator[int]:
        """One pass down and one back up. It pauses often, and yields the cells it has done."""
        values = self._values = array("d", [inf]) * (self._width * (self._rows + 2))
        for goal in goals:
            values[self._index(goal)] = 0
            yield 1
        for way in 1, -1:
            behind = -way * self._width
            for stretch in self._stretches(way):
                best = values[stretch[0] - way]
                for index in stretch:  # with no calls of `min`, it is twice as quick
                    best += 1
                    if (other := values[index]) < best:
                        best = other
                    if (other := values[index + behind] + 1) < best:
                        best = other
                    if (other := values[index + behind - 1] + slanted) < best:
                        best = other
                    if (other := values[index + behind + 1] + slanted) < best:
                        best = other
                    values[index] = best
                yield len(stretch)
        self.is_whole = True

    def _stretches(self, way: int) -> Iterator[range]:
        """The indexes of all the cells, in reading order or against it."""
        for row in range(self._rows)[::way]:
            indexes = range(self._index((row, 0)), self._index((row, self._columns)))[::way]
            for first in range(0, self._columns, STRETCH):
                yield indexes[first : first + STRETCH]
