"""The estimate h that guides A* and greedy search."""

from bisect import bisect_left
from collections.abc import Callable
from math import inf

from solvers.puzzles import ROOT_TWO, Cell, Maze


def estimator(maze: Maze) -> Callable[[Cell], float]:
    """The Manhattan (or octile) distance to the nearest goal, times the least cell cost."""
    least, _ = maze.cost_range()
    slant = ROOT_TWO - 1 if maze.diagonal else 1

    def to_the_goal(cell: Cell) -> float:
        down, across = abs(cell[0] - goal_row), abs(cell[1] - goal_column)
        return least * (down + slant * across if down > across else across + slant * down)

    def to_the_nearest(cell: Cell) -> float:
        """Look outwards, row by row, so that a thousand goals cost little more than one."""
        row, column = cell
        nearest, middle = inf, bisect_left(rows, row)
        for outwards in range(middle, len(rows)), range(middle - 1, -1, -1):
            for index in outwards:
                down, columns = abs(rows[index] - row), by_row[rows[index]]
                if down >= nearest:
                    break
                beside = bisect_left(columns, column)
                across = min(abs(c - column) for c in columns[max(beside - 1, 0) : beside + 1])
                nearest = min(nearest, max(down, across) + slant * min(down, across))
        return least * nearest

    if not maze.goals:
        return lambda cell: 0
    if len(maze.goals) == 1:
        goal_row, goal_column = maze.goals[0]
        return to_the_goal
    by_row: dict[int, list[int]] = {}
    for row, column in sorted(maze.goals):
        by_row.setdefault(row, []).append(column)
    rows = list(by_row)
    return to_the_nearest
