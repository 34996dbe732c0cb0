"""Five ways to search a maze, each a generator of events. Cat and maze share them."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Literal

from solvers.estimates import estimator
from solvers.puzzles import TOLERANCE as TOLERANCE
from solvers.puzzles import Cell, Maze, Obstacle, Route
from solvers.settings import Ties

__all__ = [
    "Deepened", "Event", "Expanded", "Finished", "Improved", "Met", "Queued", "Refused",
    "Retreated", "route_to",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Queued:
    """A new cell joins the queue, stack or heap."""

    cell: Cell
    parent: Cell | None
    cost: float


@dataclass(frozen=True, slots=True)
class Improved:
    """A cheaper route to a waiting cell replaces the one it had."""

    cell: Cell
    parent: Cell
    cost: float
    old_cost: float


@dataclass(frozen=True, slots=True)
class Expanded:
    """It is this cell's turn: the goal test, then a look at each neighbour."""

    cell: Cell
    cost: float


@dataclass(frozen=True, slots=True)
class Refused:
    cell: Cell
    neighbour: Cell
    reason: Obstacle | Literal["seen"]


@dataclass(frozen=True, slots=True)
class Retreated:
    """Depth-first search has tried all it can from this cell, and backs out of it."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Deepened:
    """Iterative deepening forgets every cell, and begins a round of at most `limit` moves."""

    limit: int


@dataclass(frozen=True, slots=True)
class Met:
    """In a bidirectional search, `neighbour` has been reached from the other end."""

    cell: Cell
    neighbour: Cell


@dataclass(frozen=True, slots=True)
class Finished:
    route: Route  # empty when no goal was reached


Event = Queued | Improved | Expanded | Refused | Retreated | Deepened | Met | Finished
Method = Callable[[Maze], Iterator[Event]]  # a search
Priority = Callable[[float, Cell], tuple[float, ...]]  # of a cell that is reached at a cost


def breadth_first(maze: Maze) -> Iterator[Event]:
    goals = set(maze.goals)
    cost: dict[Cell, float] = dict.fromkeys(maze.starts, 0)
    parent: dict[Cell, Cell] = {}
    queue = deque(maze.starts)
    for start in queue:
        yield Queued(start, None, 0)
    while queue:
        cell = queue.popleft()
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
                queue.append(neighbour)
                yield Queued(neighbour, cell, cost[neighbour])
    yield Finished(())


def depth_first(maze: Maze) -> Iterator[Event]:
    goals = set(maze.goals)
    cost: dict[Cell, float] = dict.fromkeys(maze.starts, 0)
    for start in maze.starts:
        route = yield from go_deep(maze, start, goals, cost)
        if route:
            yield Finished(route)
            return
    yield Finished(())


def go_deep(
    maze: Maze, start: Cell, goals: set[Cell], cost: dict[Cell, float]
) -> Generator[Event, None, Route]:
    """The stack is the route so far, each cell with the neighbours it has yet to try."""
    stack = [(start, iter(maze.neighbours(start)))]
    yield Queued(start, None, 0)
    yield Expanded(start, 0)
    while stack and stack[-1][0] not in goals:
        cell, untried = stack[-1]
        neighbour = next(untried, None)
        if neighbour is None:
            stack.pop()
            yield Retreated(cell)
        elif obstacle := maze.obstacle(cell, neighbour):
            yield Refused(cell, neighbour, obstacle)
        elif neighbour in cost:
            yield Refused(cell, neighbour, "seen")
        else:
            cost[neighbour] = cost[cell] + maze.move_cost(cell, neighbour)
            stack.append((neighbour, iter(maze.neighbours(neighbour))))
            yield Queued(neighbour, cell, cost[neighbour])
            yield Expanded(neighbour, cost[neighbour])
    return tuple(cell for cell, _ in stack)


def best_first(maze: Maze, priority: Priority) -> Iterator[Event]:
    """Always expand the cell of least priority; of equals, the one with the least ticket."""
    goals = set(maze.goals)
    cost: dict[Cell, float] = dict.fromkeys(maze.starts, 0)
    parent: dict[Cell, Cell] = {}
    done: set[Cell] = set()
    ticket = count(step=-1 if maze.settings.ties == Ties.NEWEST else 1)
    heap: list[tuple[tuple[float, ...], int, float, Cell]] = []
    for start in maze.starts:
        heappush(heap, (priority(0, start), next(ticket), 0, start))
        yield Queued(start, None, 0)
    while heap:
        _, _, g, cell = heappop(heap)
        if g > cost[cell]:
            continue  # a cheaper route has replaced this entry
        done.add(cell)
        yield Expanded(cell, g)
        if cell in goals:
            yield Finished(route_to(cell, parent))
            return
        for neighbour in maze.neighbours(cell):
            if obstacle := maze.obstacle(cell, neighbour):
                yield Refused(cell, neighbour, obstacle)
                continue
            new, old = g + maze.move_cost(cell, neighbour), cost.get(neighbour)
            if neighbour in done or (old is not None and new >= old - TOLERANCE):
                yield Refused(cell, neighbour, "seen")
                continue
            cost[neighbour], parent[neighbour] = new, cell
            heappush(heap, (priority(new, neighbour), next(ticket), new, neighbour))
            if old is None:
                yield Queued(neighbour, cell, new)
            else:
                yield Improved(neighbour, cell, new, old)
    yield Finished(())


def dijkstra(maze: Maze) -> Iterator[Event]:
    return best_first(maze, by_cost(maze))


def astar(maze: Maze) -> Iterator[Event]:
    return best_first(maze, by_cost_and_estimate(maze))


def greedy(maze: Maze) -> Iterator[Event]:
    return best_first(maze, by_estimate(maze))


def by_cost(maze: Maze) -> Priority:
    if maze.settings.ties == Ties.LEAST_H:
        h = estimator(maze)
        return lambda g, cell: (on_paper(g), on_paper(h(cell)))
    return lambda g, cell: (on_paper(g),)


def by_cost_and_estimate(maze: Maze) -> Priority:
    h, weight = estimator(maze), maze.settings.weight
    if maze.settings.ties in (Ties.OLDEST, Ties.NEWEST):
        return lambda g, cell: (on_paper(g + weight * h(cell)),)
    return lambda g, cell: (on_paper(g + weight * h(cell)), on_paper(h(cell)))


def by_estimate(maze: Maze) -> Priority:
    h = estimator(maze)
    return lambda g, cell: (on_paper(h(cell)),)


def on_paper(number: float) -> float:
    """So that 0.1 + 0.2 ties with 0.3."""
    return round(number, 9)


def route_to(cell: Cell, parent: Mapping[Cell, Cell | None]) -> tuple[Cell, ...]:
    """From the start to `cell`. The start has no parent, or None."""
    route = [cell]
    while (before := parent.get(route[-1])) is not None:
        route.append(before)
    return tuple(reversed(route))


def trace(maze: Maze, method: Method) -> Iterator[Event]:
    if maze.starts:
        yield from method(maze)
    else:
        yield Finished(())


def route_of(events: Iterable[Event]) -> Route:
    return next((event.route for event in events if isinstance(event, Finished)), ())
