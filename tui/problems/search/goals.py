"""Looking among goals, which every reader and every edit leaves in reading order."""

from bisect import bisect_left
from collections.abc import Sequence

from solvers.puzzles import Cell

FEW_GOALS = 1000


def is_among(cell: Cell, goals: Sequence[Cell]) -> bool:
    if len(goals) <= FEW_GOALS:
        return cell in goals
    position = bisect_left(goals, cell)
    return position < len(goals) and goals[position] == cell


def without(goals: tuple[Cell, ...], cell: Cell) -> tuple[Cell, ...]:
    if not is_among(cell, goals):
        return goals
    position = goals.index(cell) if len(goals) <= FEW_GOALS else bisect_left(goals, cell)
    return goals[:position] + goals[position + 1 :]
