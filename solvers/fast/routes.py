"""The route that a search finds, without its steps."""

from solvers import search
from solvers.board import Board
from solvers.fast import searches
from solvers.puzzles import Maze, Route

FAST_ROADS = {
    search.breadth_first: searches.breadth_first,
    search.depth_first: searches.depth_first,
    search.dijkstra: searches.dijkstra,
    search.astar: searches.astar,
    search.greedy: searches.greedy,
}


def find_route(maze: Maze, method: search.Method) -> Route:
    if method not in FAST_ROADS or not searches.can_search(maze):
        return search.route_of(search.trace(maze, method))
    (start,) = maze.starts
    if method is search.breadth_first and not maze.diagonal:
        board = Board(maze)
        return fewest_moves(board, board.index(start))
    recording = FAST_ROADS[method](maze, start)
    while not recording.complete:
        recording.record()
    return search.route_of([recording.event(recording.length)])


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
