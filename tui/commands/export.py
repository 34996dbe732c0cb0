"""`gridviz export`: a map or a lesson as a picture, an animation or a web page."""

import os
import sys
from argparse import Namespace
from dataclasses import replace

from rich.console import Console
from rich.progress import Progress

from tui.commands import read_document, refuse_map_flags, warn
from tui.export import FORMATS, STILLS, Request, export
from tui.model import lesson_file
from tui.model.disk import FileError
from tui.model.documents import is_lesson
from tui.model.lecture import Lecture
from tui.model.lesson import Lesson, Stop
from tui.model.positions import START, THE_END, PositionError, describe, locate
from tui.model.timeline import Stride, finish
from tui.words import say


def run(arguments: Namespace) -> int:
    path = arguments.output
    if not path.lower().endswith(FORMATS):
        raise FileError(path, say("export.unknown_format", endings=list(FORMATS)))
    if os.path.lexists(path) and not arguments.force:
        raise FileError(path, say("error.exists"))
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise FileError(path, say("export.no_folder"))
    still = path.lower().endswith(STILLS)
    lesson = (
        from_lesson(arguments, still) if is_lesson(arguments.file) else from_map(arguments, still)
    )
    for stop in lesson.stops:
        stop.stride = Stride(arguments.stride or stop.stride)
    if arguments.at:
        try:
            finish(locate(lesson.stops[0].lecture().place.timeline, arguments.at))
        except PositionError as error:
            raise FileError(arguments.file, f"--at: {error.args[0]}") from None
        lesson.stops[0].at = arguments.at
    with Progress(console=Console(stderr=True), disable=still) as bar:
        task = bar.add_task(say("export.drawing"), total=None)
        request = Request(
            lesson, path, arguments.theme or "light", arguments.speed,
            lambda done, total: bar.update(task, completed=done, total=total),
        )  # fmt: skip
        said = finish(export(request))
    print(said, file=sys.stderr)
    return 0


def from_map(arguments: Namespace, still: bool) -> Lesson:
    document = read_document(arguments)
    warn(document)
    case = document.case_index(1 if arguments.case is None else arguments.case)
    for name in arguments.algorithm, arguments.compare:
        Lecture(document, case).choose(name)
    at = THE_END if still else START
    return Lesson(
        [Stop(document, case, arguments.algorithm, arguments.compare, at=at, until=THE_END)]
    )


def from_lesson(arguments: Namespace, still: bool) -> Lesson:
    refuse_map_flags(arguments)
    lesson = lesson_file.load_lesson(arguments.file)
    if arguments.stop is None and not still and not arguments.at:
        return lesson
    number, count = 1 if arguments.stop is None else arguments.stop, len(lesson.stops)
    if not 1 <= number <= count:
        raise FileError(arguments.file, say("export.no_such_stop", stop=number, count=count))
    stop = lesson.stops[number - 1]
    if not still:
        lecture = stop.lecture()
        _, last = finish(lesson_file.stretch_of(lesson, stop, lecture))
        timeline = lecture.place.timeline
        stop = replace(stop, until=describe(timeline, finish(timeline.reach(last))))
    return replace(lesson, stops=[stop])
