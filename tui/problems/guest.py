"""An algorithm that is no problem's own, such as a student's program, and makes its own run."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from solvers.puzzles import Puzzle
from tui.problems.algorithm import Algorithm, AnyAlgorithm
from tui.problems.problem import AnyProblem
from tui.problems.run import Run


@dataclass(frozen=True, eq=False, kw_only=True)
class Guest(Algorithm[None], ABC):
    trace: None = None
    is_watched: bool = False  # a program, line by line

    @abstractmethod
    def start(self, problem: AnyProblem, puzzle: Puzzle) -> Run: ...

    def replaced_by(self, algorithm: AnyAlgorithm) -> AnyAlgorithm:
        """What to show when the user chooses `algorithm` in its place."""
        return algorithm


def start_run(problem: AnyProblem, puzzle: Puzzle, algorithm: AnyAlgorithm) -> Run:
    if isinstance(algorithm, Guest):
        return algorithm.start(problem, puzzle)
    return problem.start(puzzle, algorithm)
