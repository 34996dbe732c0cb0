"""The moments of a stop that an export shows."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.lessons.lesson import Lesson, Stop, worded
from tui.lessons.stretches import stretch_of
from tui.paint.frame import Frame
from tui.paint.scene import Span, Tone
from tui.paint.text import joined
from tui.playback.jobs import Job, finish
from tui.playback.timeline import Stride
from tui.words import SPACE
from tui.workspace.code import follower_of
from tui.workspace.frames import frame_of
from tui.workspace.open_file import OpenFile


class Clip(NamedTuple):
    stop: Stop
    file: OpenFile
    first: int
    last: int

    def record(self) -> Job[int]:
        """Again, if the other stops' runs have pushed this one out."""
        last = yield from self.file.case.timeline.reach(self.last)
        if self.stop.compared_with is None:
            yield from follower_of(self.file.case).reach(last)
        return last

    def frame(self, step: int) -> Frame:
        note = Span(worded(self.stop.note), Tone.GOOD)
        question = Span(worded(self.stop.question) if step == self.first else "", Tone.ACCENT)
        banner = joined([(span,) for span in (note, question) if span.text], Span(SPACE.text))
        step = finish(self.file.case.timeline.reach(step))
        frame = frame_of(self.file, step)
        if len(frame.scenes) == 1:
            follower = follower_of(self.file.case)
            if not follower.is_ready(step):
                finish(follower.reach(step))
            frame = frame.with_scene(0, follower.shown_in(frame.scenes[0], step))
        return frame._replace(banner=banner)

    def steps(self, stride: Stride, most: int) -> tuple[Sequence[int], bool]:
        """Every stop of the stride; or, and then it says so, an even sample of `most`."""
        timeline, steps = self.file.case.timeline, [self.first]
        while steps[-1] < self.last and len(steps) <= most:
            steps.append(min(self.last, finish(timeline.forward(steps[-1], stride))))
        if len(steps) <= most:
            return steps, False
        even = (self.first + (self.last - self.first) * n // (most - 1) for n in range(1, most - 1))
        snapped = {min(self.last, finish(timeline.forward(step - 1, stride))) for step in even}
        return sorted({self.first, *snapped, self.last}), True


def clip_of(lesson: Lesson, stop: Stop) -> Job[Clip]:
    file = stop.open()
    first, last = yield from stretch_of(lesson, stop, file.case.timeline)
    clip = Clip(stop, file, first, last)
    return clip._replace(last=(yield from clip.record()))
