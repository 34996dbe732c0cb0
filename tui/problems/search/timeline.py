"""A search's strides and phases, and the moments of each cell."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import isqrt

from solvers.board import OPEN
from solvers.entries import NONE
from solvers.puzzles import SLANTED, STRAIGHT, Cell, Route
from solvers.search import (
    Deepened,
    Event,
    Expanded,
    Finished,
    Improved,
    Met,
    Queued,
    Refused,
    Retreated,
)
from tui.playback.recording import BUDGET
from tui.playback.run_timeline import RunTimeline, Units
from tui.problems.search import words
from tui.problems.search.algorithm import GridSearch
from tui.problems.search.frontiers import Frontier
from tui.problems.search.recording import SearchRecording
from tui.problems.search.variant_states import states_for
from tui.words import Phrase

WAY_OF = dict(zip(STRAIGHT + SLANTED, words.WAYS, strict=True))
ROUNDS = Units(
    fine=Phrase("one look at a neighbour", "看一个邻格"),
    middle=Phrase("one cell expanded", "扩展一格"),
    phase=Phrase("a batch of cells", "扩展一批格子"),
    word="round",
    is_natural=False,
    example_position="cell 2,1 is expanded",
)
WAVES = ROUNDS._replace(
    phase=Phrase("a whole wave", "扩展一整层"),
    word="wave",
    is_natural=True,
    numbered=Phrase("wave {number}", "第 {number} 层"),
    first_phase=0,
)
LIMITS = WAVES._replace(
    phase=Phrase("all of one limit", "一种限制下的整轮"),
    word="limit",
    numbered=Phrase("limit {number}", "限 {number} 步"),
)


def units_for(frontier: Frontier) -> Units:
    if frontier.deepens:
        return LIMITS
    return WAVES if frontier.in_waves else ROUNDS


def way_between(cell: Cell, other: Cell) -> str | None:
    """None unless they are neighbours."""
    return WAY_OF.get((other[0] - cell[0], other[1] - cell[1]))


class SearchTimeline(RunTimeline):
    """A *turn* is an expansion and the steps up to the next; on a stack, the expansion alone."""

    recording: SearchRecording

    def __init__(self, recording: SearchRecording, search: GridSearch[object]) -> None:
        super().__init__(recording)
        self.search, self.entries = search, recording.entries
        self.states = states_for(self.entries, search.frontier, unmarks=search.exhaustive)
        self.units = units_for(search.frontier)
        self.route: Route = ()  # once the search has finished
        self._open_cells = self.entries.board.ground.count(OPEN)
        self._phase_ends = array("i")

    @property
    def length(self) -> int:
        """A step is offered once the next is known, for that says whether it ends a turn."""
        return self.recording.length if self.complete else max(0, self.recording.length - 1)

    @property
    def phase_ends(self) -> Sequence[int]:
        return self._phase_ends

    def estimate(self) -> int:
        if self.search.exhaustive:
            return BUDGET + 1
        turn = len(self.entries.board.maze.moves) + (2 if self.search.frontier.keeps_route else 1)
        once_each = self._open_cells * turn + 2
        return once_each if self.length < once_each else super().estimate()

    def record(self) -> None:
        self.recording.record()
        self.states.keep_up(self.recording.length)
        if self.complete and not self.fault:
            last = self.recording.event(self.length)
            self.route = last.route if isinstance(last, Finished) else ()
        if self.search.frontier.in_waves:
            self._find_waves()
        elif self.search.frontier.deepens:
            self._phase_ends = array("i", (step - 1 for step in self.entries.restarted_at[1:]))
        else:
            self._find_rounds()

    def _find_waves(self) -> None:
        self.entries.find_waves()
        self._phase_ends += self.entries.wave_ends[len(self._phase_ends) :]
        last_turn = self._turn_end(len(self.entries.expanded) - 1)
        if last_turn and not self.route and not self.fault and not self.search.frontier.two_sided:
            self._phase_ends.append(last_turn)

    def _find_rounds(self) -> None:
        """A round has about as many turns as a wave would have. An exhaustive search's grow."""
        while True:
            rounds = len(self._phase_ends) + 1
            turns = max(3, isqrt(self._open_cells)) * rounds ** (2 if self.search.exhaustive else 1)
            end = self._turn_end(turns - 1)
            if end is None or end > self.length:
                return
            self._phase_ends.append(end)

    def _turn_end(self, turn: int) -> int | None:
        """None if it is not known yet, or if the search finished at the expansion itself."""
        turns = self.entries.expanded_at
        if not 0 <= turn < len(turns):
            return None
        if self.search.frontier.keeps_route:
            return turns[turn]
        if turn + 1 < len(turns):
            return turns[turn + 1] - 1
        return self.length - 1 if self.complete and turns[turn] < self.length - 1 else None

    def _retreat_end(self, turn: int) -> int | None:
        """The last step of backing up between `turn` and the next, if the search does so."""
        turns = self.entries.expanded_at
        if not (self.search.frontier.keeps_route and 0 <= turn < len(turns) - 1):
            return None
        between = reversed(range(turns[turn] + 1, turns[turn + 1]))
        return next((at for at in between if isinstance(self.recording.event(at), Retreated)), None)

    def middle_after(self, step: int) -> int | None:
        turn = bisect_right(self.entries.expanded_at, step) - 1
        ends = (self._turn_end(turn), self._retreat_end(turn), self._turn_end(turn + 1))
        return next((end for end in ends if end is not None and end > step), None)

    def middle_before(self, step: int) -> int:
        turn = bisect_left(self.entries.expanded_at, step) - 1
        ends = (self._retreat_end(turn), self._turn_end(turn), self._turn_end(turn - 1))
        return next((end for end in ends if end is not None and end < step), 0)

    def entry_shown(self, cell: Cell, step: int) -> int:
        """An exhaustive search forgets a cell as it backs out, but for those of its best route."""
        entry = self.entries.at(cell, step)
        if entry != NONE and self.entries.came[entry] < self.entries.last_restart(step):
            return NONE
        if not self.search.exhaustive:
            return entry
        if self.is_over(step):
            return self._best_entries.get(cell, NONE)
        return entry if entry != NONE and self.entries.left[entry] > step else NONE

    @cached_property
    def _best_entries(self) -> dict[Cell, int]:
        entries = self.entries
        best = min(entries.of(self.route[-1]), key=entries.cost.__getitem__) if self.route else NONE
        return {entries.cell(entry): entry for entry in entries.ancestry(best)}

    def turn_of(self, entry: int, step: int) -> int | None:
        """Counted from 1, if it has been expanded by `step`."""
        entries = self.entries
        at = entries.came[entry] + 1 if self.search.frontier.keeps_route else entries.left[entry]
        turns = entries.expansions_by(at)
        return turns if at <= step and turns and entries.expanded[turns - 1] == entry else None

    def cell_at(self, step: int) -> Cell | None:
        event = self.recording.event(step)
        return None if isinstance(event, Finished | Deepened) else event.cell

    def altered(self, after: int, until: int) -> Iterator[Cell]:
        """A restart forgets cells too, but their roles show that."""
        entries = self.entries
        came = range(entries.arrivals_by(after), entries.arrivals_by(until))
        turns = entries.expanded[entries.expansions_by(after) : entries.expansions_by(until)]
        left = entries.departed[entries.departures_by(after) : entries.departures_by(until)]
        return map(entries.cell, (*came, *turns, *left))

    def events_about(self, cell: Cell, after: int, until: int) -> Iterator[tuple[int, Event]]:
        last = self.length - 1 if self.complete else self.length
        for step in self.recording.steps_about(cell, after, min(until, last)):
            yield step, self.recording.event(step)

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for step, event in self.events_about(cell, 0, self.length):
            match event:
                case Queued(other) | Improved(other) if other == cell:
                    yield step, "is reached"
                case Queued(other) | Improved(other) | Refused(_, other) | Met(_, other):
                    yield step, f"looks {way_between(cell, other) or 'afar'}"
                case Expanded():
                    yield step, "is expanded"
                case _:
                    yield step, "is left"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        for step, event in self.events_about(cell, after, until):
            if isinstance(event, Queued | Improved | Expanded) and event.cell == cell:
                yield step
