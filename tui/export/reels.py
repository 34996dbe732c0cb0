"""The moments of a stop that an export shows."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.model.frame import Frame, frame_of
from tui.model.lecture import Lecture
from tui.model.lesson import Lesson, Stop, worded
from tui.model.lesson_file import stretch_of
from tui.model.scene import Span, Tone
from tui.model.timeline import Job, Stride, finish
from tui.words import say


class Reel(NamedTuple):
    stop: Stop
    lecture: Lecture
    first: int
    last: int

    def rewind(self) -> Job[int]:
        """Record the run again, if the other stops' runs have pushed it out."""
        return self.lecture.place.timeline.reach(self.last)

    def frame(self, step: int) -> Frame:
        place = self.lecture.place
        note, question = worded(self.stop.note), worded(self.stop.question) * (step == self.first)
        banner = (
            Span(note + say("thing.space") * bool(note and question), Tone.GOOD),
            Span(question, Tone.ACCENT),
        )
        frame = frame_of(place, finish(place.timeline.reach(step)))
        return frame._replace(banner=banner if note or question else ())

    def steps(self, stride: Stride, most: int) -> tuple[Sequence[int], bool]:
        """Every stop of the stride; or, and then it says so, an even sample of `most`."""
        timeline, steps = self.lecture.place.timeline, [self.first]
        while steps[-1] < self.last and len(steps) <= most:
            steps.append(min(self.last, finish(timeline.forward(steps[-1], stride))))
        if len(steps) <= most:
            return steps, False
        even = (self.first + (self.last - self.first) * n // (most - 1) for n in range(1, most - 1))
        snapped = {min(self.last, finish(timeline.forward(step - 1, stride))) for step in even}
        return sorted({self.first, *snapped, self.last}), True


def reel_of(lesson: Lesson, stop: Stop) -> Job[Reel]:
    lecture = stop.lecture()
    first, last = yield from stretch_of(lesson, stop, lecture)
    return Reel(stop, lecture, first, (yield from lecture.place.timeline.reach(last)))
