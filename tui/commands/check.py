"""`gridviz check`: a line for each file, with what it is or what is wrong."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from solvers.puzzles import size_of
from tui.commands import options_of
from tui.model.disk import FileError, read_text
from tui.model.documents import Options, is_lesson, load
from tui.words import printable, say

MOST_NOTES = 10
NOT_MAPS = ".md .pdf .html .png .svg .gif .jpg .py .pyc .c .cpp .java .out .ans .db .ini"


def run(arguments: Namespace) -> int:
    status = 0
    for given in arguments.paths:
        paths = list(files_in(given)) if os.path.isdir(given) else [given]
        if not paths:
            print(FileError(given, say("command.no_files")))
            status = 1
        for path in paths:
            try:
                print(*report(path, options_of(arguments)), sep="\n")
            except FileError as error:
                print(error.in_full())
                status = 1
    return status


def files_in(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(names):
            path = os.path.join(parent, name)
            if not name.startswith(".") and is_meant(path):
                yield path


def is_meant(path: str) -> bool:
    """Whether a file that was found in a folder is meant as a map or a lesson."""
    if os.path.exists(path) and not os.path.isfile(path):
        return False
    if is_lesson(path):
        with suppress(FileError):
            return bool(re.search(r"(?m)^\W*(\[\[\s*stop|version\s*=\s*\d)", read_text(path)))
    return os.path.splitext(path)[1].lower() not in NOT_MAPS.split()


def report(path: str, options: Options) -> list[str]:
    if is_lesson(path):
        from tui.model import lesson_file

        lesson = lesson_file.read(path)
        lesson_file.check(lesson)
        return [f"{printable(path)}: {say('file.lesson_of', count=len(lesson.stops))}"]
    document = load(path, options)
    rows, columns = max(
        (size_of(case.rows) for case in document.cases), key=lambda size: size[0] * size[1]
    )
    kind = f"{document.problem} ({document.read_as()})" if document.read_as() else document.problem
    summary = say(
        "command.summary", kind=kind, rows=rows, columns=columns, count=len(document.cases)
    )
    notes = list(document.remarks(bounds=True))
    if document.lacks_ends:
        notes.append(say("command.no_ends"))
    notes[MOST_NOTES:] = [say("screen.more", count=len(notes) - MOST_NOTES)] * (
        len(notes) > MOST_NOTES
    )
    return [f"{printable(path)}: {summary}", *(f"    {note}" for note in notes)]
