"""Three more searches of an introductory course, with the events of `search`."""

from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import count

from solvers.puzzles import Cell, Maze, Route
from solvers.search import (
    Deepened,
    Event,
    Expanded,
    Finished,
    Met,
    Queued,
    Refused,
    Retreated,
    route_to,
)


def with_a_stack(maze: Maze) -> Iterator[Event]:
    """Breadth-first search, with a stack in place of its queue."""
    goals = set(maze.goals)
    cost: dict[Cell, float] = dict.fromkeys(maze.starts, 0)
    parent: dict[Cell, Cell] = {}
    stack = list(maze.starts)
    for start in stack:
        yield Queued(start, None, 0)
    while stack:
        cell = stack.pop()
        yield Expanded(cell, cost[cell])
        if cell in goals:
            yield Finished(route_to(cell, parent))
            return
        for neighbour in maze.neighbours(cell):
            if obstacle := maze.obstacle(cell, neighbour):
                yield Refused(cell, neighbour, obstacle)
            elif neighbour in cost:
                yield Refused(cell, neighbour, "seen")
            else:
                cost[neighbour] = cost[cell] + maze.move_cost(cell, neighbour)
                parent[neighbour] = cell
                stack.append(neighbour)
                yield Queued(neighbour, cell, cost[neighbour])
    yield Finished(())


def iterative_deepening(maze: Maze) -> Iterator[Event]:
    goals, reached_before = set(maze.goals), 0
    for limit in count():
        yield Deepened(limit)
        moves = dict.fromkeys(maze.starts, 0)
        for start in maze.starts:
            route = yield from depth_limited(maze, start, goals, limit, moves)
            if route:
                yield Finished(route)
                return
        if len(moves) == reached_before:
            break
        reached_before = len(moves)
    yield Finished(())


def depth_limited(
    maze: Maze, start: Cell, goals: set[Cell], limit: int, moves: dict[Cell, int]
) -> Generator[Event, None, Route]:
    """`moves` holds the fewest by which each cell has been entered in this round."""
    cost: dict[Cell, float] = {start: 0}
    stack = [(start, iter(maze.neighbours(start)))]
    yield Queued(start, None, 0)
    yield Expanded(start, 0)
    while stack and stack[-1][0] not in goals:
        cell, untried = stack[-1]
        neighbour = next(untried, None)
        if neighbour is None or moves[cell] == limit:
            stack.pop()
            yield Retreated(cell)
        elif obstacle := maze.obstacle(cell, neighbour):
            yield Refused(cell, neighbour, obstacle)
        elif neighbour in moves and moves[neighbour] <= moves[cell] + 1:
            yield Refused(cell, neighbour, "seen")
        else:
            moves[neighbour] = moves[cell] + 1
            cost[neighbour] = cost[cell] + maze.move_cost(cell, neighbour)
            stack.append((neighbour, iter(maze.neighbours(neighbour))))
            yield Queued(neighbour, cell, cost[neighbour])
            yield Expanded(neighbour, cost[neighbour])
    return tuple(cell for cell, _ in stack)


@dataclass
class Side:
    """One of the two searches. On the side of the goals, a cost is that of the way to a goal."""

    queue: deque[Cell]
    cost: dict[Cell, float]
    parent: dict[Cell, Cell]
    backwards: bool


def bidirectional(maze: Maze) -> Iterator[Event]:
    goals = [goal for goal in maze.goals if maze.is_open(goal)]
    side = Side(deque(maze.starts), dict.fromkeys(maze.starts, 0), {}, backwards=False)
    other = Side(deque(goals), dict.fromkeys(goals, 0), {}, backwards=True)
    for start in maze.starts:
        yield Queued(start, None, 0)
        if start in other.cost:
            yield Finished((start,))
            return
    for goal in goals:
        yield Queued(goal, None, 0)
    while side.queue and other.queue:
        route = yield from one_wave(maze, side, other)
        if route:
            yield Finished(route[::-1] if side.backwards else route)
            return
        side, other = other, side
    yield Finished(())


def one_wave(maze: Maze, side: Side, other: Side) -> Generator[Event, None, Route]:
    """The first meeting is by the fewest moves, for no earlier wave touched the other side."""
    for _ in range(len(side.queue)):
        cell = side.queue.popleft()
        yield Expanded(cell, side.cost[cell])
        for neighbour in maze.neighbours(cell):
            if obstacle := maze.obstacle(cell, neighbour):
                yield Refused(cell, neighbour, obstacle)
            elif neighbour in side.cost:
                yield Refused(cell, neighbour, "seen")
            elif neighbour in other.cost:
                yield Met(cell, neighbour)
                return route_to(cell, side.parent) + route_to(neighbour, other.parent)[::-1]
            else:
                move = (neighbour, cell) if side.backwards else (cell, neighbour)
                side.cost[neighbour] = side.cost[cell] + maze.move_cost(*move)
                side.parent[neighbour] = cell
                side.queue.append(neighbour)
                yield Queued(neighbour, cell, side.cost[neighbour])
    return ()
