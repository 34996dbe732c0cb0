"""The estimate h that guides A* and greedy search."""

from array import array
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from math import inf, isqrt, sqrt

from solvers.puzzles import ROOT_TWO, Cell, Maze, size_of
from solvers.settings import Heuristic

FEW_GOALS = 16
# What a move to the side adds to a distance, where it can be made with a move ahead.
SLANTS = {Heuristic.MANHATTAN: 1, Heuristic.OCTILE: ROOT_TWO - 1, Heuristic.CHEBYSHEV: 0}


def usual_heuristic(diagonal: bool) -> Heuristic:
    """The closest that never overestimates."""
    return Heuristic.OCTILE if diagonal else Heuristic.MANHATTAN


def heuristic_of(maze: Maze) -> Heuristic:
    return maze.settings.heuristic or usual_heuristic(maze.diagonal)


def may_overestimate(maze: Maze) -> bool:
    heuristic = heuristic_of(maze)
    if heuristic == Heuristic.ZERO:
        return False
    return maze.settings.weight > 1 or (maze.diagonal and heuristic == Heuristic.MANHATTAN)


def estimator(maze: Maze) -> Callable[[Cell], float]:
    """The heuristic's distance to the nearest goal, times the least cell cost."""
    heuristic = heuristic_of(maze)
    if heuristic == Heuristic.ZERO or not maze.goals:
        return lambda cell: 0
    least, _ = maze.cost_range()
    if heuristic == Heuristic.EUCLIDEAN:
        nearest = partial(straight_line, goals_by_row(maze))
        return lambda cell: least * nearest(cell)
    slant = SLANTS[heuristic]

    def distance(cell: Cell, goal: Cell) -> float:
        down, across = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return down + slant * across if down > across else across + slant * down

    if len(maze.goals) == 1:
        (goal,) = maze.goals
        return lambda cell: least * distance(cell, goal)
    if len(maze.goals) <= FEW_GOALS:
        return lambda cell: least * min(distance(cell, goal) for goal in maze.goals)
    table = distances(maze, 1 + slant)
    return lambda cell: least * table[cell[0]][cell[1]]


def goals_by_row(maze: Maze) -> list[tuple[int, list[int]]]:
    columns: dict[int, list[int]] = {}
    for row, column in sorted(maze.goals):
        columns.setdefault(row, []).append(column)
    return list(columns.items())


def straight_line(goals: list[tuple[int, list[int]]], cell: Cell) -> float:
    """To the nearest goal. It looks up and down from `cell` only as far as one could be."""
    row, column = cell
    below, best = bisect_left(goals, row, key=lambda each: each[0]), inf
    for indices in range(below, len(goals)), reversed(range(below)):
        for index in indices:
            goal_row, columns = goals[index]
            if abs(goal_row - row) >= best:
                break
            at = bisect_left(columns, column)
            for goal_column in columns[max(0, at - 1) : at + 1]:
                best = min(best, length(goal_row - row, goal_column - column))
    return best


def length(down: int, across: int) -> float:
    """A multiple of √2 is that of a diagonal move exactly, so that the two can tie."""
    square = down**2 + across**2
    diagonals = isqrt(square // 2)
    return diagonals * ROOT_TWO if 2 * diagonals**2 == square else sqrt(square)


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


def remaining_costs(maze: Maze) -> dict[Cell, float]:
    """What h estimates: the cost of the cheapest way to a goal, from each cell that has one."""
    remaining: dict[Cell, float] = {}
    heap: list[tuple[float, Cell]] = sorted((0, goal) for goal in maze.goals if maze.is_open(goal))
    while heap:
        cost, cell = heappop(heap)
        if cell not in remaining:
            remaining[cell] = cost
            for before in maze.open_neighbours(cell):
                if before not in remaining:
                    heappush(heap, (cost + maze.move_cost(before, cell), before))
    return remaining
