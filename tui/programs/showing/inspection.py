"""What a cell holds in the tables that are shown, and which lines wrote it."""

from collections.abc import Sequence

from solvers.puzzles import Cell
from tui.paint.scene import Panel, Span, Tone, line
from tui.playback.log import Moment
from tui.problems.presenter import LISTED, Inspection
from tui.programs.showing.effects import LAST_LAYERS, Event
from tui.programs.showing.narration import place_of
from tui.programs.showing.tables import Tables
from tui.programs.watching.events import Access, Ran
from tui.words import on_one_line
from tui.words import programs as words


def inspection_of(tables: Tables, at: Moment[Event], view: Sequence[str], cell: Cell) -> Inspection:
    """The sentence is of the first table, in the layer where the cell was last written."""
    name = min(view, key=tables.findings.tables.index)
    writes = [
        (then.step, then.event.line, write)
        for then in at.hits(cell)[-LISTED:]
        if isinstance(then.event, Ran)
        for write in then.event.writes
        if cell in write.lands
    ]
    made = tables.made(at, name)
    own = [each for each in writes if each[2].table == name and each[0] >= made.step]
    usual = at.get(LAST_LAYERS, name) or next(iter(tables.outline(at, name).layers), "")
    layer = own[-1][2].layer if own else usual
    value, place = on_one_line(made.value(at, cell, layer)), place_of(cell, layer)
    if not value:
        text = words.HOLDS_NOTHING(table=name, cell=place)
    elif own:
        text = words.HOLDS(table=name, cell=place, value=value, line=own[-1][1])
    else:
        text = words.HOLDS_AS_MADE(table=name, cell=place, value=value)
    items = tuple(line(written_by(by, write)) for _, by, write in reversed(writes))
    listed = Panel(words.WRITES_TO_IT(), items or (line(words.NOTHING(), Tone.MUTED),))
    held = values_at(tables, at, [*view, tables.under(at, name) or name], cell)
    shown = (held, listed) if len(held.items) > 1 else (listed,)
    return Inspection(text, shown, step=own[-1][0] if own else None)


def written_by(number: int, write: Access) -> str:
    value = on_one_line(write.value) or "–"
    return words.A_WRITE_BY(line=number, table=label(write.table, write.layer), value=value)


def label(table: str, layer: str) -> str:
    return f"{table}[{layer}]" if layer else table


def values_at(tables: Tables, at: Moment[Event], names: Sequence[str], cell: Cell) -> Panel:
    items = tuple(
        (Span(f"{label(name, layer)} = ", Tone.MUTED), Span(on_one_line(value), Tone.STRONG))
        for name in dict.fromkeys(names)
        for layer in tables.outline(at, name).layers
        if (value := tables.made(at, name).value(at, cell, layer))
    )
    return Panel(words.ITS_VALUES(), items[:LISTED], more=len(items[LISTED:]))
