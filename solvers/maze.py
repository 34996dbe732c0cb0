"""Any maze: the cost of the route that a search finds. The events are those of `search`."""

from collections.abc import Iterator

from solvers import search
from solvers.fast.routes import find_route
from solvers.formats.maze import parse
from solvers.methods import prepare
from solvers.puzzles import Answer, Route
from solvers.puzzles import Maze as Maze

__all__ = ["Maze", "parse", "solve", "trace"]


def trace(puzzle: Maze, algorithm: str | None = None, **settings: object) -> Iterator[search.Event]:
    return search.trace(*prepare(puzzle, algorithm or cheapest_search(puzzle), settings))


def solve(puzzle: Maze, algorithm: str | None = None, **settings: object) -> Answer:
    route = find_route(*prepare(puzzle, algorithm or cheapest_search(puzzle), settings))
    return judge(puzzle, route)


def cheapest_search(puzzle: Maze) -> str:
    """The simplest search that is sure to find the cheapest route."""
    return "bfs" if puzzle.has_equal_moves() else "dijkstra"


def judge(puzzle: Maze, route: Route) -> Answer:
    if not route:
        return Answer("no path", "no_path", None, ())
    cost = puzzle.route_cost(route)
    if abs(cost - round(cost)) < search.TOLERANCE:
        return Answer(str(round(cost)), "found", round(cost), route)
    return Answer(f"{cost:.8f}", "found", cost, route)
