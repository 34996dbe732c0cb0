"""Two ways to get the mouse's answer wrong."""

from collections.abc import Iterator

from solvers.mouse import Event, Finished, Settled, Tried, fill, settle
from solvers.puzzles import Answer, Cell, Mouse
from solvers.river import Energies, at, judge


def whole_river(puzzle: Mouse) -> Iterator[Event]:
    best = yield from fill(puzzle, settle)
    yield Finished(judge_whole_river(puzzle, best))


def judge_whole_river(puzzle: Mouse, best: Energies) -> Answer:
    """A cell that was never reached still holds the 0 that the table began with."""
    least = min(best[-1])  # WRONG: over the cells she never reached too
    if least == 0 and any(best[-1]):
        return Answer("0", "reached", 0, ((len(best) - 1, best[-1].index(0)),))
    return judge(puzzle, best)


def eat_at_zero(puzzle: Mouse) -> Iterator[Event]:
    best = yield from fill(puzzle, settle_eating_at_zero)
    yield Finished(judge(puzzle, best))


def settle_eating_at_zero(puzzle: Mouse, best: Energies, cell: Cell) -> Iterator[Tried | Settled]:
    winner, most = None, 0
    for source in puzzle.sources(cell):
        energy = at(best, source)
        arrival = energy - puzzle.k if energy > 0 else None
        survives = arrival is not None and arrival >= 0  # WRONG: she needs more than 0
        if arrival is not None and survives and (winner is None or arrival > most):
            winner, most = source, arrival
        yield Tried(cell, source, arrival, leads=winner == source)
    alive = winner is not None or cell == (0, 0)
    yield Settled(cell, winner, max(most + at(puzzle.rows, cell), 0) if alive else 0)
