"""The moments of a stop that an export shows."""

from dataclasses import replace
from typing import NamedTuple

from tui.lessons.lesson import Lesson, Stop, worded
from tui.lessons.slides import prepare
from tui.lessons.stretches import as_prepared, clicks_between, stretch_of
from tui.paint.frame import Frame
from tui.paint.scene import Tone, line
from tui.playback.jobs import Job, finish
from tui.playback.positions import describe
from tui.playback.timeline import END
from tui.workspace.code import follower_of
from tui.workspace.frames import frame_of
from tui.workspace.open_file import OpenFile
from tui.workspace.questions import (
    Click,
    answering,
    asking,
    next_question,
    opening_click,
)


class Clip(NamedTuple):
    """Be done with one before making the next, which may push its runs out of memory."""

    stop: Stop
    file: OpenFile
    first: int
    last: int

    def opening(self) -> Job[Click]:
        """It asks even if the answer comes only after the clip."""
        return opening_click(self.file.case.run, self.first, END, self.stop.predict)

    def moments(self, most: int) -> Job[tuple[list[Click], bool]]:
        """Those of a clicker; or, and then it says so, an even sample of `most`."""
        moments = yield from clicks_between(self.stop, self.file, self.first, self.last, most)
        if len(moments) <= most:
            return moments, False
        kept = moments[:2] if moments[0].is_asking else moments[:1]
        start, count, steps = kept[-1].step, most - len(kept), {self.last}
        for n in range(1, count):
            even = start + (self.last - start) * n // count
            steps.add((yield from self.file.case.timeline.forward(even - 1, self.stop.stride)))
        return [*kept, *(Click(step) for step in sorted(steps) if start < step <= self.last)], True

    def asks_at(self, moment: Click) -> bool:
        return moment.is_asking or (moment.step == self.first and bool(self.stop.question))

    def frame(self, moment: Click) -> Frame:
        """As the class sees it."""
        stop, case = self.stop, self.file.case
        step = finish(case.timeline.reach(moment.step))
        frame = frame_of(self.file, step)
        if stop.name:
            frame = frame._replace(title=frame.title._replace(file=stop.title))
        if note := worded(stop.note):
            frame = frame._replace(banner=line(note, Tone.GOOD))
        if step == self.first:
            frame = as_prepared(frame, stop, case, step)
        if moment.question and moment.is_asking:
            frame = asking(frame, moment.question, stop.number)
        elif moment.question:
            frame = answering(frame, moment.question)
        return self._with_code(frame, step) if len(frame.scenes) == 1 else frame

    def _with_code(self, frame: Frame, step: int) -> Frame:
        follower = follower_of(self.file.case)
        if not follower.is_ready(step):
            finish(follower.reach(step))
        return frame.with_scene(0, follower.shown_in(frame.scenes[0], step))


def clip_of(lesson: Lesson, stop: Stop) -> Job[Clip]:
    yield from prepare(stop)
    file = stop.start(lesson.runs)
    first, last = yield from stretch_of(lesson, stop, file.case.timeline)
    last = yield from file.case.timeline.reach(last)
    if stop.compared_with is None:
        yield from follower_of(file.case).reach(last)
    return Clip(stop, file, first, last)


def with_its_end(lesson: Lesson, stop: Stop) -> Job[Stop]:
    """For a stop that is exported alone, and so has no next stop to lead up to."""
    clip = yield from clip_of(lesson, stop)
    return replace(stop, until=describe(clip.file.case.timeline, clip.last))


def at_its_question(lesson: Lesson, stop: Stop) -> Job[Stop]:
    """For a picture of a predict stop, which may start some steps before it asks."""
    if not stop.predict or stop.question:
        return stop
    case = stop.start(lesson.runs).case
    first, last = yield from stretch_of(lesson, stop, case.timeline)
    question = yield from next_question(case.run, first, last)
    return replace(stop, at=describe(case.timeline, question.ask)) if question else stop
