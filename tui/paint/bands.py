"""The bands of text around the grid: the title, the narration and the status."""

from collections.abc import Sequence
from itertools import zip_longest

from tui.paint.frame import Frame
from tui.paint.scene import Line, Span, Tone, line
from tui.paint.text import clipped, fit, spread, width_of, wrap


def title(frame: Frame, width: int) -> Line:
    problem, file, setting = frame.title
    left = [Span(f" {problem}", Tone.BAR_STRONG)]
    if len(frame.headings) == 1:
        left.append(Span(" · ", Tone.BAR))
        for text, tone in frame.headings[0]:
            left.append(Span(text, tone if tone == Tone.ALARM else Tone.BAR))
    right = line(f"  {setting} " if setting else " ", Tone.BAR_STRONG)
    return (*spread(tuple(left), line(file, Tone.BAR), width - width_of(right), Tone.BAR), *right)


def narration(frame: Frame, width: int, height: int) -> list[Line]:
    if frame.message or len(frame.scenes) == 1:
        lines = wrap(frame.message or line(frame.scenes[0].narration, Tone.STRONG), width)
        return [(), *lines] if len(lines) < height else clipped(lines, height)
    half = (width - 2) // 2
    left, right = (clipped(wrap(line(scene.narration), half), height) for scene in frame.scenes)
    return [(*fit(a, half), Span("  "), *b) for a, b in zip_longest(left, right, fillvalue=())]


def status(facts: Sequence[str], modes: Sequence[str], width: int) -> Line:
    """The first two facts always stay; later ones give way to the modes."""
    chips = tuple(span for mode in modes for span in (Span(" "), Span(f" {mode} ", Tone.CHOSEN)))
    kept = list(facts)
    while len(kept) > 2 and width_of(line(" · ".join(kept))) + width_of(chips) >= width:
        kept.pop()
    return spread(line(" · ".join(kept), Tone.MUTED), chips, width)
