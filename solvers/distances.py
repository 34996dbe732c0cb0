"""How far a cell is from the nearest goal, if walls are ignored."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator
from math import inf, isqrt, sqrt

from solvers.puzzles import ROOT_TWO, Cell
from solvers.remembered import remembered
from solvers.settings import Heuristic

FEW_GOALS = 16
NEARBY = 8  # rows with goals
CELLS_A_LOOK = 8  # of the table, for each row beyond those that is looked at


def manhattan(down: int, across: int) -> float:
    return down + across


def octile(down: int, across: int) -> float:
    slant = ROOT_TWO - 1
    return down + slant * across if down > across else across + slant * down


def euclidean(down: int, across: int) -> float:
    """A multiple of √2 is that of a diagonal move exactly, so that the two can tie."""
    square = down**2 + across**2
    diagonals = isqrt(square // 2)
    return diagonals * ROOT_TWO if 2 * diagonals**2 == square else sqrt(square)


Metric = Callable[[int, int], float]
METRICS: dict[Heuristic, Metric] = {
    Heuristic.MANHATTAN: manhattan,
    Heuristic.OCTILE: octile,
    Heuristic.EUCLIDEAN: euclidean,
    Heuristic.CHEBYSHEV: max,
}


@remembered
def distance_to(
    goals: tuple[Cell, ...], metric: Metric, size: tuple[int, int]
) -> Callable[[Cell], float]:
    if len(goals) == 1:
        ((row, column),) = goals
        return lambda cell: metric(abs(cell[0] - row), abs(cell[1] - column))
    if len(goals) <= FEW_GOALS:
        return lambda cell: min(metric(abs(cell[0] - r), abs(cell[1] - c)) for r, c in goals)
    return ManyGoals(goals, metric, size).distance


class ManyGoals:
    """It looks up and down from a cell, as far as a nearer goal could be.

    That is slow where the goals are far away, so each long look also fills in some of a table of
    all the distances, which takes over once it is whole. No one call takes long.
    """

    def __init__(self, goals: tuple[Cell, ...], metric: Metric, size: tuple[int, int]) -> None:
        self._goals, self._metric, self._size = sorted(goals), metric, size
        self._table: list[array[float]] = []
        # A straight line is no chain of moves, so no table is made for it.
        self._filling = iter(()) if metric is euclidean else self._fill_table()
        self._cells_due = 0

    def distance(self, cell: Cell) -> float:
        row, column = cell
        if self._table:
            return self._table[row][column]
        best, looks = inf, 0
        for goal_rows in self._rows_from(row), self._rows_above(row):
            for goal_row in goal_rows:
                down = abs(goal_row - row)
                if down >= best:
                    break
                best = min(best, self._metric(down, self._gap(goal_row, column)))
                looks += 1
        self._cells_due += CELLS_A_LOOK * max(0, looks - NEARBY)
        while self._cells_due > 0:
            self._cells_due -= next(self._filling, self._cells_due)
        return best

    def _rows_from(self, row: int) -> Iterator[int]:
        goals = self._goals
        while (at := bisect_left(goals, (row, 0))) < len(goals):
            yield goals[at][0]
            row = goals[at][0] + 1

    def _rows_above(self, row: int) -> Iterator[int]:
        while at := bisect_left(self._goals, (row, 0)):
            row = self._goals[at - 1][0]
            yield row

    def _gap(self, row: int, column: int) -> int:
        """To the nearest goal of a row that has one."""
        at = bisect_left(self._goals, (row, column))
        return min(abs(c - column) for r, c in self._goals[max(0, at - 1) : at + 1] if r == row)

    def _fill_table(self) -> Iterator[int]:
        """One pass down and one back up. It pauses after each row, with the cells it has done."""
        (rows, columns), goals = self._size, self._goals
        table = []
        for row in range(rows):
            table.append(array("d", [inf]) * columns)
            first, stop = bisect_left(goals, (row, 0)), bisect_left(goals, (row, columns))
            for _, column in goals[first:stop]:
                table[row][column] = 0
            yield columns
        slanted = self._metric(1, 1)
        for way in 1, -1:
            behind = [inf] * (columns + 2)
            for here in table[::way]:
                left = inf
                for c in range(columns)[::way]:
                    corner = min(behind[c], behind[c + 2]) + slanted
                    left = here[c] = min(here[c], left + 1, behind[c + 1] + 1, corner)
                behind = [inf, *here, inf]
                yield columns
        self._table = table
