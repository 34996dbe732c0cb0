"""Three ways to get a search of a maze wrong."""

from collections import deque
from collections.abc import Iterator

from solvers.puzzles import Cell, Maze, Route
from solvers.search import Event, Expanded, Finished, Improved, Queued, Refused, dijkstra, route_to


def mark_late(maze: Maze) -> Iterator[Event]:
    goals = set(maze.goals)
    marked: set[Cell] = set()
    parent: dict[Cell, Cell | None] = dict.fromkeys(maze.starts)
    queue: deque[tuple[Cell, float]] = deque((start, 0) for start in maze.starts)
    for start in maze.starts:
        yield Queued(start, None, 0)
    while queue:
        cell, cost = queue.popleft()
        marked.add(cell)  # SLOW: until now, each of its neighbours could queue it again
        yield Expanded(cell, cost)
        if cell in goals:
            yield Finished(route_to(cell, parent))
            return
        for neighbour in maze.neighbours(cell):
            if obstacle := maze.obstacle(cell, neighbour):
                yield Refused(cell, neighbour, obstacle)
            elif neighbour in marked:
                yield Refused(cell, neighbour, "seen")
            else:
                new = cost + maze.move_cost(cell, neighbour)
                parent.setdefault(neighbour, cell)
                queue.append((neighbour, new))
                yield Queued(neighbour, cell, new)
    yield Finished(())


def no_marks(maze: Maze) -> Iterator[Event]:
    """With no record of the cells, each entry of the queue carries its own route."""
    goals = set(maze.goals)
    queue: deque[tuple[Route, float]] = deque(((start,), 0) for start in maze.starts)
    for start in maze.starts:
        yield Queued(start, None, 0)
    while queue:
        route, cost = queue.popleft()
        cell = route[-1]
        yield Expanded(cell, cost)
        if cell in goals:
            yield Finished(route)
            return
        for neighbour in maze.neighbours(cell):
            if obstacle := maze.obstacle(cell, neighbour):
                yield Refused(cell, neighbour, obstacle)
            else:  # SLOW: even the cell that it has just come from
                new = cost + maze.move_cost(cell, neighbour)
                queue.append(((*route, neighbour), new))
                yield Queued(neighbour, cell, new)
    yield Finished(())


def goal_on_push(maze: Maze) -> Iterator[Event]:
    goals = set(maze.goals)
    parent: dict[Cell, Cell | None] = {}
    for event in dijkstra(maze):
        yield event
        if isinstance(event, Queued | Improved):
            parent[event.cell] = event.parent
            if event.cell in goals:  # WRONG: a cheaper route to a goal may yet be found
                yield Finished(route_to(event.cell, parent))
                return
