"""A maze's answer, for a command that is mostly start-up: the traces are loaded only if needed."""

from solvers.fast import buckets, routes
from solvers.puzzles import TOLERANCE, Answer, Maze, Route


def cheapest_search(maze: Maze) -> str:
    """The simplest search that is sure to find the cheapest route."""
    return "bfs" if maze.has_equal_moves() else "dijkstra"


def cheapest_route(maze: Maze) -> Route:
    """The one that `cheapest_search` finds."""
    if routes.can_search(maze) and buckets.suit(maze):
        road = routes.fewest_moves if maze.has_equal_moves() else routes.least_cost
        return road(maze, maze.starts[0])
    from solvers.fast.searches import find_route
    from solvers.methods import prepare

    return find_route(*prepare(maze, cheapest_search(maze), {}))


def judge(maze: Maze, route: Route) -> Answer:
    if not route:
        return Answer("no path", "no_path", None, ())
    cost = maze.route_cost(route)
    if abs(cost - round(cost)) < TOLERANCE:
        return Answer(str(round(cost)), "found", round(cost), route)
    return Answer(f"{cost:.8f}", "found", cost, route)
