"""A search's frontier at any step, as the panel lists it."""

from collections.abc import Sequence

from tui.paint.scene import Shape, Waiting
from tui.problems.search.narration import Narrator
from tui.problems.search.timeline import SearchTimeline
from tui.words.numbers import extra_decimals, rounded


def waiting_at(timeline: SearchTimeline, narrator: Narrator, step: int) -> Waiting:
    entries, frontier = timeline.entries, timeline.search.frontier
    listed, total = timeline.states.first_waiting(step), entries.waiting_at(step)
    newest = [entries.arrivals_by(step) - 1] if frontier.shape == Shape.ROW and total else []
    rows = rows_of(timeline, narrator, [*listed, *newest])
    return Waiting(
        frontier.shape,
        frontier.title(),
        frontier.rule(),
        tuple(column.name() for column in frontier.columns),
        tuple(rows[: len(listed)]),
        total,
        last=rows[-1] if newest else (),
        first_is_next=frontier.is_ordered,
    )


def rows_of(
    timeline: SearchTimeline, narrator: Narrator, listed: Sequence[int]
) -> list[tuple[str, ...]]:
    """Each column has the digits that it needs to show why one entry comes before another."""
    numbers = [narrator.numbers(entry) for entry in listed]
    columns = [["{},{}".format(*timeline.entries.cell(entry)) for entry in listed]]
    for column in timeline.search.frontier.columns:
        values = [float(column.of(each)) for each in numbers]
        extra = extra_decimals(values) if timeline.states.has_fractions else 0
        columns.append([rounded(value, extra) for value in values])
    return list(zip(*columns, strict=True))
