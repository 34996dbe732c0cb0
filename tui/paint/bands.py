"""The bands of text around the grid: the title and the narration."""

from itertools import zip_longest

from tui.paint.code import one_line_of
from tui.paint.frame import Frame
from tui.paint.scene import Line, Span, Tone, line
from tui.paint.text import clipped, fit, spread, width_of, wrap


def title(frame: Frame, width: int) -> Line:
    """The problem's name gives way to the modes, and then the file's."""
    problem, file, setting = frame.title
    name = line(f" {problem}", Tone.BAR_STRONG)
    heading = frame.headings[0] if len(frame.headings) == 1 else ()
    algorithm = [Span(text, tone if tone == Tone.ALARM else Tone.BAR) for text, tone in heading]
    right = [Span(f"  {setting} " if setting else " ", Tone.BAR_STRONG)]
    for mode in frame.modes:
        right += [Span(" ", Tone.BAR), Span(f" {mode} ", Tone.CHOSEN)]
    room = width - width_of(tuple(right))
    left = (*name, Span(" · ", Tone.BAR), *algorithm) if algorithm else name
    if algorithm and width_of(left) + width_of(line(file)) >= room:
        left = (Span(" ", Tone.BAR), *algorithm)
    return (*spread(left, line(file, Tone.BAR), room, Tone.BAR), *right)


def narration(frame: Frame, width: int, height: int) -> list[Line]:
    if frame.message or len(frame.scenes) == 1:
        lines = wrap(frame.message or line(frame.scenes[0].narration, Tone.STRONG), width)
        return [(), *lines] if len(lines) < height else clipped(lines, height)
    half = (width - 2) // 2
    left, right = (clipped(wrap(line(scene.narration), half), height) for scene in frame.scenes)
    return [(*fit(a, half), Span("  "), *b) for a, b in zip_longest(left, right, fillvalue=())]


def headings_of(frame: Frame, side: int) -> list[Line]:
    """Its name; and if either side is a mistake, a line for the faulty code."""
    faults = [one_line_of([each for each in scene.code if each.faulty]) for scene in frame.scenes]
    return [frame.headings[side], faults[side]] if any(faults) else [frame.headings[side]]
