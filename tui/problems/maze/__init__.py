"""Any maze, searched in any way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.cheapest import cheapest_route, judge
from solvers.errors import Note
from solvers.formats.format import Format
from solvers.formats.maze_format import FORMAT
from solvers.puzzles import Answer, Maze, Route
from solvers.settings import Settings
from tui.problems.maze import words
from tui.problems.search.problem import SearchProblem
from tui.words import Phrase

if TYPE_CHECKING:
    from tui.problems.maze.editor import MazeEditor
    from tui.problems.search.algorithm import Search
    from tui.problems.search.presenter import SearchPresenter
    from tui.problems.search.timeline import SearchTimeline


class MazeProblem(SearchProblem[Maze]):
    name = "maze"
    title = Phrase("Maze", "迷宫")
    story = Phrase(
        "Find a way through any map, by eight different searches.",
        "用八种不同的搜索，走出任何一张地图。",
    )

    @property
    def format(self) -> Format[Maze]:
        return FORMAT

    @property
    def algorithms(self) -> Sequence["Search"]:
        from tui.problems.maze.mistakes import MISTAKES
        from tui.problems.search.algorithms import SEARCHES

        return (*SEARCHES, *MISTAKES)

    @property
    def editor(self) -> "MazeEditor":
        from tui.problems.maze.editor import MazeEditor

        return MazeEditor()

    def usual(self, puzzle: Maze) -> "Search":
        from tui.problems.search.algorithms import BREADTH_FIRST, DIJKSTRA

        return BREADTH_FIRST if puzzle.has_equal_moves() else DIJKSTRA

    def prepare(self, puzzle: Maze) -> tuple[Maze, tuple[Note, ...]]:
        from solvers.ends import with_ends

        return with_ends(puzzle)

    def survey(self, puzzle: Maze) -> None:
        from solvers.board import Board
        from tui.problems.search.ground import ground_of

        if puzzle.costs:
            ground_of(Board(puzzle))

    def setting(self, puzzle: Maze) -> str:
        return words.DIAGONAL() if puzzle.diagonal else ""

    def as_maze(self, puzzle: Maze) -> Maze:
        return puzzle

    def judge(self, puzzle: Maze, route: Route) -> Answer:
        return judge(puzzle, route)

    def solve_as_usual(self, puzzle: Maze) -> Answer:
        return judge(puzzle, cheapest_route(puzzle))

    def presenter(self, puzzle: Maze, timeline: "SearchTimeline") -> "SearchPresenter":
        from tui.problems.maze.mistakes import SlowMistakePresenter
        from tui.problems.maze.presenter import MazePresenter

        def right_answer() -> Answer:
            if not timeline.search.settings.cut_corners:
                return self.right_answer(puzzle)
            return self.solve(puzzle._replace(settings=Settings(cut_corners=True)))

        kind = SlowMistakePresenter if timeline.search.is_slow else MazePresenter
        return kind(timeline, right_answer)


PROBLEM = MazeProblem()
