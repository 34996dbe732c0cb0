"""The route that a search finds, without its steps."""

from solvers.fast.board import Board
from solvers.fast.recorders import recorder
from solvers.puzzles import Maze, Route


def find_route(maze: Maze, algorithm: str) -> Route:
    if maze.start is None or not maze.is_open(maze.start):
        return ()
    board = Board(maze)
    if algorithm == "bfs" and not maze.diagonal:
        return fewest_moves(board, board.index(maze.start))
    log, work = recorder(board, algorithm)
    for _ in work:
        pass
    return log.route(log.winner)


def fewest_moves(board: Board, start: int) -> Route:
    """Breadth-first search on a flat list, which holds the way back from each cell reached."""
    back, width = board.unseen(), board.width
    back[start], wave, upward = 0, [start], -width
    while wave and board.goals.isdisjoint(wave):
        previous, wave = wave, []
        for here in previous:
            if back[there := here - width] is None:
                back[there] = width
                wave.append(there)
            if back[there := here + width] is None:
                back[there] = upward
                wave.append(there)
            if back[there := here - 1] is None:
                back[there] = 1
                wave.append(there)
            if back[there := here + 1] is None:
                back[there] = -1
                wave.append(there)
    route = [index for index in wave if index in board.goals][:1]
    while route and (offset := back[route[-1]]):
        route.append(route[-1] + offset)
    return tuple(map(board.cell, reversed(route)))
