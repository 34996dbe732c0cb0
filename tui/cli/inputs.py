"""The map and the algorithm that a command's flags name."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tui.cli.values import names_a_script
from tui.files.disk import read_stream
from tui.files.documents import Document, from_bytes, load
from tui.files.errors import FileError
from tui.files.options import Options
from tui.words import commands as words
from tui.words import errors, printable

if TYPE_CHECKING:
    from tui.problems.algorithm import AnyAlgorithm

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


def algorithm_for(document: Document, case: int, arguments: Namespace) -> "AnyAlgorithm":
    """The one that the flags name, or else the case's usual one."""
    if arguments.algorithm is not None:
        return chosen_algorithm(document, arguments.algorithm)
    usual: AnyAlgorithm = document.problem.usual(document.cases[case])
    return usual


def chosen_algorithm(document: Document, name: str) -> "AnyAlgorithm":
    problem = document.problem
    if names_a_script(name):
        from tui.files.scripts import load_search

        if not problem.takes_any_search:
            raise FileError(document.name, words.NO_OWN_SEARCH(problem=problem.name))
        return load_search(name)
    known: dict[str, AnyAlgorithm] = {each.name: each for each in problem.algorithms}
    if name not in known:
        message = errors.NO_SUCH_ALGORITHM(problem=problem.name, name=name, names=list(known))
        raise FileError(document.name, message)
    return known[name]


def warn(document: Document) -> None:
    for remark in document.remarks():
        print(f"{printable(document.name)}: {remark}", file=sys.stderr)


def refuse_map_flags(arguments: Namespace) -> None:
    """For a lesson."""
    others = ("problem", "skip", "case", "algorithm", "compare")
    given = [f"--{name}" for name in others if vars(arguments).get(name)]
    given += options_of(arguments).maze_flags
    if given:
        raise FileError(arguments.file, words.LESSON_DECIDES(flag=given[0]))
