"""Positions by meaning, such as "wave 3" or "cell 2,1 is expanded", to steps and back.

Lessons store these, so that they keep their places if steps are ever counted differently.
"""

import re
from itertools import islice
from typing import NamedTuple

from tui.model.pair import Pair
from tui.model.run import Run
from tui.model.timeline import END, Job, Timeline
from tui.words import say

START, THE_END = "the start", "the end"
RIGHT = "on the right, "  # in a comparison, once the left run is over
CELL = r"cell \(?(-?\d{1,9}), ?(-?\d{1,9})\)? (.+?)(?:, time ([1-9]\d{0,8}))?"


class PositionError(ValueError):
    """Its arguments are the message and the position."""


def describe(timeline: Run | Pair, step: int) -> str:
    if step == 0:
        return START
    if timeline.complete and step == timeline.length:
        return THE_END
    if isinstance(timeline, Pair):
        if timeline.left.is_over(step):
            return RIGHT + describe(timeline.right, step)
        return describe(timeline.left, step)
    run, phase = timeline, timeline.phase_at(step)
    named = f"{run.phase_word} {phase + run.first_phase}"
    if phase < len(run.phase_ends) and run.phase_ends[phase] == step:
        return named
    if cell := run.subject(step):
        times: dict[str, int] = {}
        for at, verb in run.moments(cell):
            times[verb] = times.get(verb, 0) + 1
            if at == step:
                return f"cell {cell[0]},{cell[1]} {verb}" + f", time {times[verb]}" * (
                    times[verb] > 1
                )
    return f"{named} begins"


def locate(timeline: Run | Pair, position: str) -> Job[int]:
    text = " ".join(position.lower().split())
    if text in (START, "start"):
        return 0
    if text in (THE_END, "end"):
        return (yield from timeline.reach(END))
    if isinstance(timeline, Pair):
        side = timeline.right if text.startswith(RIGHT) else timeline.left
        return (yield from timeline.reach((yield from locate(side, text.removeprefix(RIGHT)))))
    run, step = timeline, None
    if found := re.fullmatch(rf"(?:phase|{run.phase_word}) (\d{{1,9}})( begins)?", text):
        if span := (yield from run.phase_span(int(found[1]) - run.first_phase)):
            step = span[0] + 1 if found[2] else span[1]
    elif found := re.fullmatch(CELL, text):
        step = yield from find_moment(
            run, (int(found[1]), int(found[2])), found[3], int(found[4] or 1)
        )
    else:
        raise PositionError(
            say(
                "error.no_position",
                text=position,
                phase=run.phase_word,
                example=run.example_position,
            ),
            position,
        )
    if step is None:
        raise PositionError(say("error.never_happens", text=position), position)
    return step


def find_moment(run: Run, cell: tuple[int, int], verb: str, time: int) -> Job[int | None]:
    while True:
        steps = (step for step, said in run.moments(cell) if said == verb)
        step = next(islice(steps, time - 1, None), None)
        if step is not None or run.complete:
            return step
        yield from run.reach(2 * run.length + 1)


class Whereabouts(NamedTuple):
    """A rough position, which has a near match in any run: for after an edit."""

    phase: int
    offset: int  # steps into the phase; END for its last

    @classmethod
    def of(cls, timeline: Timeline, step: int) -> "Whereabouts":
        if step and timeline.complete and step == timeline.length:
            return cls(END, 0)
        phase, ends = timeline.phase_at(step), timeline.phase_ends
        if phase < len(ends) and step == ends[phase]:
            return cls(phase, END)
        return cls(phase, step - (ends[phase - 1] if phase else 0))

    def find(self, timeline: Timeline) -> Job[int]:
        span = yield from timeline.phase_span(self.phase)
        return (
            yield from timeline.reach(
                min(span[0] + self.offset, span[1]) if span else END if self != (0, 0) else 0
            )
        )
