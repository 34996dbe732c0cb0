"""A search's map at any step."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial

from solvers.entries import NONE
from solvers.estimates import estimator
from solvers.puzzles import Cell
from solvers.search import Event, Expanded, Improved, Met, Queued, Refused, Retreated
from tui.paint.scene import Link, Number, Numbering, Picture, Pin, Role, Version
from tui.problems.search import words
from tui.problems.search.timeline import SearchTimeline
from tui.problems.settings_in_words import times
from tui.words import Phrase, show
from tui.words.numbers import rounded


class Pictures:
    def __init__(self, timeline: SearchTimeline, pins: Mapping[Cell, Pin], cost: Phrase) -> None:
        """`cost` is the problem's own name for it."""
        self._timeline, self._pins, self._cost_name = timeline, pins, cost
        self._entries, self._maze = timeline.entries, timeline.entries.board.maze

    @cached_property
    def _estimate(self) -> Callable[[Cell], float]:
        return estimator(self._maze)

    def at(self, step: int) -> Picture:
        board, entries, search = self._entries.board, self._entries, self._timeline.search
        entry_of = cache(partial(self._timeline.entry_shown, step=step))

        def parent(cell: Cell) -> Cell | None:
            entry = entry_of(cell)
            before = NONE if entry == NONE else entries.parent[entry]
            return None if before == NONE else entries.cell(before)

        second = Number.PRICE if self._maze.costs else Number.NONE
        return Picture(
            board.rows,
            board.columns,
            self._timeline.states.roles(step),
            board.width,
            origin=board.index((0, 0)),
            margin=board.margin - 1,
            numberings=self._numberings(step, entry_of),
            second=Number.ESTIMATE if search.informed else second,
            parent=parent,
            frontier_is_route=search.frontier.keeps_route,
            pins=self._pins,
            focus=self._maze.start,
            version=Version(step, self._timeline.altered),
        )

    def _numberings(self, step: int, entry_of: Callable[[Cell], int]) -> dict[Number, Numbering]:
        entries, maze, weight = self._entries, self._maze, self._maze.settings.weight

        def of_entry(number: Callable[[int, Cell], float | None]) -> Callable[[Cell], str]:
            def text(cell: Cell) -> str:
                entry = entry_of(cell)
                value = None if entry == NONE else number(entry, cell)
                return "" if value is None else rounded(float(value))

            return text

        def estimate(cell: Cell) -> str:
            return show(float(self._estimate(cell))) if maze.is_open(cell) else ""

        def price(cell: Cell) -> str:
            return (
                f"+{show(maze.cost(cell))}" if maze.is_open(cell) and maze.cost(cell) != 1 else ""
            )

        cost = of_entry(lambda entry, cell: entries.cost[entry])
        total = of_entry(lambda entry, cell: entries.cost[entry] + weight * self._estimate(cell))
        order = of_entry(lambda entry, cell: self._timeline.turn_of(entry, step))
        states = self._timeline.states
        own = {Number.ORDER: Numbering(words.NUMBER_ORDER(), order)}
        if maze.costs:
            own[Number.PRICE] = Numbering(words.NUMBER_PRICE(), price)
        estimates = {}
        if maze.goals:
            fractions = states.estimates_have_fractions
            sum_name = words.NUMBER_SUM(times=times(maze.settings))
            estimates = {
                Number.SUM: numbering(sum_name, total, fractions),
                Number.ESTIMATE: numbering(words.NUMBER_ESTIMATE(), estimate, fractions, "h"),
            }
        first = {Number.COST: numbering(self._cost_name(), cost, states.has_fractions, "g")}
        if self._timeline.search.informed:
            return first | estimates | own
        return first | own | estimates  # so that `v` comes first to what this search uses

    def with_action(self, step: int, event: Event) -> Picture:
        """The cell whose turn it is, and the move that it is refused."""
        picture, entries = self.at(step), self._entries
        match event:
            case Expanded(cell):
                return with_current(picture, cell)
            case Refused(cell, neighbour):
                return with_current(picture, cell)._replace(refused=Link(cell, neighbour))
            case Met(cell, neighbour):
                meeting = Link(cell, neighbour, heavy=True)
                return with_current(picture, cell)._replace(links=(meeting,))
            case Queued(parent=parent) | Improved(parent=parent) if parent:
                return with_current(picture, parent)
            case Retreated(cell):
                entry = entries.at(cell, step)
                if entry != NONE and entries.parent[entry] != NONE:
                    return with_current(picture, entries.cell(entries.parent[entry]))
        return picture


def numbering(name: str, of: Callable[[Cell], str], fractions: bool, prefix: str = "") -> Numbering:
    if fractions:
        return Numbering(words.ROUNDED(name=name), of, 4, prefix)
    return Numbering(name, of, 2, prefix)


def with_current(picture: Picture, cell: Cell) -> Picture:
    return picture._replace(spots={cell: Role.CURRENT}, focus=cell)
