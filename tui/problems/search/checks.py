"""Whether an event of a user's search makes sense on its map."""

from collections.abc import Iterable
from itertools import islice, pairwise
from math import isfinite
from numbers import Real
from operator import index
from reprlib import repr as brief

from solvers.limits import MAX_CELLS
from solvers.puzzles import Cell, Maze, Route, on_map
from solvers.search import (
    Deepened,
    Event,
    Expanded,
    Finished,
    Improved,
    Met,
    Queued,
    Refused,
    Retreated,
)
from tui.playback.recording import TraceError
from tui.problems.search import own_words as words
from tui.problems.search.recording import REASONS


def checked(maze: Maze, event: object) -> Event:
    """The same event in plain tuples and numbers. Raises TraceError."""
    match event:
        case Queued(cell, None, cost):
            return Queued(open_cell(maze, cell), None, number(cost))
        case Queued(cell, parent, cost):
            return Queued(*cell_and_parent(maze, cell, parent), number(cost))
        case Improved(cell, parent, cost, old):
            return Improved(*cell_and_parent(maze, cell, parent), number(cost), number(old))
        case Expanded(cell, cost):
            return Expanded(open_cell(maze, cell), number(cost))
        case Refused(cell, neighbour, reason):
            return true_refusal(maze, Refused(open_cell(maze, cell), any_cell(neighbour), reason))
        case Retreated(cell):
            return Retreated(open_cell(maze, cell))
        case Finished(route):
            return Finished(legal_route(maze, route))
        case Deepened() | Met():
            raise TraceError(words.NOT_FOR_OWN, name=type(event).__name__)
    raise TraceError(words.NOT_AN_EVENT, found=brief(event))


def any_cell(value: object) -> Cell:
    try:
        if isinstance(value, tuple | list):
            row, column = value
            return index(row), index(column)
    except (TypeError, ValueError):
        pass
    raise TraceError(words.NOT_A_CELL, found=brief(value))


def open_cell(maze: Maze, value: object) -> Cell:
    cell = any_cell(value)
    if not maze.is_open(cell):
        raise TraceError(words.IN_WALL if on_map(maze.rows, cell) else words.OFF_MAP, cell=cell)
    return cell


def cell_and_parent(maze: Maze, value: object, parent_value: object) -> tuple[Cell, Cell]:
    cell, parent = open_cell(maze, value), open_cell(maze, parent_value)
    if cell == parent:
        raise TraceError(words.OWN_PARENT, cell=cell)
    return cell, parent


def number(value: object) -> float:
    if not isinstance(value, Real) or not isfinite(value):
        raise TraceError(words.NOT_A_COST, found=brief(value))
    return float(value)


def true_refusal(maze: Maze, event: Refused) -> Refused:
    cell, neighbour, reason = event.cell, event.neighbour, event.reason
    if reason not in REASONS:
        raise TraceError(words.NOT_A_REASON, found=brief(reason), reasons=list(REASONS))
    if neighbour not in maze.neighbours(cell):
        raise TraceError(words.NOT_A_NEIGHBOUR, cell=cell, neighbour=neighbour)
    obstacle = maze.obstacle(cell, neighbour)
    if reason != obstacle and not (reason == "seen" and maze.is_open(neighbour)):
        raise TraceError(words.FALSE_REASON, neighbour=neighbour, reason=reason)
    return event


def legal_route(maze: Maze, value: object) -> Route:
    """The answer is the cost of this route, so it must be one that can be walked."""
    if not isinstance(value, Iterable):
        raise TraceError(words.NOT_A_ROUTE, found=brief(value))
    route = tuple(open_cell(maze, cell) for cell in islice(value, MAX_CELLS))
    if route and (route[0] not in maze.starts or route[-1] not in maze.goals):
        raise TraceError(words.WRONG_ENDS, first=route[0], last=route[-1])
    for cell, following in pairwise(route):
        if following not in maze.open_neighbours(cell):
            raise TraceError(words.NO_SUCH_MOVE, cell=cell, following=following)
    return route
