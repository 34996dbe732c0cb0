"""Writing an edited lecture back to a file."""

import os
from typing import Any, NamedTuple

from tui.model.catalogue import is_bundled
from tui.model.disk import FileError, read_file, write_atomically
from tui.model.documents import Options, from_bytes
from tui.model.lecture import Lecture
from tui.model.problems import text_format
from tui.words import say


class Draft(NamedTuple):
    text: str
    cases: dict[int, Any]  # the puzzles that it holds, by their case
    remark: str = ""  # what the user must know before it is written
    legend: str | None = None


def as_text(problem: str, cases: list[Any]) -> str:
    if problem == "maze":
        from solvers.formats.maze_writer import write

        return write(cases)
    text: str = text_format(problem).write(cases)
    return text


def draft_of(lecture: Lecture) -> Draft:
    document = lecture.document
    if document.problem == "maze":
        return maze_draft(lecture)
    edits = {case: place.latest_edit for case, place in lecture.places.items()}
    cases = dict(enumerate(document.cases)) | edits
    return Draft(as_text(document.problem, list(cases.values())), cases)


def maze_draft(lecture: Lecture) -> Draft:
    from solvers.formats.maze_writer import write_like

    document, place = lecture.document, lecture.place
    maze, on_file = place.latest_edit, document.cases[lecture.case]
    remarks = [say("file.needs_diagonal")] if maze.diagonal else []
    cases = {lecture.case: maze}
    if document.family:
        forms = [maze]
        if (maze.start, maze.goals) == (place.original.start, place.original.goals) and place.notes:
            forms.insert(
                0, maze._replace(start=on_file.start, goals=on_file.goals)
            )  # ours, not the file's
        for form in forms:
            if text := write_like(form, document.family):
                return Draft(text, cases, " ".join(remarks), document.options.legend)
    if document.read_as():
        remarks.insert(0, say("file.other_dialect", family=document.read_as()))
    return Draft(as_text("maze", [maze]), cases, " ".join(remarks))


def suggested_path(lecture: Lecture, draft: Draft) -> str:
    """The file itself, unless it may not or cannot hold the draft."""
    document = lecture.document
    stem = os.path.splitext(os.path.basename(document.name))[0]
    if document.path is None or is_bundled(document.path):
        return f"{stem}.txt"
    if len(draft.cases) < len(document.cases) or document.is_scenario:
        return os.path.join(os.path.dirname(document.path), f"{stem}-{lecture.case + 1}.txt")
    return document.name if os.path.abspath(document.name) == document.path else document.path


def changed_on_disk(path: str, own_path: str | None, fingerprint: int) -> bool:
    if own_path is None or os.path.realpath(path) != os.path.realpath(own_path):
        return False
    try:
        return hash(read_file(path)) != fingerprint
    except FileError:
        return True


def write(path: str, data: bytes) -> None:
    if is_bundled(path):
        raise FileError(path, say("error.bundled"))
    write_atomically(path, data)


def save(lecture: Lecture, draft: Draft, path: str) -> None:
    document, data = lecture.document, draft.text.encode()
    options = Options(
        document.problem,
        draft.legend,
        draft.cases[lecture.case].diagonal if document.problem == "maze" else False,
    )
    written = from_bytes(data, path, options, os.path.abspath(path))
    write(path, data)
    for case, puzzle in draft.cases.items():
        if case in lecture.places:
            lecture.places[case].saved = puzzle
    if len(written.cases) == len(document.cases):
        lecture.document = written
