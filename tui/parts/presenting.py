"""Giving a lesson: one key goes through each stop's stretch and on to the next."""

from tui.model.disk import FileError
from tui.model.frame import Frame
from tui.model.lesson import worded
from tui.model.presentation import Presentation
from tui.model.scene import Tone, line
from tui.model.timeline import END, Job
from tui.parts.cursor import CursorMode
from tui.parts.playing import Playing
from tui.parts.predicting import Predicting
from tui.words import say

PLAY_SECONDS = 8  # for a stretch that plays


class Presenting(CursorMode):
    @property
    def shown(self) -> Presentation:
        presentation = self.screen.lecture.presentation
        assert presentation
        return presentation

    @property
    def on_script(self) -> bool:
        return self.screen.lecture.presentation is not None and self.shown.on_script(
            self.screen.step
        )

    def contexts(self) -> list[str]:
        if self.screen.lecture.presentation is None:
            return []
        if self.shown.stretch is None:
            return ["lesson"]
        if not self.on_script:
            return ["off_script"]
        return ["lesson", "off_script"] if self.cursor.holder else ["lesson"]

    def arrived(self) -> None:
        if self.screen.lecture.presentation and self.shown.stretch is None:
            self.screen.seek(self._find_stretch(), self._begin)

    def _find_stretch(self) -> Job[FileError | None]:
        from tui.model.lesson_file import stretch_of

        shown = self.shown
        if self.place.resume_at:
            shown.step = yield from self.place.find_step()
        try:
            shown.stretch = yield from stretch_of(shown.lesson, shown.stop, shown.lecture)
        except FileError as error:
            shown.stretch = 0, 0
            return error
        return None

    def _begin(self, error: FileError | None) -> None:
        shown = self.shown
        first, last = shown.stretch or (0, 0)
        step = max(first, min(shown.step or 0, last))
        self.screen.go(step)
        if error:
            self.screen.flash(str(error), Tone.BAD)
        elif shown.stop.predict:
            predicting = self.screen.part(Predicting)
            predicting.on, question = True, self.place.run.question(step)
            if question and question.ask == step < last:
                predicting.begin(last)

    def moved(self) -> None:
        if self.on_script:
            self.shown.step = self.screen.step

    def advance(self) -> None:
        if self.shown.stretch is None:
            self.arrived()
            return
        screen, (first, last) = self.screen, self.shown.stretch
        predicting, playing = screen.part(Predicting), screen.part(Playing)
        if screen.step >= last:
            self.next_stop()
        elif predicting.on:
            predicting.advance(last)
        elif self.shown.stop.play and not playing.playing:
            playing.play(sweep=max(4, (last - first) / PLAY_SECONDS))
        elif self.shown.stop.play:
            screen.seek(self.place.timeline.reach(last))
        else:
            screen.seek(
                self.place.timeline.forward(screen.step, self.place.stride),
                lambda step: screen.go(min(step, last)),
            )

    def back(self) -> None:
        first, _ = self.shown.stretch or (END, END)
        if self.screen.step <= first:
            self._turn(-1, END)
        else:
            before = self.place.timeline.stop_before(self.screen.step, self.place.stride)
            self.screen.seek(
                self.place.timeline.reach(first if self.shown.stop.play else max(first, before))
            )

    def next_stop(self) -> None:
        self._turn(1)

    def previous_stop(self) -> None:
        self._turn(-1)

    def _turn(self, by: int, step: int | None = None) -> None:
        shown = self.shown
        if 1 <= shown.number + by <= len(shown.lesson.stops):
            shown.go_to(shown.lesson.stops[shown.number + by - 1], step)
            self.app.present(shown.lecture)
        elif by > 0:
            self.screen.flash(say("lesson.over"), Tone.GOOD)

    def return_to_script(self) -> None:
        self.shown.go_to(self.shown.stop, self.shown.step)
        self.app.present(self.shown.lecture)

    def halt_within(self, after: int, until: int) -> int | None:
        if self.on_script and self.shown.stretch and self.shown.stretch[1] <= until:
            return self.shown.stretch[1]
        return None

    def dress(self, frame: Frame) -> Frame:
        if self.screen.lecture.presentation is None:
            return frame
        shown, step = self.shown, self.screen.step
        frame = frame._replace(
            banner=line(worded(shown.stop.note), Tone.GOOD) if shown.stop.note else ()
        )
        if shown.stretch is not None and not self.on_script:
            return frame.in_mode(say("lesson.off_script"))
        asks = shown.stop.question and shown.stretch and step == shown.stretch[0]
        if asks and self.cursor.holder is None and not self.screen.part(Predicting).asking:
            question = self.place.run.question(step)
            hidden = question.scene if question and question.ask == step else frame.scenes[0]
            frame = frame.with_scene(0, hidden)._replace(
                message=line(worded(shown.stop.question), Tone.ACCENT)
            )
        return frame.in_mode(
            say("lesson.stop_of", number=shown.number, count=len(shown.lesson.stops))
        )
