"""Which screen shows which problem."""

from collections.abc import Callable

from tui.problems.problem import AnyProblem
from tui.problems.registry import lazily
from tui.screens.problem import ProblemScreen

SCREENS: dict[str, Callable[[], type[ProblemScreen]]] = {
    "cat": lazily("tui.screens.cat", "CatScreen"),
    "doctor": lazily("tui.screens.doctor", "DoctorScreen"),
    "mouse": lazily("tui.screens.mouse", "MouseScreen"),
    "maze": lazily("tui.screens.maze", "MazeScreen"),
}


def screen_for(problem: AnyProblem) -> type[ProblemScreen]:
    """The base serves a problem that has no panels or editor of its own."""
    return SCREENS[problem.name]() if problem.name in SCREENS else ProblemScreen
