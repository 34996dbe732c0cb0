"""All that is known of one search."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solvers import search
from solvers.board import Board
from solvers.puzzles import Cell, Maze
from tui.problems.algorithm import Algorithm, Trace
from tui.problems.search.frontiers import UNKNOWN, Frontier
from tui.problems.search.recording import SearchRecording, TracedSearch
from tui.words import Phrase


class Finds(Enum):
    CHEAPEST = auto()
    FEWEST_MOVES = auto()
    SOME_ROUTE = auto()  # if there is one
    UNKNOWN = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class GridSearch(Algorithm[Trace]):
    """An algorithm that yields the events of `solvers.search`."""

    frontier: Frontier = UNKNOWN
    finds: Finds = Finds.UNKNOWN
    informed: bool = False  # it uses the estimate h
    how: Phrase = Phrase("", "")  # it chooses the next cell
    margin: int = 0  # the rings of cells outside the map that it may enter
    exhaustive: bool = False  # it tries every route, so it may well use its whole budget


@dataclass(frozen=True, eq=False, kw_only=True)
class Search(GridSearch[search.Method]):
    fast: Callable[[Maze, Cell], SearchRecording] | None = None  # for large maps

    def recording(self, maze: Maze, small: bool) -> SearchRecording:
        if self.fast and not small and maze.start and maze.is_open(maze.start):
            return self.fast(maze, maze.start)
        board = Board(maze, margin=1 + self.margin)
        events = search.trace(maze, self.trace)
        return TracedSearch(events, board, self.frontier.keeps_route, self.code.path)
