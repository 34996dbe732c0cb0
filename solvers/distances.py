"""How far a cell is from the nearest goal, if walls are ignored."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from math import inf, isqrt, sqrt

from solvers.distance_table import DistanceTable
from solvers.puzzles import ROOT_TWO, Cell
from solvers.remembered import remembered
from solvers.settings import Heuristic

FEW_GOALS = 16
CELLS_A_LOOK = 16  # of the table; they take about as long as the look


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

    That is slow where the goals are far away, so each look also fills in some of a table of
    all the distances, which takes over once it is whole. No one call takes long.
    """

    def __init__(self, goals: tuple[Cell, ...], metric: Metric, size: tuple[int, int]) -> None:
        self._goals, self._metric = sorted(goals), metric
        self._table = DistanceTable(goals, metric(1, 1), size)

    def distance(self, cell: Cell) -> float:
        if self._table.is_whole:
            return self._table.at(cell)
        (row, column), best, looks = cell, inf, 0
        for goal_rows in self._rows_from(row), self._rows_above(row):
            for goal_row in goal_rows:
                down = abs(goal_row - row)
                if down >= best:
                    break
                best = min(best, self._metric(down, self._gap(goal_row, column)))
                looks += 1
        if self._metric is not euclidean:  # a straight line is no chain of moves
            self._table.fill_in(CELLS_A_LOOK * looks)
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
