"""Rescue the doctor: where can the car be after the reported directions?"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

from solvers.fast.doctor import solve
from solvers.formats.doctor import parse
from solvers.puzzles import COMPASS, Cell, Obstacle, size_of
from solvers.puzzles import Doctor as Doctor

__all__ = [
    "Blocked", "Doctor", "Event", "Finished", "Slid", "Swept", "Turned", "parse", "solve", "trace",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Turned:
    """The next direction is reported."""

    direction: str


@dataclass(frozen=True, slots=True)
class Slid:
    """The car can pass from `cell` to `ahead`, so `ahead` is a new position."""

    cell: Cell
    ahead: Cell


@dataclass(frozen=True, slots=True)
class Blocked:
    cell: Cell
    ahead: Cell
    reason: Obstacle


@dataclass(frozen=True, slots=True)
class Swept:
    """The new positions replace the old."""

    direction: str
    positions: int


@dataclass(frozen=True, slots=True)
class Finished:
    positions: frozenset[Cell]


Event = Turned | Slid | Blocked | Swept | Finished


def trace(puzzle: Doctor) -> Iterator[Event]:
    positions = {puzzle.start}
    for direction in puzzle.directions:
        yield Turned(direction)
        positions = yield from sweep(puzzle, positions, direction)
        yield Swept(direction, len(positions))
    yield Finished(frozenset(positions))


def sweep(puzzle: Doctor, old: set[Cell], direction: str) -> Generator[Event, None, set[Cell]]:
    """Visit the cells in the order the car passes them, so that one pass finishes every slide."""
    new: set[Cell] = set()
    for cell in in_driving_order(puzzle, direction):
        if cell in old or cell in new:
            event = drive(puzzle, cell, direction)
            if isinstance(event, Slid):
                new.add(event.ahead)
            yield event
    return new


def drive(puzzle: Doctor, cell: Cell, direction: str) -> Slid | Blocked:
    down, right = COMPASS[direction]
    ahead = cell[0] + down, cell[1] + right
    obstacle = puzzle.obstacle(ahead)
    return Blocked(cell, ahead, obstacle) if obstacle else Slid(cell, ahead)


def in_driving_order(puzzle: Doctor, direction: str) -> list[Cell]:
    rows, columns = map(range, size_of(puzzle.rows))
    down, right = COMPASS[direction]
    if right:
        return [(row, column) for row in rows for column in columns[::right]]
    return [(row, column) for column in columns for row in rows[::down]]
