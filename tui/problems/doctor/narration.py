"""The doctor's steps in sentences, and the line of pseudo-code that each belongs to."""

from solvers.doctor import Blocked, Event, Found, Slid, Swept, Turned
from solvers.puzzles import COMPASS, Answer, Cell
from tui.playback.timeline import Stride
from tui.problems.doctor import words
from tui.problems.doctor.timeline import SweepTimeline


def code_tag(event: Event) -> str:
    match event:
        case Turned():
            return "turned"
        case Found():
            return "from"
        case Slid():
            return "slid"
        case Blocked():
            return "blocked"
        case _:
            return "swept"


def narrate(timeline: SweepTimeline, step: int, event: Event, stride: Stride) -> str:
    recording, leg = timeline.recording, timeline.phase_at(step)
    details = {"way": words.WAYS[recording.directions[leg]](), "number": leg + 1}
    old = recording.history[leg]
    match event:
        case Turned() if leg in recording.stays:
            return words.TURNED_STAYING(**details)
        case Turned():
            phrase = words.TURNED if old else words.TURNED_IN_VAIN
            return phrase(count=old.bit_count(), **details)
        case Swept(positions=count) if leg in recording.stays:
            return words.SWEPT_STAYING(count=count, **details)
        case Swept(positions=count):
            phrase = words.SWEPT if count else words.SWEPT_EMPTY
            return phrase(count=count, before=old.bit_count(), **details)
        case Slid(cell) | Blocked(cell) if (
            stride == Stride.MIDDLE and step == recording.line_span(step)[1]
        ):
            return sum_up_line(timeline, step, cell)
        case Slid(cell, ahead):
            phrase = words.SLID if recording.roads.holds(old, cell) else words.SLID_ON
            return phrase(cell=cell, ahead=ahead, **details)
        case Blocked(cell, ahead, reason):
            phrase = words.OUTSIDE if reason == "outside" else words.WALL
            return phrase(cell=cell, ahead=ahead, **details)
        case _:
            raise ValueError(event)


def sum_up_line(timeline: SweepTimeline, step: int, cell: Cell) -> str:
    recording = timeline.recording
    direction = recording.directions[timeline.phase_at(step)]
    before, _ = recording.line_span(step)
    count = recording.found(step).bit_count() - recording.found(before).bit_count()
    down, _ = COMPASS[direction]
    if down:
        return words.COLUMN_SWEPT(line=cell[1], count=count, way=words.WAYS[direction]())
    return words.ROW_SWEPT(line=cell[0], count=count, way=words.WAYS[direction]())


def ending(timeline: SweepTimeline, answer: Answer) -> str:
    recording = timeline.recording
    if 0 in recording.stays:
        return words.FOUND_STAYING(count=answer.value)
    if answer.route:
        return words.FOUND(count=answer.value, cell=answer.route[-1])
    if answer.value or 0 not in recording.history:
        return words.CLAIMED(count=answer.value)
    number = recording.history.index(0)
    return words.IMPOSSIBLE(number=number, way=words.WAYS[recording.directions[number - 1]]())


def why_not(timeline: SweepTimeline, step: int, legs: int, cell: Cell) -> str:
    if legs == 0:
        return words.WHY_NOT_START(cell=cell)
    phrase = words.WHY_NEVER if timeline.phase_at(step + 1) >= legs else words.WHY_NOT_YET
    return phrase(cell=cell, number=legs, way=words.WAYS[timeline.recording.directions[legs - 1]]())
