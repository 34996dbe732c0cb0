"""What is said of a search that starts again, has two sides, or queues a cell twice."""

from bisect import bisect_right
from itertools import islice

from solvers.entries import NONE
from solvers.puzzles import Cell
from solvers.search import Deepened, Event, Expanded, Met, Queued, Refused, Retreated
from tui.playback.timeline import Stride
from tui.problems.search import variant_words as words
from tui.problems.search.goals import is_among
from tui.problems.search.narration import Narrator, look
from tui.problems.search.timeline import SearchTimeline
from tui.words import Phrase


class DeepeningNarrator(Narrator):
    def narrate(self, step: int, event: Event, stride: Stride) -> str:
        limit = self._limit_at(step)
        if self._timeline.ends_phase(step):
            return self._sum_up_phase(step)
        match event:
            case Deepened():
                return (words.DEEPER if limit else words.FIRST_LIMIT)(limit=limit)
            case Expanded(cell) | Retreated(cell) if not is_among(cell, self._maze.goals):
                moves = self._moves_to(self._entries.at(cell, step), limit)
                if isinstance(event, Expanded):
                    phrase = words.AT_THE_LIMIT if moves == limit else words.WITHIN_THE_LIMIT
                    return phrase(cell=cell, moves=moves, limit=limit)
                if moves == limit:
                    return words.TURNS_BACK(cell=cell, limit=limit)
            case Refused(cell, neighbour, "seen") if self._is_known(neighbour, step):
                return words.NO_FEWER(look=look(cell, neighbour))
            case Queued(cell, parent) if parent:
                phrase = words.FEWER if self._is_known(cell, step - 1) else words.NEW_THIS_ROUND
                return phrase(look=look(parent, cell))
        return super().narrate(step, event, stride)

    def question(self, step: int) -> str:
        limit = self._limit_at(step)
        moves = self._moves_to(self._in_turn(step), limit)
        return self.say(words.ASK_WITH_A_LIMIT, limit=limit, moves=moves)

    def reason(self, entry: int) -> str:
        entries = self._entries
        came = entries.came[entry]
        if entries.last_restart(came) == came - 1:
            return words.STARTS_AGAIN(cell=entries.cell(entry), limit=self._limit_at(came))
        return super().reason(entry)

    def history(self, cell: Cell, step: int) -> str:
        times = arrivals_of(self._timeline, cell, step)
        return words.ENTERED_AGAIN(times=times) if times > 1 else ""

    def no_path(self) -> str:
        return words.NO_NEW_CELL(limit=self._limit_at(self._timeline.length))

    def _sum_up_phase(self, step: int) -> str:
        entries, limit = self._entries, self._limit_at(step)
        arrivals = slice(entries.arrivals_by(entries.last_restart(step)), entries.arrivals_by(step))
        return words.LIMIT_DONE(
            limit=limit, cells=len(set(entries.index[arrivals])), next=limit + 1
        )

    def _limit_at(self, step: int) -> int:
        restart = self._entries.last_restart(step)
        event = self._timeline.recording.event(restart) if restart else None
        return event.limit if isinstance(event, Deepened) else 0

    def _moves_to(self, entry: int, limit: int) -> int:
        return sum(1 for _ in islice(self._entries.ancestry(entry), 1, limit + 1))

    def _is_known(self, cell: Cell, step: int) -> bool:
        return self._timeline.entry_shown(cell, step) != NONE


class TwoSidedNarrator(Narrator):
    def narrate(self, step: int, event: Event, stride: Stride) -> str:
        match event:
            case Met(cell, neighbour):
                return words.MEETING(look=look(cell, neighbour))
            case Queued(cell, None) if cell not in self._maze.starts:
                return words.GOAL_STARTS(cell=cell)
            case Expanded():
                return self.about(self._in_turn(step), self._frontier.turn)
        return super().narrate(step, event, stride)

    def far(self, entry: int) -> Phrase:
        is_backward = self._timeline.states.is_backward(entry)
        return words.FAR_FROM_THE_GOAL if is_backward else super().far(entry)

    def tag(self, event: Event) -> str:
        return "take" if isinstance(event, Expanded) else super().tag(event)

    def why_a_root(self, entry: int) -> Phrase:
        is_backward = self._timeline.states.is_backward(entry)
        return words.WHY_GOAL if is_backward else super().why_a_root(entry)

    def no_path(self) -> str:
        last = self._entries.expanded[-1:]
        if last and not self._timeline.states.is_backward(last[0]):
            return words.START_RAN_OUT()
        return words.GOAL_RAN_OUT()

    def _sum_up_phase(self, step: int) -> str:
        entries, wave = self._entries, self._timeline.phase_at(step)
        waiting = range(entries.departures_by(step), entries.arrivals_by(step))
        backward = sum(map(self._timeline.states.is_backward, waiting))
        return words.BOTH_WAVES(wave=wave, forward=len(waiting) - backward, backward=backward)


class RepeatingNarrator(Narrator):
    def history(self, cell: Cell, step: int) -> str:
        times = arrivals_of(self._timeline, cell, step)
        return words.QUEUED_AGAIN(times=times) if times > 1 else ""

    def no_path(self) -> str:
        return words.QUEUE_RAN_OUT(expanded=len(self._entries.expanded))

    def _found(self, cell: Cell, step: int) -> Phrase:
        earlier = self._entries.at(cell, step - 1)
        if earlier != NONE and self._entries.left[earlier] > step:
            return words.ALREADY_WAITING
        return super()._found(cell, step)

    def _sum_up_phase(self, step: int) -> str:
        entries = self._entries
        waiting = entries.index[entries.departures_by(step) : entries.arrivals_by(step)]
        wave = self._timeline.phase_at(step)
        return words.CROWDED_WAVE(wave=wave, waiting=len(waiting), cells=len(set(waiting)))


def arrivals_of(timeline: SearchTimeline, cell: Cell, step: int) -> int:
    entries = timeline.entries
    return bisect_right(entries.of(cell), step, key=entries.came.__getitem__)


def narrator_for(timeline: SearchTimeline, far: Phrase) -> Narrator:
    frontier, kind = timeline.search.frontier, Narrator
    if frontier.deepens:
        kind = DeepeningNarrator
    elif frontier.two_sided:
        kind = TwoSidedNarrator
    elif frontier.repeats:
        kind = RepeatingNarrator
    return kind(timeline, far)
