"""Which screen shows which problem."""

from tui.problems.problem import AnyProblem
from tui.screens.cat import CatScreen
from tui.screens.doctor import DoctorScreen
from tui.screens.maze import MazeScreen
from tui.screens.mouse import MouseScreen
from tui.screens.problem import ProblemScreen

SCREENS: dict[str, type[ProblemScreen]] = {
    "cat": CatScreen,
    "doctor": DoctorScreen,
    "mouse": MouseScreen,
    "maze": MazeScreen,
}


def screen_for(problem: AnyProblem) -> type[ProblemScreen]:
    """The base serves a problem that has no panels or editor of its own."""
    return SCREENS.get(problem.name, ProblemScreen)
