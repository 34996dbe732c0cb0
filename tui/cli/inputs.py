"""The map that a command's flags name."""

import sys
from argparse import Namespace
from collections.abc import Callable

from solvers.settings import Settings, given
from tui.cli.values import flag_of
from tui.files.disk import read_stream
from tui.files.documents import Document, from_bytes, load
from tui.files.errors import FileError
from tui.files.options import Options
from tui.words import commands as words
from tui.words import errors, printable

STDIN = "<stdin>"


def options_of(arguments: Namespace) -> Options:
    return Options(
        arguments.problem,
        arguments.legend,
        arguments.diagonal,
        arguments.start,
        arguments.goal,
        arguments.skip,
    )


def read_document(
    arguments: Namespace, load: Callable[[str, Options], Document] = load
) -> Document:
    if arguments.file not in (None, "-"):
        return load(arguments.file, options_of(arguments))
    data = read_stream(sys.stdin.buffer, STDIN) if sys.stdin else b""
    return from_bytes(data, STDIN, options_of(arguments))


def chosen_cases(document: Document, number: int | None) -> list[int]:
    """A maze that lacks a start or a goal has no answer: a guess would pass for one."""
    cases = list(range(len(document.cases))) if number is None else [document.case_index(number)]
    if document.lacks_ends:
        raise FileError(document.name, errors.NO_ENDS())
    return cases


def given_settings(arguments: Namespace) -> dict[str, object]:
    return given({name: vars(arguments)[name] for name in Settings._fields})


def warn(document: Document) -> None:
    for remark in document.remarks():
        print(f"{printable(document.name)}: {remark}", file=sys.stderr)


def refuse_map_flags(arguments: Namespace) -> None:
    """For a lesson."""
    others = ("problem", "skip", "case", "algorithm", "compare")
    flags = [flag_of(name) for name in others if vars(arguments).get(name)]
    flags += [*options_of(arguments).maze_flags, *map(flag_of, given_settings(arguments))]
    if flags:
        raise FileError(arguments.file, words.LESSON_DECIDES(flag=flags[0]))
