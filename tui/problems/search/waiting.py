"""A search's frontier at any step, as the panel lists it."""

from collections.abc import Sequence

from tui.paint.scene import Shape, Waiting
from tui.problems.search.frontiers import COST, Column
from tui.problems.search.narration import Narrator
from tui.problems.search.timeline import SearchTimeline
from tui.words.numbers import extra_decimals, rounded


def waiting_at(timeline: SearchTimeline, narrator: Narrator, step: int) -> Waiting:
    frontier = timeline.search.frontier
    return listed(timeline, narrator, step, frontier.columns(timeline.entries.board.maze))


def candidates_at(timeline: SearchTimeline, narrator: Narrator, step: int) -> Waiting:
    """For a question: all that decides which is next, in an order that gives nothing away."""
    deciding = timeline.search.frontier.deciding(timeline.entries.board.maze)
    if not timeline.search.frontier.is_ordered:
        deciding = (COST, *deciding)
    waiting = listed(timeline, narrator, step, deciding)
    return waiting._replace(shape=Shape.TABLE, last=(), first_is_next=False, in_map_order=True)


def listed(
    timeline: SearchTimeline, narrator: Narrator, step: int, columns: Sequence[Column]
) -> Waiting:
    entries, frontier, states = timeline.entries, timeline.search.frontier, timeline.states
    first, total = states.first_waiting(step), entries.waiting_at(step)
    newest = [entries.arrivals_by(step) - 1] if frontier.shape == Shape.ROW and total else []
    shown = [*first, *newest]
    rows = rows_of(timeline, narrator, shown, columns)
    pairs = zip(rows, shown, strict=True)
    return Waiting(
        frontier.shape,
        frontier.title(),
        frontier.rule(entries.board.maze),
        tuple(column.name() for column in columns),
        tuple(rows[: len(first)]),
        total,
        last=rows[-1] if newest else (),
        first_is_next=frontier.is_ordered,
        backward=frozenset(row for row, entry in pairs if states.is_backward(entry)),
    )


def rows_of(
    timeline: SearchTimeline, narrator: Narrator, entries: Sequence[int], columns: Sequence[Column]
) -> list[tuple[str, ...]]:
    """Each column has the digits that it needs to show why one entry comes before another."""
    numbers = [narrator.numbers(entry) for entry in entries]
    texts = [["{},{}".format(*timeline.entries.cell(entry)) for entry in entries]]
    for column in columns:
        values = [float(column.of(each)) for each in numbers]
        extra = extra_decimals(values) if timeline.states.estimates_have_fractions else 0
        texts.append([rounded(value, extra) for value in values])
    return list(zip(*texts, strict=True))
