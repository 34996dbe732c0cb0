"""Her moves, the sums for a cell's sources, and the river."""

from collections.abc import Callable, Sequence

from solvers.mouse import Settled, Tried
from solvers.puzzles import LEAPS, Cell, Mouse
from solvers.river import at
from tui.paint.scene import Line, Panel, Role, Tone, line
from tui.problems.mouse import words
from tui.problems.mouse.narration import sum_of
from tui.words import show

MOST_OF_RIVER = 120  # cells
MOVES = dict(zip(LEAPS, ("↓", "→", "↓→→", "↓↓→"), strict=True))


def moves() -> Panel:
    items = tuple(
        line(f"{arrows:4}{words.MOVE(down=down, right=right)}")
        for (down, right), arrows in MOVES.items()
    )
    return Panel(words.MOVES(), items)


def sums(
    puzzle: Mouse,
    cell: Cell,
    events: Sequence[Tried | Settled],
    energy_of: Callable[[Cell], int] | None = None,
) -> Panel:
    """With `energy_of`, a source that has not been tried shows its energy."""
    tried = {event.source: event for event in events if isinstance(event, Tried)}
    winner = leader(events)
    rows: list[Line] = []
    for source in puzzle.sources(cell):
        if source in tried:
            text = f"{show(source)} {sum_of(puzzle, tried[source])}"
            rows.append(line(f"{text} ★", Tone.ROUTE) if source == winner else line(text))
        elif energy_of:
            rows.append(line(f"{show(source)} {energy_of(source) or words.NOT_REACHED()}"))
        else:
            rows.append(line(f"{show(source)} ?", Tone.MUTED))
    return Panel(words.SOURCES(cell=cell, cheese=at(puzzle.rows, cell)), tuple(rows))


def river(energies: Sequence[int], least: float | None) -> Panel:
    items = []
    for energy in energies[:MOST_OF_RIVER]:
        if energy == least:
            items.append(line(f"[{energy}]", Role.CURRENT))
        else:
            items.append(line(str(energy)) if energy else line("–", Tone.MUTED))
    return Panel(words.THE_RIVER(), tuple(items), flow=True, more=len(energies) - len(items))


def leader(events: Sequence[Tried | Settled]) -> Cell | None:
    leaders = [event.source for event in events if isinstance(event, Tried) and event.leads]
    return leaders[-1] if leaders else None
