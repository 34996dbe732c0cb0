"""Everything that is open: lectures, lessons, and the place to resume at."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from tui.model.catalogue import is_bundled
from tui.model.disk import FileError, refuse_devices, write_atomically
from tui.model.documents import AS_IT_IS, Options, is_lesson, load
from tui.model.lecture import Lecture
from tui.model.lesson import Lesson
from tui.model.place import ORIGINAL
from tui.model.positions import describe
from tui.model.presentation import Presentation
from tui.model.settings import Settings, folder
from tui.model.timeline import Stride
from tui.words import say


class Resume(NamedTuple):
    """Where the lecturer was, as the settings keep it."""

    path: str
    title: str
    at: str
    case: int = 1
    algorithm: str | None = None
    compare: str | None = None
    stride: str = "fine"
    stop: int = 1
    options: Any = None


class Desk:
    def __init__(self) -> None:
        self.settings = Settings()
        self.lectures: list[Lecture] = []  # the latest last; a lesson by the stop last shown
        self.marks = Lesson()  # the stops marked outside any lesson

    def open(self, path: str, options: Options = AS_IT_IS) -> Lecture:
        """A file that is open already, and has not changed, keeps its place."""
        refuse_devices(path)
        if is_lesson(path):
            from tui.model import lesson_file

            lesson = lesson_file.load_lesson(path)
            stamp, fresh = (lesson.path, lesson.fingerprint), Presentation(lesson).lecture
        else:
            document = load(path, options)
            stamp, fresh = (document.path, document.fingerprint), Lecture(document)
        return next((other for other in self.lectures if stamp_of(other) == stamp), fresh)

    def put_on_top(self, lecture: Lecture) -> None:
        same = [
            other
            for other in self.lectures
            if other is lecture
            or (other.presentation and other.presentation is lecture.presentation)
        ]
        self.lectures = [*(other for other in self.lectures if other not in same), lecture]
        path, _ = stamp_of(lecture)
        if path and not same and not is_bundled(path):
            self.settings.opened(path)

    def lesson_for(self, lecture: Lecture) -> Lesson:
        return lecture.presentation.lesson if lecture.presentation else self.marks

    def unsaved(self) -> list[str]:
        names = [say("file.marked_stops")] if self.marks.unsaved and self.marks.stops else []
        for top in self.lectures:
            shown = top.presentation
            names += [
                lecture.title
                for lecture in (shown.lectures.values() if shown else [top])
                if lecture.unsaved
            ]
            names += (
                [os.path.basename(shown.lesson.path or "")]
                if shown and shown.lesson.unsaved and shown.lesson is not self.marks
                else []
            )
        return names

    def remember(self) -> None:
        """Keep the latest place for the next start, and a copy of its map if that has no file."""
        if not self.lectures:
            return
        lecture = self.lectures[-1]
        place, shown, (path, _) = lecture.place, lecture.presentation, stamp_of(lecture)
        options, case = lecture.document.options, lecture.case + 1
        timeline = place.timeline
        at = describe(timeline, min(place.step, timeline.length))
        if path is None:
            from tui.model.saving import as_text

            path, case = os.path.join(folder(), "last-map.txt"), 1
            options = Options(place.problem, diagonal=getattr(place.puzzle, "diagonal", False))
            with suppress(FileError, OSError):
                os.makedirs(folder(), exist_ok=True)
                write_atomically(path, as_text(place.problem, [place.puzzle]).encode())
        title = os.path.basename(path) if shown else lecture.title
        rival = None if place.rival == ORIGINAL else place.rival
        resume = Resume(
            path,
            title,
            at,
            case,
            place.algorithm,
            rival,
            place.stride,
            shown.number if shown else 1,
            options._asdict(),
        )
        self.settings.update(resume=resume._asdict())

    def remembered(self) -> Resume | None:
        with suppress(TypeError, ValueError):
            resume = Resume(**self.settings.resume)
            texts, numbers = (resume.path, resume.title, resume.at), (resume.case, resume.stop)
            if (
                {*map(type, texts)} == {str}
                and {*map(type, numbers)} == {int}
                and os.path.isfile(resume.path)
            ):
                return resume
        return None

    def resume(self, resume: Resume) -> Lecture:
        """The lecture as it was."""
        try:
            options = Options(**resume.options)
            start, goal = (
                (int(cell[0]), int(cell[1])) if cell else None
                for cell in (options.start, options.goal)
            )
            lecture = self.open(resume.path, options._replace(start=start, goal=goal))
            stride = Stride(resume.stride)
        except (TypeError, ValueError, LookupError, AttributeError):  # damaged settings
            return self.open(resume.path)
        if shown := lecture.presentation:
            shown.go_to(shown.lesson.stops[max(0, min(resume.stop, len(shown.lesson.stops)) - 1)])
            shown.lecture.place.resume_at = resume.at
            return shown.lecture
        lecture.case = max(0, min(resume.case, len(lecture.document.cases)) - 1)
        place = lecture.place
        place.algorithm = (
            resume.algorithm
            if resume.algorithm and resume.algorithm in place.subject.choices
            else place.algorithm
        )
        place.rival, place.stride = (
            resume.compare if resume.compare in place.subject.choices else None,
            stride,
        )
        place.resume_at = resume.at
        return lecture


def stamp_of(lecture: Lecture) -> tuple[str | None, int]:
    source = lecture.presentation.lesson if lecture.presentation else lecture.document
    return source.path, source.fingerprint
