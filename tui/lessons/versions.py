"""A lesson is written in the earliest version that can hold it, for an older gridviz."""

from collections.abc import Mapping

from solvers.puzzles import Maze
from solvers.settings import Settings
from tui.lessons.lesson import Stop
from tui.lessons.views import VIEW_KEYS

VERSION = 2  # the latest

# The keys of a stop that version 1 lacks, and all the algorithms that it knows.
KEYS_OF_2 = {"skip", "keep_ends", "code", "listing", "text", *Settings._fields, *VIEW_KEYS}
NAMES_OF_1 = {
    "bfs", "dfs", "dijkstra", "astar", "greedy", "off-by-one", "first-route", "backtracking",
    "sweep", "any-order", "may-stay", "table", "whole-river", "eat-at-zero", "original",
}  # fmt: skip


def version_for(stop: Stop, keys: Mapping[str, object]) -> int:
    """`keys` are those that are written for it."""
    names = {keys[key] for key in ("algorithm", "compare") if key in keys}
    mazes = [each for each in (stop.puzzle, stop.original) if isinstance(each, Maze)]
    is_new = keys.keys() & KEYS_OF_2 or names - NAMES_OF_1 or any(m.other_starts for m in mazes)
    return 2 if is_new or set(stop.name) - {""} else 1
