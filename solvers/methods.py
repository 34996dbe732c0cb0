"""The searches by name, and the settings that each can use."""

from collections.abc import Mapping

from solvers import search, variants
from solvers.puzzles import Maze
from solvers.settings import OF_ANY, OF_ASTAR, OF_DIJKSTRA, OF_GREEDY, SettingError, given

SEARCHES: dict[str, tuple[search.Method, tuple[str, ...]]] = {
    "bfs": (search.breadth_first, OF_ANY),
    "dfs": (search.depth_first, OF_ANY),
    "dijkstra": (search.dijkstra, OF_DIJKSTRA),
    "astar": (search.astar, OF_ASTAR),
    "greedy": (search.greedy, OF_GREEDY),
    "stack-dfs": (variants.with_a_stack, OF_ANY),
    "iddfs": (variants.iterative_deepening, OF_ANY),
    "bidirectional": (variants.bidirectional, OF_ANY),
}


def settings_of(name: str) -> tuple[str, ...]:
    return SEARCHES[name][1]


def prepare(maze: Maze, name: str, settings: Mapping[str, object]) -> tuple[Maze, search.Method]:
    """The maze with the settings, and the search. Raises SettingError."""
    method, usable = SEARCHES[name]
    changes = given(settings)
    maze = maze._replace(settings=maze.settings.changed(changes))
    for setting in changes:
        if setting not in usable:
            raise SettingError(setting, f"cannot be used by {name}")
    if "cut_corners" in changes and not maze.diagonal:
        raise SettingError("cut_corners", "needs diagonal moves")
    return maze, method
