"""The mouse's table, a whole row at a time."""

from solvers.puzzles import Answer, Mouse
from solvers.river import Energies, judge


def next_row(puzzle: Mouse, best: Energies, least_arrival: int = 1) -> list[int]:
    """The row that follows those in `best`."""
    cheeses, k = puzzle.rows[len(best)], puzzle.k
    if not best:
        return [max(cheeses[0], 0)]
    needed = max(1, k + least_arrival)
    above = best[-1]
    two_above = best[-2] if len(best) > 1 else ()
    nothing = [0] * len(cheeses)
    row: list[int] = []
    energy = 0  # of the cell on the left
    for cheese, a, b, c in zip(
        cheeses,
        [*above, *nothing],
        [0, 0, *above, *nothing],
        [0, *two_above, *nothing],
        strict=False,
    ):
        if a > energy:
            energy = a
        if b > energy:
            energy = b
        if c > energy:
            energy = c
        energy = energy - k + cheese if energy >= needed else 0
        if energy < 0:
            energy = 0
        row.append(energy)
    return row


def solve(puzzle: Mouse) -> Answer:
    best: list[list[int]] = []
    for _ in puzzle.rows:
        best.append(next_row(puzzle, best))
    return judge(puzzle, best)
