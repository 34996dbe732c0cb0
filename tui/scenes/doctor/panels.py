"""The strip of directions, and the compass."""

from rich.cells import cell_len

from tui.model.scene import (
    Line,
    Panel,
    Role,
    Span,
    Tone,
    line,
)
from tui.scenes.doctor.recording import DoctorRecording
from tui.words import say

LISTED = 60


ARROWS = {"NORTH": "↑", "SOUTH": "↓", "WEST": "←", "EAST": "→"}


def leg_name(run: DoctorRecording, leg: int) -> str:
    way = run.directions[leg]
    return f"{leg + 1}{ARROWS[way]}{say(f'doctor.{way}')}"


def strip(run: DoctorRecording, leg: int) -> Panel:
    first = max(0, leg - 2)
    items = tuple(
        line(
            leg_name(run, at),
            Role.CURRENT if at == leg else Tone.MUTED if at < leg else Tone.PLAIN,
        )
        for at in range(first, min(first + LISTED, len(run.directions)))
    )
    return Panel(
        say("doctor.report"), items, flow=True, more=len(run.directions) - first - len(items)
    )


def compass(run: DoctorRecording, leg: int) -> Panel:
    heading = run.directions[leg] if 0 <= leg < len(run.directions) else None

    def point(way: str) -> Span:
        text = say(f"doctor.short_{way}")
        return Span(f"[{text}]", Role.CURRENT) if way == heading else Span(f" {text} ", Tone.MUTED)

    gap = Span(" " * cell_len(point("WEST").text))
    hub = Span(f" {ARROWS.get(heading or '', '+')}".ljust(len(gap.text)), Tone.ACCENT)
    rows: tuple[Line, ...] = (
        (gap, point("NORTH")),
        (point("WEST"), hub, point("EAST")),
        (gap, point("SOUTH")),
    )
    return Panel("", rows, verbatim=True)
