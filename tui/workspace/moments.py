"""Where the step key goes next: by a stride, to a question, or to its answer."""

from typing import NamedTuple

from solvers.puzzles import Puzzle
from tui.playback.jobs import Job
from tui.playback.timeline import Stride
from tui.problems.presenter import Question
from tui.problems.run import Run
from tui.workspace.open_case import OpenCase


class Moment(NamedTuple):
    step: int
    question: Question | None = None  # it is being asked, or at its `reveal` answered

    @property
    def is_asking(self) -> bool:
        return self.question is not None and self.step == self.question.ask


def next_question(run: Run, step: int, last: int) -> Job[Question | None]:
    """The first from `step` on, unless it is answered only after `last`."""
    while (question := run.presenter.question(step)) is None and not run.timeline.complete:
        run.timeline.record()
        yield
    return question if question and question.reveal <= last else None


def moment_after(
    here: Moment, case: OpenCase[Puzzle], stride: Stride, last: int, predict: bool
) -> Job[Moment]:
    """To `predict` is to go straight to the next question; in the fine stride, step by step."""
    timeline = case.timeline
    if here.question and here.is_asking:
        return Moment((yield from timeline.reach(here.question.reveal)), here.question)
    question = (yield from next_question(case.run, here.step, last)) if predict else None
    if question and (question.ask == here.step or stride != Stride.FINE):
        return Moment((yield from timeline.reach(question.ask)), question)
    return Moment(min((yield from timeline.forward(here.step, stride)), last))


def opening_moment(run: Run, step: int, last: int, predict: bool) -> Job[Moment]:
    """With its question, if one is due at `step`."""
    question = (yield from next_question(run, step, last)) if predict else None
    return Moment(step, question if question and question.ask == step else None)
