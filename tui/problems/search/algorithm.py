"""All that is known of one search."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from solvers import search
from solvers.board import Board
from solvers.estimates import may_overestimate
from solvers.fast.routes import can_search
from solvers.puzzles import Cell, Maze
from solvers.settings import OF_ANY, Settings
from tui.paint.listing import Listing
from tui.problems.algorithm import Algorithm, Trace
from tui.problems.search import code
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

    def essential(self, settings: Settings) -> Settings:
        if settings.ties == self.frontier.usual_ties:
            settings = settings._replace(ties=None)
        return super().essential(settings)

    def code_for(self, settings: Settings) -> Listing:
        return self.code if settings.weight == 1 else code.with_a_weight(self.code)

    def finds_on(self, maze: Maze) -> Finds:
        return Finds.SOME_ROUTE if self.informed and may_overestimate(maze) else self.finds


@dataclass(frozen=True, eq=False, kw_only=True)
class Search(GridSearch[search.Method]):
    fast: Callable[[Maze, Cell], SearchRecording] | None = None  # for large maps
    takes: tuple[str, ...] = OF_ANY

    def applied_to(self, maze: Maze) -> Maze:
        return maze._replace(settings=self.settings)

    def recording(self, maze: Maze, small: bool) -> SearchRecording:
        maze = self.applied_to(maze)
        if self.fast and not small and can_search(maze):
            return self.fast(maze, maze.starts[0])
        board = Board(maze, margin=1 + self.margin)
        events = search.trace(maze, self.trace)
        return TracedSearch(events, board, self.frontier, self.code.path, self.budget)
