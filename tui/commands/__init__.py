"""One module a command, each with `run(arguments)`. Only `show` imports Textual."""

import sys
from argparse import Namespace
from io import BufferedIOBase
from typing import cast

from tui.model.disk import FileError, read_stream
from tui.model.documents import Document, Options, from_bytes, load
from tui.words import printable, say

STDIN = "<stdin>"


def options_of(arguments: Namespace) -> Options:
    return Options(
        **{name: value for name, value in vars(arguments).items() if name in Options._fields}
    )


def read_document(arguments: Namespace) -> Document:
    if arguments.file not in (None, "-"):
        return load(arguments.file, options_of(arguments))
    data = read_stream(cast(BufferedIOBase, sys.stdin.buffer), STDIN) if sys.stdin else b""
    return from_bytes(data, STDIN, options_of(arguments))


def chosen_cases(document: Document, number: int | None) -> list[int]:
    """A maze that lacks a start or a goal has no answer: a guess would pass for one."""
    cases = list(range(len(document.cases))) if number is None else [document.case_index(number)]
    if document.lacks_ends:
        raise FileError(document.name, say("error.no_ends"))
    return cases


def warn(document: Document) -> None:
    for remark in document.remarks():
        print(f"{printable(document.name)}: {remark}", file=sys.stderr)


def refuse_map_flags(arguments: Namespace) -> None:
    flags = {"start": "from", "goal": "to"}
    for name in (*Options._fields, "case", "algorithm", "compare"):
        if vars(arguments).get(name):
            raise FileError(
                arguments.file, say("export.lesson_decides", flag=f"--{flags.get(name, name)}")
            )
