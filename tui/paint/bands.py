"""The bands of text around the grid: the title, the narration and the status."""

from itertools import zip_longest

from tui.model.frame import Frame
from tui.model.lecture import Lecture
from tui.model.scene import Line, Span, Tone, line
from tui.paint.text import clipped, fit, spread, width_of, wrap
from tui.words import say


def title(lecture: Lecture, frame: Frame, width: int) -> Line:
    place = lecture.place
    left: Line = (Span(f" {say(f'{place.problem}.title')}", Tone.BAR_STRONG),)
    if len(frame.headings) == 1:
        heading = (
            Span(text, tone if tone == Tone.ALARM else Tone.BAR) for text, tone in frame.headings[0]
        )
        left = (*left, Span(" · ", Tone.BAR), *heading)
    setting = line(f"  {text} " if (text := place.run.setting()) else " ", Tone.BAR_STRONG)
    name = line(lecture.title + "*" * lecture.unsaved, Tone.BAR)
    room = width - width_of(setting)
    return (*spread(left, name, room, Tone.BAR), *setting)


def narration(frame: Frame, width: int, height: int) -> list[Line]:
    if frame.message or len(frame.scenes) == 1:
        lines = wrap(frame.message or line(frame.scenes[0].narration, Tone.STRONG), width)
        return [(), *lines] if len(lines) < height else clipped(lines, height)
    half = (width - 2) // 2
    left, right = (clipped(wrap(line(scene.narration), half), height) for scene in frame.scenes)
    return [(*fit(a, half), Span("  "), *b) for a, b in zip_longest(left, right, fillvalue=())]


def status(lecture: Lecture, step: int, state: str, speed: str, frame: Frame, width: int) -> Line:
    place = lecture.place
    timeline, run = place.timeline, place.run
    where = (
        say("screen.step_of", step=step, total=timeline.length)
        if timeline.complete
        else say("screen.step", step=step)
    )
    modes = tuple(
        span for mode in frame.modes for span in (Span(" "), Span(f" {mode} ", Tone.CHOSEN))
    )
    stride = say(f"run.{run.stride_words[list(type(place.stride)).index(place.stride)]}")
    parts = [state, where, say("screen.stride", stride=stride), speed]
    if 0 < step <= run.length - run.complete:
        parts.insert(2, say(f"run.{run.phase_word}_n", number=run.phase_at(step) + run.first_phase))
    while len(parts) > 2 and width_of(line(" · ".join(parts))) + width_of(modes) >= width:
        parts.pop()
    return spread(line(" · ".join(parts), Tone.MUTED), modes, width)
