"""Writing an edited file back."""

import os
from typing import NamedTuple

from solvers.formats.maze_writer import write_like
from solvers.formats.source import LEGEND_LINE
from solvers.puzzles import Maze, Puzzle
from tui.files import readings
from tui.files.bundled import is_ours, new_place, write_unless_bundled
from tui.files.documents import from_bytes
from tui.files.errors import FileError
from tui.files.kinds import PICTURE_ENDINGS, ending_of
from tui.files.mazes import has_diagonals
from tui.files.options import Options
from tui.files.paths import absolute
from tui.words import errors, formats, sentences
from tui.words import files as words
from tui.workspace.open_file import OpenFile

NOT_TEXT = {*PICTURE_ENDINGS, ".pbm", ".pgm", ".ppm", ".json"}


class Draft(NamedTuple):
    text: str
    cases: dict[int, Puzzle]  # the puzzles that it holds, by their case
    remark: str = ""  # what the user must know before it is written


def draft_of(file: OpenFile) -> Draft:
    edit = file.case.latest_edit
    if isinstance(edit, Maze):
        return maze_draft(file, edit)
    cases = dict(enumerate(file.document.cases))
    cases |= {index: case.latest_edit for index, case in file.visited.items()}
    return Draft(file.document.problem.format.write(list(cases.values())), cases)


def maze_draft(file: OpenFile, maze: Maze) -> Draft:
    """One maze, in its own dialect if that can hold it."""
    document = file.document
    cases: dict[int, Puzzle] = {file.index: maze}
    remark = words.NEEDS_DIAGONAL() if maze.diagonal else ""
    if document.family:
        for form in without_our_ends(file, maze), maze:
            if text := write_like(form, document.family):
                if text.startswith(LEGEND_LINE):
                    remark = sentences(formats.WITH_LEGEND_LINE(), remark)
                return Draft(text, cases, remark)
    if document.is_read_only:
        remark = sentences(formats.SAVED_AS_TEXT(), remark)
    elif family := document.read_as():
        remark = sentences(words.OTHER_DIALECT(family=family), remark)
    return Draft(document.problem.format.write([maze]), cases, remark)


def without_our_ends(file: OpenFile, maze: Maze) -> Maze:
    """A start or a goal that the app chose, and nobody has moved, is not the file's."""
    on_file, opened = file.document.cases[file.index], file.case.original
    assert isinstance(on_file, Maze) and isinstance(opened, Maze)
    if (maze.starts, maze.goals) == (opened.starts, opened.goals):
        return maze._replace(
            start=on_file.start, other_starts=on_file.other_starts, goals=on_file.goals
        )
    return maze


def suggested_path(file: OpenFile, draft: Draft) -> str:
    """The file itself, unless it may not or cannot hold the draft."""
    document = file.document
    stem = os.path.splitext(os.path.basename(document.name))[0]
    if document.path is None or is_ours(document.path):
        return new_place(document.name, ".txt")
    if document.is_read_only:
        ending = "-edited.txt" if ending_of(document.path) == ".txt" else ".txt"
        return os.path.splitext(document.path)[0] + ending
    if len(draft.cases) < len(document.cases) or document.is_scenario:
        return os.path.join(os.path.dirname(document.path), f"{stem}-{file.index + 1}.txt")
    return document.name if absolute(document.name) == document.path else document.path


def save(file: OpenFile, draft: Draft, path: str) -> None:
    data, diagonal = draft.text.encode(), has_diagonals(draft.cases[file.index])
    if ending_of(path) in NOT_TEXT:
        name = os.path.splitext(os.path.basename(path))[0] + ".txt"
        raise FileError(path, errors.NOT_FOR_TEXT(name=name))
    options = Options(file.document.problem.name, diagonal=diagonal)
    written = from_bytes(data, path, options, absolute(path))
    write_unless_bundled(path, data)
    readings.forget(path)
    file.mark_saved(written, draft.cases)
