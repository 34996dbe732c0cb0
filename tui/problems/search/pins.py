"""A maze's starts and goals. There may be half a million goals, so no copy is made of them."""

from collections.abc import Iterator, Mapping, Sequence

from solvers.puzzles import Cell
from tui.paint.scene import Pin
from tui.problems.search.goals import FEW_GOALS, is_among


def pins_of(starts: Mapping[Cell, Pin], goals: Sequence[Cell], goal: Pin) -> Mapping[Cell, Pin]:
    if len(goals) <= FEW_GOALS:
        return {**starts, **dict.fromkeys(goals, goal)}
    return ManyPins(starts, goals, goal)


class ManyPins(Mapping[Cell, Pin]):
    def __init__(self, starts: Mapping[Cell, Pin], goals: Sequence[Cell], goal: Pin) -> None:
        self._goals, self._goal = goals, goal
        self._starts = {cell: pin for cell, pin in starts.items() if not is_among(cell, goals)}

    def __getitem__(self, cell: Cell) -> Pin:
        return self._goal if is_among(cell, self._goals) else self._starts[cell]

    def __iter__(self) -> Iterator[Cell]:
        yield from self._starts
        yield from self._goals

    def __len__(self) -> int:
        return len(self._starts) + len(self._goals)
