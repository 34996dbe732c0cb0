"""A maze's starts and goals. There may be half a million goals, so no copy is made of them."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from solvers.puzzles import Cell
from tui.paint.scene import Pin

FEW_GOALS = 1000


def is_among(cell: Cell, goals: Sequence[Cell]) -> bool:
    """Every reader and every edit leaves the goals in reading order."""
    if len(goals) <= FEW_GOALS:
        return cell in goals
    position = bisect_left(goals, cell)
    return position < len(goals) and goals[position] == cell


def without(goals: tuple[Cell, ...], cell: Cell) -> tuple[Cell, ...]:
    if not is_among(cell, goals):
        return goals
    position = goals.index(cell) if len(goals) <= FEW_GOALS else bisect_left(goals, cell)
    return goals[:position] + goals[position + 1 :]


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
