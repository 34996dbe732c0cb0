"""Two ways to misread the doctor's report."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from solvers import doctor
from solvers.puzzles import COMPASS, Doctor
from solvers.search import Event, Expanded, Finished, Queued, Refused


def any_order(puzzle: Doctor) -> Iterator[Event]:
    """A plain breadth-first search, whose answer is every cell that it reaches."""
    moves = [COMPASS[direction] for direction in dict.fromkeys(puzzle.directions)]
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


@dataclass(frozen=True, slots=True)
class TurnedKeepingOld(doctor.Turned):
    """The next direction is reported, and every old position counts as a new one."""


def may_stay(puzzle: Doctor) -> Iterator[doctor.Event]:
    positions = {puzzle.start}
    for direction in puzzle.directions:
        yield TurnedKeepingOld(direction)
        reached = yield from doctor.sweep(puzzle, positions, direction)
        positions = positions | reached  # WRONG: the car must move
        yield doctor.Swept(direction, len(positions))
    yield doctor.Finished(frozenset(positions))
