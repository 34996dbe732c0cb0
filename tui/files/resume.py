"""Where the lecturer was, as the settings keep it."""

import os
from typing import NamedTuple

from solvers.formats.source import line_spans
from solvers.puzzles import Cell
from tui.files.options import AS_IT_IS, Options
from tui.playback.timeline import Stride
from tui.problems.registry import PROBLEMS


class Resume(NamedTuple):
    path: str
    title: str
    at: str
    case: int = 1
    algorithm: str | None = None
    compare: str | None = None
    stride: Stride = Stride.FINE
    stop: int = 1
    options: Options = AS_IT_IS

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"options": self.options._asdict()}


def read_resume(stored: object) -> Resume | None:
    """A value that cannot be read falls back to its default."""
    if not isinstance(stored, dict):
        return None
    path, title, at = text(stored.get("path")), text(stored.get("title")), text(stored.get("at"))
    if not (path and title and at and os.path.isfile(path)):
        return None
    return Resume(
        path,
        title,
        at,
        case=number(stored.get("case")),
        algorithm=text(stored.get("algorithm")),
        compare=text(stored.get("compare")),
        stride=next((each for each in Stride if each == stored.get("stride")), Stride.FINE),
        stop=number(stored.get("stop")),
        options=read_options(stored.get("options")),
    )


def read_options(stored: object) -> Options:
    if not isinstance(stored, dict):
        return AS_IT_IS
    problem = text(stored.get("problem"))
    return Options(
        problem if problem in PROBLEMS else None,
        legend(stored.get("legend")),
        stored.get("diagonal") is True,
        cell(stored.get("start")),
        cell(stored.get("goal")),
        skip(stored.get("skip")),
        stored.get("remembered") is True,
    )


def text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def number(value: object) -> int:
    return value if isinstance(value, int) else 1


def cell(value: object) -> Cell | None:
    match value:
        case [int(row), int(column)]:
            return row, column
    return None


def skip(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    try:
        line_spans(value)
    except ValueError:
        return None
    return value


def legend(value: object) -> str | None:
    from solvers.formats.dialects import from_legend

    try:
        return value if isinstance(value, str) and from_legend(value) else None
    except ValueError:
        return None
