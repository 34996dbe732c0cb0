"""Five ways to search a space of states, each a generator of events.

An event's `cell`, `parent` and `neighbour` are states. In a maze, a state is just a cell.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Literal, TypeVar

from solvers.estimates import estimator
from solvers.puzzles import TOLERANCE as TOLERANCE
from solvers.puzzles import Obstacle, Route, Space, State
from solvers.settings import Ties

__all__ = [
    "Deepened", "Event", "Expanded", "Finished", "Improved", "Met", "Queued", "Refused",
    "Retreated", "route_to",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Queued:
    """A new cell joins the queue, stack or heap."""

    cell: State
    parent: State | None
    cost: float


@dataclass(frozen=True, slots=True)
class Improved:
    """A cheaper route to a waiting cell replaces the one it had."""

    cell: State
    parent: State
    cost: float
    old_cost: float


@dataclass(frozen=True, slots=True)
class Expanded:
    """It is this cell's turn: the goal test, then a look at each neighbour."""

    cell: State
    cost: float


@dataclass(frozen=True, slots=True)
class Refused:
    cell: State
    neighbour: State
    reason: Obstacle | Literal["seen"]


@dataclass(frozen=True, slots=True)
class Retreated:
    """Depth-first search has tried all it can from this cell, and backs out of it."""

    cell: State


@dataclass(frozen=True, slots=True)
class Deepened:
    """Iterative deepening forgets every cell, and begins a round of at most `limit` moves."""

    limit: int


@dataclass(frozen=True, slots=True)
class Met:
    """In a bidirectional search, `neighbour` has been reached from the other end."""

    cell: State
    neighbour: State


@dataclass(frozen=True, slots=True)
class Finished:
    route: Route  # empty when no goal was reached


Event = Queued | Improved | Expanded | Refused | Retreated | Deepened | Met | Finished
S = TypeVar("S", bound=Space)
Priority = Callable[[float, State], tuple[float, ...]]  # of a state reached at a cost


def breadth_first(space: Space) -> Iterator[Event]:
    goals = set(space.goals)
    cost: dict[State, float] = dict.fromkeys(space.starts, 0)
    parent: dict[State, State] = {}
    queue = deque(space.starts)
    for start in queue:
        yield Queued(start, None, 0)
    while queue:
        state = queue.popleft()
        yield Expanded(state, cost[state])
        if state in goals:
            yield Finished(route_to(state, parent))
            return
        for neighbour in space.neighbours(state):
            if obstacle := space.obstacle(state, neighbour):
                yield Refused(state, neighbour, obstacle)
            elif neighbour in cost:
                yield Refused(state, neighbour, "seen")
            else:
                cost[neighbour] = cost[state] + space.move_cost(state, neighbour)
                parent[neighbour] = state
                queue.append(neighbour)
                yield Queued(neighbour, state, cost[neighbour])
    yield Finished(())


def depth_first(space: Space) -> Iterator[Event]:
    goals = set(space.goals)
    cost: dict[State, float] = dict.fromkeys(space.starts, 0)
    for start in space.starts:
        route = yield from go_deep(space, start, goals, cost)
        if route:
            yield Finished(route)
            return
    yield Finished(())


def go_deep(
    space: Space, start: State, goals: set[State], cost: dict[State, float]
) -> Generator[Event, None, Route]:
    """The stack is the route so far, each state with the neighbours it has yet to try."""
    stack = [(start, iter(space.neighbours(start)))]
    yield Queued(start, None, 0)
    yield Expanded(start, 0)
    while stack and stack[-1][0] not in goals:
        state, untried = stack[-1]
        neighbour = next(untried, None)
        if neighbour is None:
            stack.pop()
            yield Retreated(state)
        elif obstacle := space.obstacle(state, neighbour):
            yield Refused(state, neighbour, obstacle)
        elif neighbour in cost:
            yield Refused(state, neighbour, "seen")
        else:
            cost[neighbour] = cost[state] + space.move_cost(state, neighbour)
            stack.append((neighbour, iter(space.neighbours(neighbour))))
            yield Queued(neighbour, state, cost[neighbour])
            yield Expanded(neighbour, cost[neighbour])
    return tuple(state for state, _ in stack)


def best_first(space: Space, priority: Priority) -> Iterator[Event]:
    """Always expand the state of least priority; of equals, the one with the least ticket."""
    goals = set(space.goals)
    cost: dict[State, float] = dict.fromkeys(space.starts, 0)
    parent: dict[State, State] = {}
    done: set[State] = set()
    ticket = count(step=-1 if space.settings.ties == Ties.NEWEST else 1)
    heap: list[tuple[tuple[float, ...], int, float, State]] = []
    for start in space.starts:
        heappush(heap, (priority(0, start), next(ticket), 0, start))
        yield Queued(start, None, 0)
    while heap:
        _, _, g, state = heappop(heap)
        if g > cost[state]:
            continue  # a cheaper route has replaced this entry
        done.add(state)
        yield Expanded(state, g)
        if state in goals:
            yield Finished(route_to(state, parent))
            return
        for neighbour in space.neighbours(state):
            if obstacle := space.obstacle(state, neighbour):
                yield Refused(state, neighbour, obstacle)
                continue
            new, old = g + space.move_cost(state, neighbour), cost.get(neighbour)
            if neighbour in done or (old is not None and new >= old - TOLERANCE):
                yield Refused(state, neighbour, "seen")
                continue
            cost[neighbour], parent[neighbour] = new, state
            heappush(heap, (priority(new, neighbour), next(ticket), new, neighbour))
            if old is None:
                yield Queued(neighbour, state, new)
            else:
                yield Improved(neighbour, state, new, old)
    yield Finished(())


def dijkstra(space: Space) -> Iterator[Event]:
    return best_first(space, by_cost(space))


def astar(space: Space) -> Iterator[Event]:
    return best_first(space, by_cost_and_estimate(space))


def greedy(space: Space) -> Iterator[Event]:
    return best_first(space, by_estimate(space))


def by_cost(space: Space) -> Priority:
    if space.settings.ties == Ties.LEAST_H:
        h = estimator(space.as_maze())
        return lambda g, state: (on_paper(g), on_paper(h(state)))
    return lambda g, state: (on_paper(g),)


def by_cost_and_estimate(space: Space) -> Priority:
    h, weight = estimator(space.as_maze()), space.settings.weight
    if space.settings.ties in (Ties.OLDEST, Ties.NEWEST):
        return lambda g, state: (on_paper(g + weight * h(state)),)

    def f_and_then_h(g: float, state: State) -> tuple[float, float]:
        estimate = h(state)
        return on_paper(g + weight * estimate), on_paper(estimate)

    return f_and_then_h


def by_estimate(space: Space) -> Priority:
    h = estimator(space.as_maze())
    return lambda g, state: (on_paper(h(state)),)


def on_paper(number: float) -> float:
    """So that 0.1 + 0.2 ties with 0.3."""
    return round(number, 9)


def route_to(cell: State, parent: Mapping[State, State | None]) -> tuple[State, ...]:
    """From the start to `cell`. The start has no parent, or None."""
    route = [cell]
    while (before := parent.get(route[-1])) is not None:
        route.append(before)
    return tuple(reversed(route))


def trace(space: S, search: Callable[[S], Iterator[Event]]) -> Iterator[Event]:
    if space.starts:
        yield from search(space)
    else:
        yield Finished(())


def route_of(events: Iterable[Event]) -> Route:
    return next((event.route for event in events if isinstance(event, Finished)), ())
