"""Any step of the doctor's trace, from one set of positions a direction."""

from bisect import bisect_left
from functools import cached_property

from solvers.doctor import Event, Finished, Swept, Turned, drive
from solvers.fast.doctor import Roads, shift
from solvers.puzzles import COMPASS, Cell


class Sweeps:
    """Step n is the trace's nth event. Leg i follows direction i, counted from 0.

    Within a leg, every old or new position drives once, so its steps are a count of bits.
    """

    def __init__(self, roads: Roads) -> None:
        self.roads, self.directions = roads, roads.puzzle.directions
        self.history = [roads.start]
        self.ends: list[int] = []  # the step at which each leg is swept

    @property
    def complete(self) -> bool:
        return len(self.ends) == len(self.directions)

    @property
    def length(self) -> int:
        return self.before(len(self.ends)) + self.complete

    def record(self) -> None:
        leg = len(self.ends)
        self.history.append(self.roads.slide(self.history[-1], self.directions[leg]))
        self.ends.append(self.before(leg) + self.drivers(leg).bit_count() + 2)

    def before(self, leg: int) -> int:
        return self.ends[leg - 1] if leg else 0

    def leg_at(self, step: int) -> int:
        return bisect_left(self.ends, step)

    def drivers(self, leg: int) -> int:
        return self.history[leg] | self.history[leg + 1]

    def event(self, step: int) -> Event:
        leg = self.leg_at(step)
        if leg == len(self.directions):
            return Finished(frozenset(self.roads.cells(self.history[-1])))
        direction = self.directions[leg]
        if step == self.before(leg) + 1:
            return Turned(direction)
        if step == self.ends[leg]:
            return Swept(direction, self.history[leg + 1].bit_count())
        return drive(self.roads.puzzle, self.driver(step), direction)

    def driver(self, step: int) -> Cell:
        """The cell that drives at `step`."""
        leg = self.leg_at(step)
        places = range(self.roads.rows * self.roads.columns)
        place = bisect_left(places, step, key=lambda n: self.step_of(leg, self._nth(leg, n)))
        return self._nth(leg, place)

    def step_of(self, leg: int, cell: Cell) -> int:
        """The step at which the sweep has dealt with `cell`."""
        return self.before(leg) + 1 + (self.drivers(leg) & self._passed(leg, cell)).bit_count()

    def line_span(self, leg: int, cell: Cell) -> tuple[int, int]:
        """The last step before the row or column of `cell` is swept, and the last step in it."""
        sideways = self._sideways(leg)
        line, length = (cell[0], self.roads.columns) if sideways else (cell[1], self.roads.rows)
        last = self.step_of(leg, self._nth(leg, (line + 1) * length - 1))
        if line == 0:
            return self.before(leg) + 1, last
        return self.step_of(leg, self._nth(leg, line * length - 1)), last

    def found(self, leg: int, cell: Cell) -> int:
        """The new positions that are known once `cell` has driven."""
        passed = self._passed(leg, cell)
        ahead = shift(passed, self.roads.offset(self.directions[leg]))
        return self.history[leg + 1] & (passed | ahead)

    def _sideways(self, leg: int) -> bool:
        return COMPASS[self.directions[leg]][0] == 0

    def _nth(self, leg: int, n: int) -> Cell:
        """The nth cell of the map in driving order."""
        rows, columns = self.roads.rows, self.roads.columns
        down, right = COMPASS[self.directions[leg]]
        if right:
            return n // columns, range(columns)[::right][n % columns]
        return range(rows)[::down][n % rows], n // rows

    def _passed(self, leg: int, cell: Cell) -> int:
        """The cells up to and including `cell` in driving order."""
        (row, column), index, width = cell, self.roads.index(cell), self.roads.width
        down, right = COMPASS[self.directions[leg]]
        if right > 0:
            return below(index + 1)
        if right < 0:
            return below(row * width) | below(self.roads.columns - column) << index
        this_column = self._first_column << column
        part = this_column & below(index + 1) if down > 0 else this_column >> index << index
        return (this_column - self._first_column) | part

    @cached_property
    def _first_column(self) -> int:
        return int("1".zfill(self.roads.width) * self.roads.rows, 2)


def below(bit: int) -> int:
    return (1 << bit) - 1
