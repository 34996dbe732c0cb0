"""The problems by name. Each is imported only when it is needed."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from tui.problems.problem import AnyProblem


def lazily(module: str, name: str) -> Callable[[], Any]:
    return lambda: vars(import_module(module))[name]


# In the order of the home screen, and in which a file is tried.
PROBLEMS: dict[str, Callable[[], AnyProblem]] = {
    "cat": lazily("tui.problems.cat", "PROBLEM"),
    "doctor": lazily("tui.problems.doctor", "PROBLEM"),
    "mouse": lazily("tui.problems.mouse", "PROBLEM"),
    "maze": lazily("tui.problems.maze", "PROBLEM"),
}
FALLBACK = "maze"  # a text that is no other problem's is read as this one


def problem_named(name: str) -> AnyProblem:
    return PROBLEMS[name]()


def all_problems() -> list[AnyProblem]:
    return [load() for load in PROBLEMS.values()]
