"""The sums for a cell's sources, and the river."""

from collections.abc import Sequence

from solvers.mouse import Settled, Tried, at
from solvers.puzzles import LEAPS, Cell, on_map
from tui.model.scene import (
    Line,
    Panel,
    Role,
    Span,
    Tone,
    line,
)
from tui.scenes.mouse.narration import sum_of
from tui.scenes.mouse.recording import MouseRecording
from tui.words import say, show

LISTED = 120


MOVES = dict(zip(LEAPS, ("↓", "→", "↓→→", "↓↓→"), strict=True))


def sums(
    run: MouseRecording, cell: Cell, events: Sequence[Tried | Settled], energies: bool = False
) -> Panel:
    tried = {event.source: event for event in events if isinstance(event, Tried)}
    winner = leader(events)
    rows: list[Line] = []
    for (down, right), arrows in MOVES.items():
        source = cell[0] - down, cell[1] - right
        if not on_map(run.puzzle.rows, source):
            rest = line(say("mouse.off_field"), Tone.MUTED)
        elif source in tried:
            text = f"{show(source)} {sum_of(run, tried[source])}"
            rest = line(f"{text} ★", Role.ROUTE) if source == winner else line(text)
        elif energies:
            rest = line(f"{show(source)} {at(run.best, source) or say('mouse.not_reached')}")
        else:
            rest = line(f"{show(source)} ...", Tone.MUTED)
        rows.append((Span(f"{arrows:4}", Tone.ACCENT), *rest))
    return Panel(say("mouse.sources", cell=cell, cheese=at(run.puzzle.rows, cell)), tuple(rows))


def river_panel(run: MouseRecording) -> Panel:
    river = run.best[-1]
    items = tuple(
        line(f"[{energy}]", Role.CURRENT)
        if energy == run.answer.value
        else line(str(energy or "–"), Tone.PLAIN if energy else Tone.MUTED)
        for energy in river[:LISTED]
    )
    return Panel(say("mouse.the_river"), items, flow=True, more=len(river) - len(items))


def leader(events: Sequence[Tried | Settled]) -> Cell | None:
    return next((e.source for e in reversed(events) if isinstance(e, Tried) and e.leads), None)
