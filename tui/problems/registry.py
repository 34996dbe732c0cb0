"""The problems by name. Each is imported only when it is needed."""

from collections.abc import Callable
from importlib import import_module

from tui.problems.problem import AnyProblem


def in_module(name: str) -> Callable[[], AnyProblem]:
    return lambda: import_module(name).PROBLEM


# In the order of the home screen, and in which a file is tried.
PROBLEMS: dict[str, Callable[[], AnyProblem]] = {
    "cat": in_module("tui.problems.cat"),
    "doctor": in_module("tui.problems.doctor"),
    "mouse": in_module("tui.problems.mouse"),
    "maze": in_module("tui.problems.maze"),
}
FALLBACK = "maze"  # a text that is no other problem's is read as this one


def problem_named(name: str) -> AnyProblem:
    return PROBLEMS[name]()


def all_problems() -> list[AnyProblem]:
    return [load() for load in PROBLEMS.values()]
