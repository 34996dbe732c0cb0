"""The text that a program is given for the puzzle on the screen."""

from functools import partial

from solvers.formats.maze_writer import write_like
from solvers.puzzles import Maze, Puzzle
from tui.files.contents import is_picture
from tui.files.documents import Document
from tui.programs.watching.api import Given


def given_whole(document: Document) -> Given:
    """The file as it is, if that is the text of a map."""
    first = document.cases[0]
    if document.is_scenario or is_picture(document.data):
        return given(document, first, document.problem.format.write([first]).encode())
    return given(document, first, document.data)


def given_alone(document: Document, puzzle: Puzzle) -> Given:
    if len(document.cases) == 1 and puzzle is document.cases[0]:
        return given_whole(document)
    data = in_the_files_form(document, puzzle) or document.problem.format.write([puzzle]).encode()
    return given(document, puzzle, data)


def given_after_the_others(document: Document, case: int) -> Given:
    """With the cases before it, for a program may carry something over from those."""
    text = document.problem.format.write(document.cases[: case + 1])
    return given(document, document.cases[case], text.encode())


def given(document: Document, puzzle: Puzzle, data: bytes) -> Given:
    return Given(data, document.problem, puzzle, partial(in_the_files_form, document))


def in_the_files_form(document: Document, puzzle: Puzzle) -> bytes | None:
    if not isinstance(puzzle, Maze):
        return document.problem.format.write([puzzle]).encode()
    text = write_like(puzzle, document.family) if document.family else None
    return text.encode() if text else None
