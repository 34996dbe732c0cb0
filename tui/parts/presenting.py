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

    def _find_stretch(self) -> Job[int | FileError]:
        from tui.model.lesson_file import stretch_of

        shown = self.shown
        if self.place.resume_at:
            shown.step = yield from self.place.find_step()
        try:
            first, last = yield from stretch_of(shown.lesson, shown.stop, shown.lecture)
        except FileError as error:
            shown.stretch = 0, 0
            return error
        step = yield from self.place.timeline.reach(max(first, min(shown.step or 0, last)))
        shown.stretch = first, last
        return step

    def _begin(self, found: int | FileError) -> None:
        if isinstance(found, FileError):
            self.screen.go(0)
            self.screen.flash(str(found), Tone.BAD)
            return
        self.screen.go(found)
        question = self.place.run.question(found) if self.shown.stop.predict else None
        if question and question.ask == found < self._stretch[1]:
            self.screen.part(Predicting).begin(self._stretch[1])

    @property
    def _stretch(self) -> tuple[int, int]:
        first, last = self.shown.stretch or (0, 0)
        timeline = self.place.timeline
        return first, min(last, timeline.length) if timeline.complete else last

    def moved(self) -> None:
        if self.on_script:
            self.shown.step = self.screen.step

    def advance(self) -> None:
        screen, timeline, (first, last) = self.screen, self.place.timeline, self._stretch
        if self.shown.stretch is None:
            self.arrived()
        elif screen.step >= last:
            self.next_stop()
        elif self.place.quiz.on:
            screen.part(Predicting).advance(last)
        elif self.shown.stop.play and screen.part(Playing).playing:
            screen.seek(timeline.reach(last))
        elif self.shown.stop.play and screen.step == first:
            self.play()
        else:
            job = timeline.forward(screen.step, self.place.stride)
            screen.seek(job, lambda step: screen.go(min(step, last)))

    def play(self) -> None:
        self.place.timeline.record_a_little()  # for a true length to pace it by
        first, last = self._stretch
        steps = min(last, self.place.timeline.extent) - first
        sweep = max(4, steps / PLAY_SECONDS) if self.shown.stop.play else None
        self.screen.part(Playing).play(sweep)

    def back(self) -> None:
        step, timeline, (first, last) = self.screen.step, self.place.timeline, self._stretch
        if self.shown.stretch is None or step <= first:
            self._turn(-1, END)
        elif self.shown.stop.play and step == last:
            self.screen.seek(timeline.reach(first))
        else:
            self.screen.seek(
                timeline.reach(max(first, timeline.stop_before(step, self.place.stride)))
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
