"""An estimate beside the truth, and what its overestimating costs and saves."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from solvers import search
from solvers.estimates import estimator, may_overestimate, remaining_costs
from solvers.limits import MAX_TRACED_CELLS
from solvers.puzzles import Cell, Maze, area_of
from solvers.search import TOLERANCE, Expanded
from tui.problems.search import words
from tui.problems.search.algorithm import Finds, GridSearch
from tui.problems.settings_in_words import times
from tui.words import sentences


class Outcome(NamedTuple):
    cost: float
    expanded: int


class Overestimates:
    """It has nothing to say of a large map, where the truth would take long to find."""

    def __init__(self, algorithm: GridSearch[object], maze: Maze) -> None:
        self._maze, self._promises = maze, algorithm.finds == Finds.CHEAPEST
        is_small = area_of(maze) <= MAX_TRACED_CELLS
        self._applies = algorithm.informed and may_overestimate(maze) and is_small

    def at(self, cell: Cell) -> str:
        if not self._applies or cell not in self._remaining:
            return ""
        estimate, truth = self._estimate(cell), self._remaining[cell]
        phrase = words.TOO_HIGH if estimate > truth + TOLERANCE else words.NOT_TOO_HIGH
        return phrase(
            times=times(self._maze.settings), estimate=float(estimate), truth=float(truth)
        )

    def price(self, cost: float, expanded: int) -> str:
        """For an A* that has found a route: against the same with an estimate that is safe."""
        if not (self._applies and self._promises and self._happens):
            return ""
        best, usual = self._safe_outcome
        is_costlier = cost > best + TOLERANCE
        route = words.COST_THE_ROUTE if is_costlier else words.COST_NOTHING
        work = words.SAVED_WORK if expanded < usual else words.SAVED_NOTHING
        return sentences(
            route(cost=float(cost), best=float(best), extra=float(cost - best)),
            work(expanded=expanded, usual=usual, saved=usual - expanded),
        )

    @cached_property
    def _estimate(self) -> Callable[[Cell], float]:
        h, weight = estimator(self._maze), self._maze.settings.weight
        return lambda cell: weight * h(cell)

    @cached_property
    def _remaining(self) -> dict[Cell, float]:
        return remaining_costs(self._maze)

    @cached_property
    def _happens(self) -> bool:
        truths = self._remaining.items()
        return any(self._estimate(cell) > truth + TOLERANCE for cell, truth in truths)

    @cached_property
    def _safe_outcome(self) -> Outcome:
        maze = self._maze._replace(settings=self._maze.settings._replace(weight=1))
        if may_overestimate(maze):
            maze = maze._replace(settings=maze.settings._replace(heuristic=None))
        events = list(search.astar(maze))
        expanded = sum(isinstance(event, Expanded) for event in events)
        return Outcome(maze.route_cost(search.route_of(events)), expanded)
