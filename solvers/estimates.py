"""The estimate h that guides A* and greedy search."""

from array import array
from collections.abc import Callable
from math import inf

from solvers.puzzles import ROOT_TWO, Cell, Maze, size_of

FEW_GOALS = 16


def estimator(maze: Maze) -> Callable[[Cell], float]:
    """The Manhattan (or octile) distance to the nearest goal, times the least cell cost."""
    least, _ = maze.cost_range()
    slant = ROOT_TWO - 1 if maze.diagonal else 1

    def distance(cell: Cell, goal: Cell) -> float:
        down, across = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return down + slant * across if down > across else across + slant * down

    if len(maze.goals) == 1:
        (goal,) = maze.goals
        return lambda cell: least * distance(cell, goal)
    if len(maze.goals) <= FEW_GOALS:
        return lambda cell: least * min((distance(cell, goal) for goal in maze.goals), default=0)
    table = distances(maze, 1 + slant)
    return lambda cell: least * table[cell[0]][cell[1]]


def distances(maze: Maze, slanted: float) -> list["array[float]"]:
    """To the nearest goal from every cell, walls ignored: one pass down, and one back up."""
    rows, columns = size_of(maze.rows)
    table = [array("d", [inf]) * columns for _ in range(rows)]
    for row, column in maze.goals:
        table[row][column] = 0
    for way in 1, -1:
        behind = [inf] * (columns + 2)
        for here in table[::way]:
            left = inf
            for c in range(columns)[::way]:
                corner = min(behind[c], behind[c + 2]) + slanted
                left = here[c] = min(here[c], left + 1, behind[c + 1] + 1, corner)
            behind = [inf, *here, inf]
    return table
