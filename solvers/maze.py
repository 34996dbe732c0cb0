"""Any maze: the cost of the route that a search finds. The events are those of `search`."""

from collections.abc import Iterator

from solvers import search
from solvers.cheapest import cheapest_search, judge
from solvers.fast.searches import find_route
from solvers.formats.maze import parse
from solvers.methods import prepare
from solvers.puzzles import Answer
from solvers.puzzles import Maze as Maze

__all__ = ["Maze", "parse", "solve", "trace"]


def trace(puzzle: Maze, algorithm: str | None = None, **settings: object) -> Iterator[search.Event]:
    return search.trace(*prepare(puzzle, algorithm or cheapest_search(puzzle), settings))


def solve(puzzle: Maze, algorithm: str | None = None, **settings: object) -> Answer:
    route = find_route(*prepare(puzzle, algorithm or cheapest_search(puzzle), settings))
    return judge(puzzle, tuple(route))
