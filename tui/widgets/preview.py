"""A small picture of a file before it is opened, or its error."""

import os
from functools import lru_cache

from solvers.puzzles import size_of
from tui.model.disk import FileError
from tui.model.documents import is_lesson, load
from tui.model.lecture import Lecture
from tui.model.scene import Line, Picture, Tone, line
from tui.paint import grid
from tui.paint.camera import Camera
from tui.paint.look import Row
from tui.paint.text import centred, fit, wrap
from tui.widgets.canvas import Canvas
from tui.words import language, say

LARGEST = 1_200_000  # bytes: reading more would hold up the keys


class Preview(Canvas):
    path: str | None = None

    def show(self, path: str | None) -> None:
        self.path = path
        self.repaint()

    def paint(self, width: int, height: int) -> list[Row]:
        try:
            if not self.path or not os.path.isfile(self.path):
                return []
            status = os.stat(self.path)
        except OSError:
            return []
        picture, caption = glimpse(self.path, status.st_size, status.st_mtime_ns, language())
        lines = wrap(caption, width)
        if picture is None:
            return [self.look.row(fit(part, width)) for part in lines]
        view = Camera().view(picture, width, max(1, height - len(lines)), self.look.plain)
        rows = grid.paint(picture, view, self.look)
        return [*rows, *(self.look.row(centred(part, width)) for part in lines)]


@lru_cache(4)
def glimpse(path: str, size: int, changed: int, language: str) -> tuple[Picture | None, Line]:
    """The last two arguments only tell the cache when to look again."""
    if size > LARGEST:
        return None, line(say("file.no_preview"), Tone.MUTED)
    try:
        if is_lesson(path):
            from tui.model import lesson_file

            stops = lesson_file.read(path).stops
            lecture, caption = stops[0].lecture(), say("file.lesson_of", count=len(stops))
        else:
            lecture = Lecture(document := load(path))
            rows, columns = size_of(document.cases[0].rows)
            kind = document.read_as() or document.problem
            caption = say(
                "file.glimpse", kind=kind, rows=rows, columns=columns, count=len(document.cases)
            )
    except FileError as error:
        return None, line(
            f"{os.path.basename(path)}:{error.line}:{error.column}: {error.message}", Tone.BAD
        )
    place = lecture.place
    return place.subject.run(place.puzzle, place.algorithm).scene(0).picture, line(
        caption, Tone.MUTED
    )
