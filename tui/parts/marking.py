"""Marking moments as the stops of a lesson, and saving them."""

import os

from tui.model.lesson import Lesson, Stop
from tui.model.presentation import Presentation
from tui.model.scene import Tone
from tui.parts.part import Part
from tui.words import say


class Marking(Part):
    @property
    def lesson(self) -> Lesson:
        return self.app.desk.lesson_for(self.screen.lecture)

    def mark(self) -> None:
        self.screen.halt()
        self.app.dialogs.ask(say("lesson.ask_note"), self._add, str.strip)

    def _add(self, note: str) -> None:
        lecture, lesson = self.screen.lecture, self.lesson
        number = lecture.presentation.number if lecture.presentation else len(lesson.stops)
        lesson.stops.insert(number, Stop.here(lecture, self.screen.step, note))
        lesson.unsaved = True
        self.screen.flash(say("lesson.marked", number=number + 1), Tone.GOOD)

    def stops(self) -> None:
        from tui.dialogs.stops import Stops

        if not self.lesson.stops:
            self.screen.flash(say("lesson.none_marked"))
            return
        shown = self.screen.lecture.presentation
        self.app.push(Stops(self.lesson, shown.stop if shown else None, self._visit, self.save))

    def _visit(self, stop: Stop) -> None:
        shown = self.screen.lecture.presentation or Presentation(self.lesson)
        shown.go_to(stop)
        self.app.present(shown.lecture)

    def save(self) -> None:
        from tui.model import lesson_file
        from tui.model.catalogue import is_bundled

        lesson = self.lesson
        if not lesson.stops:
            self.screen.flash(say("lesson.none_marked"))
            return

        def write(path: str) -> None:
            lesson_file.save(lesson, path)
            self.app.desk.settings.opened(os.path.abspath(path))
            self.screen.flash(say("file.saved", path=path), Tone.GOOD)

        own = lesson.path if lesson.path and not is_bundled(lesson.path) else "lesson.toml"
        self.app.dialogs.ask_path(
            say("file.save_lesson"),
            own,
            write,
            source=(lesson.path, lesson.fingerprint),
            endings=(".toml",),
        )
