"""Two ways to misread the doctor's report."""

from collections import deque
from collections.abc import Iterator

from solvers.fast.doctor import Roads
from solvers.puzzles import COMPASS, Cell, Doctor
from solvers.search import Event, Expanded, Finished, Queued, Refused


def reported_moves(puzzle: Doctor) -> tuple[Cell, ...]:
    return tuple(COMPASS[direction] for direction in dict.fromkeys(puzzle.directions))


def any_order(puzzle: Doctor) -> Iterator[Event]:
    """A plain breadth-first search, whose answer is every cell that it reaches."""
    moves = reported_moves(puzzle)
    distance = {puzzle.start: 0}
    queue = deque([puzzle.start])
    yield Queued(puzzle.start, None, 0)
    while queue:
        cell = queue.popleft()
        yield Expanded(cell, distance[cell])
        for down, right in moves:  # WRONG: the order of the report is lost
            ahead = cell[0] + down, cell[1] + right
            if obstacle := puzzle.obstacle(ahead):
                yield Refused(cell, ahead, obstacle)
            elif ahead in distance:
                yield Refused(cell, ahead, "seen")
            else:
                distance[ahead] = distance[cell] + 1
                queue.append(ahead)
                yield Queued(ahead, cell, distance[ahead])
    yield Finished(())


class MayStay(Roads):
    SHORTEST_LEG = 0

    def slide(self, positions: int, direction: str) -> int:
        return super().slide(positions, direction) | positions  # WRONG: the car must move
