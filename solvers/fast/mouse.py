"""The mouse's table, a whole row at a time."""

from collections.abc import Sequence

from solvers.puzzles import Answer, Cell, Mouse, Route

Table = Sequence[Sequence[int]]  # the best energy of each cell; 0 where it is not reached

FAILURE = "what a pity mouse!!"


def next_row(puzzle: Mouse, best: Table) -> list[int]:
    """The row that follows those in `best`."""
    cheeses, k = puzzle.rows[len(best)], puzzle.k
    if not best:
        return [max(cheeses[0], 0)]
    above, two_above = best[-1], best[-2] if len(best) > 1 else ()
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
        energy = energy - k + cheese if energy > k else 0
        if energy < 0:
            energy = 0
        row.append(energy)
    return row


def route_to(puzzle: Mouse, best: Table, cell: Cell) -> Route:
    route = [cell]
    while route[-1] != (0, 0):
        route.append(max(puzzle.sources(route[-1]), key=lambda source: best[source[0]][source[1]]))
    return tuple(reversed(route))


def judge(puzzle: Mouse, best: Table) -> Answer:
    river = best[-1]
    least = min(filter(None, river), default=None)
    if least is None:
        return Answer(FAILURE, "lost", None, ())
    route = route_to(puzzle, best, (len(best) - 1, river.index(least)))
    return Answer(str(least), "reached", least, route)


def solve(puzzle: Mouse) -> Answer:
    best: list[list[int]] = []
    for _ in puzzle.rows:
        best.append(next_row(puzzle, best))
    return judge(puzzle, best)
