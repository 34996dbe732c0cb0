"""The moments that a clicker goes through in one stop. The last click leaves it."""

from typing import NamedTuple

from tui.lessons.lesson import Lesson, Stop
from tui.lessons.stretches import stretch_of
from tui.playback.jobs import Job
from tui.playback.timeline import Stride
from tui.problems.presenter import Question
from tui.problems.run import Run
from tui.workspace.open_file import OpenFile

MOST_COUNTED = 1000  # clicks


class Moment(NamedTuple):
    step: int
    question: Question | None = None  # it is being asked, or at its `reveal` answered

    @property
    def is_asking(self) -> bool:
        return self.question is not None and self.step == self.question.ask


def clicks_of(lesson: Lesson, stop: Stop) -> Job[int]:
    """Or one more than MOST_COUNTED."""
    if stop.is_text:
        return 1
    file = stop.open()
    first, last = yield from stretch_of(lesson, stop, file.case.timeline)
    if stop.play and not stop.predict:
        return 1 if (yield from file.case.timeline.reach(min(first + 1, last))) == first else 2
    return len((yield from moments_of(stop, file, first, last, MOST_COUNTED)))


def moments_of(stop: Stop, file: OpenFile, first: int, last: int, most: int) -> Job[list[Moment]]:
    """Stride by stride, even where the stop plays. It stops at one more than `most`."""
    timeline, run = file.case.timeline, file.case.run
    opening = (yield from next_question(run, first, last)) if stop.predict else None
    moments = [Moment(first, opening if opening and opening.ask == first else None)]
    while len(moments) <= most:
        here = moments[-1]
        if here.question and here.is_asking:
            yield from timeline.reach(here.question.reveal)
            moments.append(Moment(here.question.reveal, here.question))
            continue
        if here.step >= last or timeline.is_over(here.step):
            break
        question = (yield from next_question(run, here.step, last)) if stop.predict else None
        if question and (question.ask == here.step or stop.stride != Stride.FINE):
            yield from timeline.reach(question.ask)
            moments.append(Moment(question.ask, question))
        else:
            following = yield from timeline.forward(here.step, stop.stride)
            moments.append(Moment(min(following, last)))
        yield
    return moments


def next_question(run: Run, step: int, last: int) -> Job[Question | None]:
    """The first from `step` on, unless it is answered only after `last`."""
    while (question := run.presenter.question(step)) is None and not run.timeline.complete:
        run.timeline.record()
        yield
    return question if question and question.reveal <= last else None
