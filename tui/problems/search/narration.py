"""A search's steps in sentences, and the line of pseudo-code that each belongs to."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from solvers.entries import NONE
from solvers.estimates import estimator
from solvers.puzzles import Cell, Maze
from solvers.search import Deepened, Event, Expanded, Improved, Met, Queued, Refused, Retreated
from solvers.settings import Ties
from tui.playback.timeline import Stride
from tui.problems.search import words
from tui.problems.search.frontiers import Numbers
from tui.problems.search.goals import is_among
from tui.problems.search.timeline import SearchTimeline, way_between
from tui.problems.settings_in_words import order_in_words, times
from tui.words import Phrase, show
from tui.words.settings import TIES

OBSTACLES = {"outside": words.OUTSIDE, "wall": words.WALL, "corner": words.CORNER}
MOST_NAMED = 8  # cells in one sentence


def code_tag(maze: Maze, event: Event) -> str:
    match event:
        case Queued(parent=None):
            return "start"
        case Queued(cell) | Improved(cell):
            return "add" if maze.is_open(cell) else "outside"
        case Expanded(cell):
            return "goal" if is_among(cell, maze.goals) else "take"
        case Refused(reason=reason):
            return "wall" if reason == "corner" else reason
        case Deepened():
            return "deepen"
        case Met():
            return "goal"
        case _:
            return "back"


class Narrator:
    def __init__(self, timeline: SearchTimeline, far: Phrase) -> None:
        """`far` says how far a {cost} is, in the problem's own terms."""
        self._timeline, self._far = timeline, far
        self._entries, self._maze = timeline.entries, timeline.entries.board.maze
        self._frontier = timeline.search.frontier
        self.numbers = lru_cache(256)(self._numbers)  # the frontier changes little at a step

    @cached_property
    def estimate(self) -> Callable[[Cell], float]:
        uses_h = self._timeline.search.informed or self._frontier.ties(self._maze) == Ties.LEAST_H
        return estimator(self._maze) if uses_h else lambda cell: 0.0

    def say(self, phrase: Phrase, **details: object) -> str:
        """Fill in a phrase with the settings."""
        settings, ties = self._maze.settings, self._frontier.ties(self._maze)
        return phrase(
            order=order_in_words(settings), ties=TIES[ties](), times=times(settings), **details
        )

    def about(self, entry: int, phrase: Phrase, **details: object) -> str:
        """Fill in a phrase with an entry's cell and numbers."""
        numbers = self.numbers(entry)
        if "{far}" in phrase.en:
            details["far"] = self.far(entry)(cost=details.get("g", numbers.g))
        return self.say(
            phrase, **{"cell": self._entries.cell(entry), **numbers._asdict(), **details}
        )

    def _numbers(self, entry: int) -> Numbers:
        g, h = self._entries.cost[entry], self.estimate(self._entries.cell(entry))
        priority = self._timeline.states.rank(entry)[0] if self._frontier.priority else g
        return Numbers(
            g, h, g + self._maze.settings.weight * h, priority, self._entries.came[entry]
        )

    # A variant of the searches may say these differently.

    def far(self, entry: int) -> Phrase:
        return self._far

    def tag(self, event: Event) -> str:
        return code_tag(self._maze, event)

    def question(self, step: int) -> str:
        return self.say(self._frontier.ask)

    def reason(self, entry: int) -> str:
        """Why it has the next turn."""
        parent = self._entries.parent[entry]
        if parent != NONE:
            return self.about(entry, self._frontier.because, parent=self._entries.cell(parent))
        phrase = words.NEXT_START if self._frontier.keeps_route else self._frontier.because
        return self.about(entry, phrase)

    def why_a_root(self, entry: int) -> Phrase:
        is_start = self._entries.cell(entry) in self._maze.starts and self._entries.cost[entry] == 0
        return words.WHY_START if is_start else words.WHY_NO_PARENT

    def history(self, cell: Cell, step: int) -> str:
        """What there is to add about a cell, beyond its newest entry."""
        return ""

    def no_path(self) -> str:
        """Why it has given up, if that is not simply that every cell has had one turn."""
        return ""

    def narrate(self, step: int, event: Event, stride: Stride) -> str:
        if stride != Stride.FINE and self._timeline.stop_after(step - 1, stride) == step:
            if stride == Stride.PHASE:
                return self._sum_up_phase(step)
            if not self._frontier.keeps_route:
                return self._sum_up_turn(step)
            if isinstance(event, Retreated):
                return self._sum_up_retreat(step, event.cell)
        frontier, at = self._frontier, self._entries.at
        match event:
            case Queued(cell, _, cost) if self._entries.came[at(cell, step)] != step:
                return self.about(at(cell, step), words.SECOND_OFFER, cost=cost)
            case Queued(cell, None):
                return self.about(at(cell, step), frontier.starts)
            case Queued(cell, parent) if parent:
                joins = self.about(at(cell, step), frontier.joins)
                return self._found(cell, step)(look=look(parent, cell), joins=joins)
            case Improved(cell, parent, cost, old):
                phrase = words.IMPROVED if cost < old else words.REPLACED
                return phrase(look=look(parent, cell), cost=cost, old=old)
            case Expanded(cell):
                turn = self.about(self._in_turn(step), frontier.turn)
                phrase = words.IS_GOAL if cell in self._maze.goals else frontier.looks_next
                return phrase(turn=turn)
            case Refused(cell, neighbour, "seen"):
                return self._seen(step, cell, neighbour)
            case Refused(cell, neighbour, reason):
                way = words.WAYS[way_between(cell, neighbour) or ""]()
                return OBSTACLES[reason](look=look(cell, neighbour), way=way, cell=cell)
            case Retreated(cell):
                return self._retreat(step, cell)
            case _:
                raise ValueError(event)

    def _in_turn(self, step: int) -> int:
        return self._entries.expanded[self._entries.expansions_by(step) - 1]

    def _found(self, cell: Cell, step: int) -> Phrase:
        if not self._maze.is_open(cell):
            return words.OFF_MAP
        return words.OPEN if self._entries.at(cell, step - 1) == NONE else words.AGAIN

    def _seen(self, step: int, cell: Cell, neighbour: Cell) -> str:
        entries = self._entries
        here, there = entries.at(cell, step), entries.at(neighbour, step)
        if there == NONE and self._frontier.keeps_route:
            return words.OTHER_START(look=look(cell, neighbour))
        if self._frontier.priority is None or NONE in (here, there):
            return words.SEEN(look=look(cell, neighbour))
        if entries.left[there] <= step:
            return words.CLOSED(look=look(cell, neighbour))
        offer = entries.cost[here] + self._maze.move_cost(cell, neighbour)
        return words.NO_CHEAPER(look=look(cell, neighbour), cost=offer, old=entries.cost[there])

    def _retreat(self, step: int, cell: Cell) -> str:
        entry = self._entries.at(cell, step)
        if not self._frontier.keeps_route or entry == NONE:
            return words.BACKS_OUT(cell=cell)
        parent = self._entries.parent[entry]
        if parent == NONE:
            return words.STACK_EMPTY(cell=cell)
        return words.BACK(cell=cell, to=self._entries.cell(parent))

    def _sum_up_retreat(self, step: int, cell: Cell) -> str:
        entries = self._entries
        parent = entries.parent[entries.at(cell, step)]
        if parent == NONE:
            return self._retreat(step, cell)
        deepest = self._in_turn(step)
        count = entries.waiting_at(entries.came[deepest]) - entries.waiting_at(step)
        return words.BACKS_UP(end=entries.cell(deepest), count=count, to=entries.cell(parent))

    def _sum_up_turn(self, step: int) -> str:
        entries = self._entries
        turn = entries.expansions_by(step) - 1
        taken = self.about(entries.expanded[turn], self._frontier.turn)
        found = range(entries.arrivals_by(entries.expanded_at[turn]), entries.arrivals_by(step))
        if not found:
            return self._frontier.brings_none(turn=taken)
        cells = [show(entries.cell(entry)) for entry in found[:MOST_NAMED]]
        if len(found) > MOST_NAMED:
            cells.append("…")
        return self._frontier.brings(turn=taken, cells=cells)

    def _sum_up_phase(self, step: int) -> str:
        number = self._timeline.phase_at(step) + self._timeline.units.first_phase
        waiting = self._entries.waiting_at(step)
        expanded = self._entries.expansions_by(step)
        if not self._frontier.in_waves:
            return self._frontier.so_far(expanded=expanded, waiting=waiting)
        before = self._entries.expansions_by(self._timeline.step_before(number))
        phrase = words.WAVE if waiting else words.LAST_WAVE
        return phrase(wave=number, next=number + 1, count=expanded - before, waiting=waiting)


def look(cell: Cell, neighbour: Cell) -> str:
    way = way_between(cell, neighbour)
    if way is None:
        return words.LOOK_AFAR(cell=cell, neighbour=neighbour)
    return words.LOOK(way=words.WAYS[way](), cell=cell, neighbour=neighbour)
