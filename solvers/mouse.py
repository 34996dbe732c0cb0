"""Mouse: the most energy with which each cell can be reached, filled in row by row."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass

from solvers.fast.mouse import solve
from solvers.formats.mouse import parse
from solvers.puzzles import Answer, Cell
from solvers.puzzles import Mouse as Mouse
from solvers.river import Energies, at, judge

__all__ = ["Event", "Finished", "Mouse", "Settled", "Tried", "parse", "solve", "trace"]


@dataclass(frozen=True, slots=True)
class Tried:
    """One way into `cell`."""

    cell: Cell
    source: Cell
    arrival: int | None  # her energy before she eats; None when the source was never reached
    leads: bool  # she survives, and no source so far is as good


@dataclass(frozen=True, slots=True)
class Settled:
    cell: Cell
    source: Cell | None  # the winner, if she can arrive alive
    energy: int  # after eating; 0 when the cell is not reached


@dataclass(frozen=True, slots=True)
class Finished:
    answer: Answer


Event = Tried | Settled | Finished
Settle = Callable[[Mouse, Energies, Cell], Iterator[Tried | Settled]]


def trace(puzzle: Mouse) -> Iterator[Event]:
    best = yield from fill(puzzle, settle)
    yield Finished(judge(puzzle, best))


def fill(puzzle: Mouse, settle: Settle) -> Generator[Event, None, Energies]:
    best = [[0] * len(row) for row in puzzle.rows]
    for row, cheeses in enumerate(puzzle.rows):
        for column in range(len(cheeses)):
            for event in settle(puzzle, best, (row, column)):
                if isinstance(event, Settled):
                    best[row][column] = event.energy
                yield event
    return best


def settle(puzzle: Mouse, best: Energies, cell: Cell) -> Iterator[Tried | Settled]:
    """Ask each source of `cell`, all of which come before it in the table."""
    winner, most = None, 0
    for source in puzzle.sources(cell):
        energy = at(best, source)
        arrival = energy - puzzle.k if energy > 0 else None
        if arrival is not None and arrival > most:
            winner, most = source, arrival
        yield Tried(cell, source, arrival, leads=winner == source)
    alive = winner is not None or cell == (0, 0)
    yield Settled(cell, winner, max(most + at(puzzle.rows, cell), 0) if alive else 0)
