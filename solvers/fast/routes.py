"""The routes of breadth-first search and of Dijkstra, with no diagonals and no steps.

Each keeps one list, which holds the way back from each cell reached. The four moves are written
out, because a loop over them takes half as long again.
"""

from array import array
from collections import deque

from solvers.board import Board, PackedRoute
from solvers.fast.buckets import Buckets
from solvers.puzzles import Cell, Maze, Route
from solvers.settings import USUAL


def can_search(maze: Maze) -> bool:
    """Whether any fast road can."""
    return len(maze.starts) == 1 and maze.settings == USUAL


def fewest_moves(maze: Maze, start: Cell) -> Route:
    board = Board(maze)
    back, goals = board.unseen(), set(map(board.index, maze.goals))
    down, up = board.width, -board.width
    back[board.index(start)] = 0
    queue = deque([board.index(start)])
    while True:  # Python 3.11 optimises no loop that has a condition here
        if not queue:
            return ()
        here = queue.popleft()
        if here in goals:
            return route_to(here, back, board)
        if back[there := here + up] is None:
            back[there] = down
            queue.append(there)
        if back[there := here + down] is None:
            back[there] = up
            queue.append(there)
        if back[there := here - 1] is None:
            back[there] = 1
            queue.append(there)
        if back[there := here + 1] is None:
            back[there] = -1
            queue.append(there)


def least_cost(maze: Maze, start: Cell) -> Route:
    """For a maze that buckets suit."""
    board, waiting = Board(maze), Buckets()
    back, goals, costs = board.unseen(), set(map(board.index, maze.goals)), board.costs()
    down, up = board.width, -board.width
    back[board.index(start)] = 0
    waiting[0].append(board.index(start))
    for cost, bucket in waiting.cheapest_first():
        for here in bucket:
            if here in goals:
                return route_to(here, back, board)
            if back[there := here + up] is None:
                back[there] = down
                waiting[cost + costs[there]].append(there)
            if back[there := here + down] is None:
                back[there] = up
                waiting[cost + costs[there]].append(there)
            if back[there := here - 1] is None:
                back[there] = 1
                waiting[cost + costs[there]].append(there)
            if back[there := here + 1] is None:
                back[there] = -1
                waiting[cost + costs[there]].append(there)
    return ()


def route_to(here: int, back: list[int | None], board: Board) -> Route:
    indexes = array("i")
    while True:
        indexes.append(here)
        offset = back[here]
        if not offset:
            return PackedRoute(board, indexes[::-1])
        here += offset
