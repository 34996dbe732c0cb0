"""The algorithms and the settings that a command's flags name."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solvers.settings import USUAL, Settings
from tui.cli.inputs import given_settings
from tui.cli.values import flag_of, names_a_script
from tui.files.documents import Document
from tui.files.errors import FileError
from tui.files.mazes import has_diagonals
from tui.problems.algorithm import AnyAlgorithm
from tui.problems.settings import BadSetting, by_name, configured, refuse_unusable, split_name
from tui.words import commands as words
from tui.words import errors


def algorithm_for(document: Document, case: int, arguments: Namespace) -> AnyAlgorithm:
    """The one that the flags name, or else the case's usual one, with the flags' settings."""
    name = arguments.algorithm
    usual = document.problem.usual(document.cases[case])
    (algorithm,) = algorithms_for(document, [usual.name if name is None else name], arguments)
    return algorithm


def algorithms_for(
    document: Document, names: Sequence[str], arguments: Namespace
) -> list[AnyAlgorithm]:
    """Each takes the settings that it can use. One that none of them can use is refused."""
    changes, known = given_settings(arguments), document.problem.algorithms
    shared, diagonal = USUAL.changed(changes), has_diagonals(document.cases[0])
    with misuse_reported():
        chosen = [with_own_settings(document, name, shared) for name in names]
        refuse_unusable({name: flag_of(name) for name in changes}, chosen, known, diagonal)
    return chosen


def with_own_settings(document: Document, text: str, shared: Settings) -> AnyAlgorithm:
    name, own = split_name(text)
    known, diagonal = document.problem.algorithms, has_diagonals(document.cases[0])
    return configured(named(document, name), own, shared, known, diagonal)


def named(document: Document, name: str) -> AnyAlgorithm:
    problem = document.problem
    if names_a_script(name):
        from tui.files.scripts import load_search

        if not problem.takes_any_search:
            raise FileError(document.name, words.NO_OWN_SEARCH(problem=problem.name))
        return load_search(name)
    if algorithm := by_name(problem.algorithms, name):
        return algorithm
    names = [each.name for each in problem.algorithms]
    message = errors.NO_SUCH_ALGORITHM(problem=problem.name, name=name, names=names)
    raise FileError(document.name, message)


@contextmanager
def misuse_reported() -> Iterator[None]:
    try:
        yield
    except BadSetting as error:
        print(f"gridviz: {error}", file=sys.stderr)
        raise SystemExit(2) from None
