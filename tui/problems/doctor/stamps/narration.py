"""The steps of the stamps in sentences."""

from solvers.doctor import Blocked, Event, Found, Stamped, Swept, Turned
from tui.playback.timeline import Stride
from tui.problems.doctor.stamps import words
from tui.problems.doctor.stamps.timeline import StampTimeline
from tui.problems.doctor.words import OUTSIDE, WALL, WAYS


def narrate(timeline: StampTimeline, step: int, event: Event, stride: Stride) -> str:
    recording, leg = timeline.recording, timeline.phase_at(step)
    details = {"way": WAYS[recording.directions[leg]](), "p": leg + 1, "last": leg}
    match event:
        case Turned():
            return words.TURNED(**details)
        case Found(cell):
            return words.FOUND(cell=cell, **details)
        case Stamped(ahead=cell, stamp=stamp):
            held, origin = recording.held(cell, step - 1), recording.origin(step)
            phrase = words.STAMPED_AGAIN if held == stamp else words.STAMPED
            if held == stamp - 1 and cell > origin:
                phrase = words.STAMPED_AHEAD
            return phrase(cell=cell, held=held, origin=origin, **details)
        case Blocked() if stride == Stride.MIDDLE:
            count = step - recording.slide_start(step) - 1
            return words.SLIDE(origin=recording.origin(step), count=count, **details)
        case Blocked(cell, ahead, reason):
            return (OUTSIDE if reason == "outside" else WALL)(cell=cell, ahead=ahead, **details)
        case Swept(positions=count):
            return (words.SWEPT if count else words.SWEPT_EMPTY)(count=count, **details)
        case _:
            raise ValueError(event)
