"""A priority queue for whole costs, of which many waiting cells have the same."""

from collections.abc import Iterator
from heapq import heappop, heappush

from solvers.puzzles import Maze


def suit(maze: Maze) -> bool:
    """With no diagonals, Dijkstra's first way to a cell is its cheapest: none is ever replaced."""
    return not maze.diagonal and maze.has_whole_costs()


class Buckets(dict[float, list[int]]):
    """For each cost, those that wait at it, oldest first."""

    def __init__(self) -> None:
        self._costs: list[float] = []  # a heap

    def __missing__(self, cost: float) -> list[int]:
        heappush(self._costs, cost)
        return self.setdefault(cost, [])

    def cheapest_first(self) -> Iterator[tuple[float, list[int]]]:
        """Take each out in its turn, those that are added meanwhile too."""
        while self._costs:
            cost = heappop(self._costs)
            yield cost, self.pop(cost)
