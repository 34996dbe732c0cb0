"""The route that a search finds, without its steps."""

from solvers.fast.board import OPEN, Board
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
    """Breadth-first search in one byte a cell: the move that reached it."""
    up, down, left, right, first = range(OPEN + 1, OPEN + 6)
    came, width = bytearray(board.ground), board.width
    came[start], wave = first, [start]
    while wave and board.goals.isdisjoint(wave):
        previous, wave = wave, []
        for here in previous:
            if came[there := here - width] == OPEN:
                came[there] = up
                wave.append(there)
            if came[there := here + width] == OPEN:
                came[there] = down
                wave.append(there)
            if came[there := here - 1] == OPEN:
                came[there] = left
                wave.append(there)
            if came[there := here + 1] == OPEN:
                came[there] = right
                wave.append(there)
    route = [index for index in wave if index in board.goals][:1]
    back = {up: width, down: -width, left: 1, right: -1}
    while route and route[-1] != start:
        route.append(route[-1] + back[came[route[-1]]])
    return tuple(map(board.cell, reversed(route)))
