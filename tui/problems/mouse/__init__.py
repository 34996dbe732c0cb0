"""Mouse: the table, pushing, and two classic mistakes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.formats.format import Format
from solvers.formats.mouse import FORMAT
from solvers.puzzles import Answer, Mouse
from tui.problems.problem import Problem
from tui.words import Phrase

if TYPE_CHECKING:
    from tui.problems.mouse.algorithms import MouseAlgorithm
    from tui.problems.mouse.editor import MouseEditor
    from tui.problems.run import Run


class MouseProblem(Problem[Mouse, "MouseAlgorithm"]):
    name = "mouse"
    title = Phrase("Mouse", "老鼠")
    story = Phrase(
        "Cici must reach the river on the cheese that she finds.", "Cici 要靠沿路的奶酪走到河边。"
    )

    @property
    def format(self) -> Format[Mouse]:
        return FORMAT

    @property
    def algorithms(self) -> Sequence["MouseAlgorithm"]:
        from tui.problems.mouse.algorithms import ALGORITHMS

        return ALGORITHMS

    @property
    def editor(self) -> "MouseEditor":
        from tui.problems.mouse.editor import MouseEditor

        return MouseEditor()

    def start(self, puzzle: Mouse, algorithm: "MouseAlgorithm") -> "Run":
        return algorithm.start(puzzle, self.is_small(puzzle), lambda: self.right_answer(puzzle))

    def setting(self, puzzle: Mouse) -> str:
        return f"k = {puzzle.k}"

    def solve(self, puzzle: Mouse, algorithm: "MouseAlgorithm | None" = None) -> Answer:
        from solvers.fast import mouse as fast

        if algorithm is None:
            return fast.solve(puzzle)
        from tui.problems.mouse.algorithms import Push

        if isinstance(algorithm, Push):
            return algorithm.solve(puzzle)
        return super().solve(puzzle, algorithm)


PROBLEM = MouseProblem()
