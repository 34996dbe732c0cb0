"""A program's frontier, variables and output."""

from heapq import nsmallest
from itertools import islice

from tui.paint.scene import Panel, Shape, Span, Tone, Waiting, line
from tui.problems.presenter import LISTED
from tui.programs.showing.narration import ORDERS, shortened
from tui.programs.showing.state import State
from tui.programs.watching.events import Entry, Findings, Order
from tui.words import programs as words

MOST_VARIABLES, OUTPUT_LINES, WIDEST = 16, 2, 200
SHAPES = {Order.QUEUE: Shape.ROW, Order.STACK: Shape.PILE}


def waiting_of(findings: Findings, state: State) -> Waiting | None:
    if findings.frontier is None:
        return None
    entries, order = state.waiting.values(), findings.order
    if order == Order.STACK:
        first = list(islice(reversed(entries), LISTED))
    else:
        first = nsmallest(LISTED, entries, key=rank_of)
    return Waiting(
        SHAPES.get(order, Shape.TABLE) if order else Shape.TABLE,
        shortened(findings.frontier, 12),
        ORDERS[order]() if order else "",
        ("",),
        tuple(map(entry_as_text, first)),
        len(entries),
        last=entry_as_text(max(entries, key=rank_of)) if entries else (),
        first_is_next=order is not None and all(entry.rank for entry in first),
        lies_under_the_grid=True,
    )


def rank_of(entry: Entry) -> tuple[tuple[float, ...], int]:
    return entry.rank, entry.number


def entry_as_text(entry: Entry) -> tuple[str, str]:
    return "{},{}".format(*entry.cell) if entry.cell else "?", shortened(entry.text, 10)


def variables_of(state: State) -> Panel:
    """Those that changed last, in the order in which they came."""
    latest = sorted(state.variables, key=lambda name: -state.variables[name][1])[:MOST_VARIABLES]
    items = tuple(
        (
            Span(f"{name}=", Tone.MUTED),
            Span(shortened(value, 14), Tone.ACCENT if 0 < step == state.step else Tone.STRONG),
        )
        for name, (value, step) in state.variables.items()
        if name in latest
    )
    return Panel(words.VARIABLES(), items, flow=True, more=len(state.variables) - len(items))


def output_so_far(text: str) -> Panel:
    lines = text.rstrip("\n").rsplit("\n", OUTPUT_LINES)[-OUTPUT_LINES:]
    return Panel(words.OUTPUT_SO_FAR(), tuple(line(shortened(each, 50)) for each in lines))


def whole_output(title: str, text: str, tone: Tone) -> Panel:
    lines = text.rstrip("\n").split("\n") if text.strip() else [words.NOTHING()]
    shown = tuple(line(shortened(each, WIDEST), tone) for each in lines[:LISTED])
    return Panel(title, shown, more=len(lines) - len(shown))
