"""The registry of problems. A problem's parts are found by its name, and loaded when needed."""

from importlib import import_module
from types import ModuleType

PROBLEMS = ("cat", "doctor", "mouse", "maze")  # also the order in which a file is tried


def solver(problem: str) -> ModuleType:
    return import_module(f"solvers.{problem}")


def text_format(problem: str) -> ModuleType:
    return import_module(f"solvers.formats.{problem}")


def scenes(problem: str) -> ModuleType:
    return import_module(f"tui.scenes.{problem}")


def screen(problem: str) -> ModuleType:
    return import_module(f"tui.screens.{problem}")


def optional(package: str, problem: str) -> ModuleType | None:
    """A part that a problem may do without."""
    name = f"{package}.{problem}"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None
