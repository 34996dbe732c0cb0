"""The text that a program is given for the puzzle on the screen."""

from collections.abc import Sequence
from functools import partial

from solvers.formats.maze_writer import write_like
from solvers.puzzles import Maze, Puzzle
from tui.files.contents import is_picture
from tui.files.documents import Document
from tui.programs.watching.api import Given


def given_for(document: Document, puzzle: Puzzle) -> tuple[Given, Sequence[Puzzle]]:
    """With the cases that it holds: the whole file as it is, unless the puzzle is an edit."""
    is_text = not document.is_scenario and not is_picture(document.data)
    for index, case in enumerate(document.cases):
        if case is puzzle and is_text:
            return given(document, puzzle, document.data)._replace(case=index), document.cases
    return given_alone(document, puzzle), [puzzle]


def given_alone(document: Document, puzzle: Puzzle) -> Given:
    data = in_the_files_form(document, puzzle) or document.problem.format.write([puzzle]).encode()
    return given(document, puzzle, data)


def given(document: Document, puzzle: Puzzle, data: bytes) -> Given:
    return Given(data, document.problem, puzzle, partial(in_the_files_form, document))


def in_the_files_form(document: Document, puzzle: Puzzle) -> bytes | None:
    if not isinstance(puzzle, Maze):
        return document.problem.format.write([puzzle]).encode()
    text = write_like(puzzle, document.family) if document.family else None
    return text.encode() if text else None
