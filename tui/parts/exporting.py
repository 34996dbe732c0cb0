"""Exporting what is on the screen."""

import os

from tui.model.lesson import Lesson, Stop
from tui.model.positions import START, THE_END
from tui.model.scene import Tone
from tui.model.timeline import Job
from tui.parts.part import Part
from tui.words import say


class Exporting(Part):
    def export(self) -> None:
        from tui.export import FORMATS

        self.screen.halt()
        stem = os.path.splitext(os.path.basename(self.screen.lecture.document.name))[0]
        self.app.dialogs.ask_path(
            say("file.export_to"),
            f"{stem}.png",
            self._write,
            say("file.export_formats"),
            endings=FORMATS,
        )

    def _write(self, path: str) -> None:
        from tui.export import STILLS, Request, export

        lecture, still = self.screen.lecture, path.lower().endswith(STILLS)
        stop = Stop.here(lecture, self.screen.step)
        if not still:
            stop.at, stop.until = START, THE_END
        whole = lecture.presentation and path.lower().endswith(".html")
        lesson = lecture.presentation.lesson if lecture.presentation and whole else Lesson([stop])
        settings = self.app.desk.settings

        def progress(done: int, total: int) -> None:
            self.screen.flash(say("file.exporting", done=done, total=total))

        request = Request(
            lesson, path, self.app.theme_name, min(settings.speed or 30, 30), progress=progress
        )

        def job() -> Job[tuple[str, int]]:
            return (yield from export(request)), (yield from self.place.find_step())

        self.screen.seek(job(), lambda done: self.screen.flash(done[0], Tone.GOOD))
