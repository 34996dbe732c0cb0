"""Find the cat: the searches, and three classic mistakes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.formats.cat import FORMAT
from solvers.formats.format import Format
from solvers.puzzles import Answer, Cat, Maze, Route
from tui.problems.search.problem import SearchProblem
from tui.words import Phrase

if TYPE_CHECKING:
    from tui.problems.cat.editor import CatEditor
    from tui.problems.search.algorithm import Search
    from tui.problems.search.presenter import SearchPresenter
    from tui.problems.search.timeline import SearchTimeline


class CatProblem(SearchProblem[Cat]):
    name = "cat"
    title = Phrase("Find the cat", "找猫猫")
    story = Phrase(
        "Dudu must reach the cat before its HP runs out.", "嘟嘟要在猫的 HP 耗尽之前赶到它身边。"
    )

    @property
    def format(self) -> Format[Cat]:
        return FORMAT

    @property
    def algorithms(self) -> Sequence["Search"]:
        from tui.problems.cat.mistakes import MISTAKES
        from tui.problems.search.algorithms import SEARCHES

        return (*SEARCHES, *MISTAKES)

    @property
    def editor(self) -> "CatEditor":
        from tui.problems.cat.editor import CatEditor

        return CatEditor()

    def setting(self, puzzle: Cat) -> str:
        return f"HP {puzzle.hp}"

    def as_maze(self, puzzle: Cat) -> Maze:
        return puzzle.as_maze()

    def judge(self, puzzle: Cat, route: Route) -> Answer:
        from solvers import cat

        return cat.judge(puzzle, route)

    def solve_as_usual(self, puzzle: Cat) -> Answer:
        from solvers import cat

        return cat.solve(puzzle)

    def presenter(self, puzzle: Cat, timeline: "SearchTimeline") -> "SearchPresenter":
        from tui.problems.cat.mistakes import PRESENTERS
        from tui.problems.cat.presenter import CatPresenter

        kind = PRESENTERS.get(timeline.search.trace, CatPresenter)
        return kind(puzzle, timeline, lambda: self.right_answer(puzzle))


PROBLEM = CatProblem()
