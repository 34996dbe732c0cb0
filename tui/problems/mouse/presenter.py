"""The mouse's scenes, and the answers to questions about them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from solvers.mouse import Finished, Settled, Tried
from solvers.puzzles import Answer, Cell, Route, on_map, size_of
from solvers.river import NO_WAY_IN, REACHED, STARVED, UNSETTLED, at
from tui.paint.scene import Figure, Key, Label, Panel, Picture, Role, Scene
from tui.playback.timeline import END, Stride
from tui.problems.algorithm import AnyAlgorithm
from tui.problems.mouse import panels, words
from tui.problems.mouse.narration import code_tag, ending, energies_of, explain, narrate
from tui.problems.mouse.timeline import TableTimeline
from tui.problems.presenter import Inspection, Presenter, Question
from tui.words import runs

# A byte of the plane is a cell's state plus its ground. Off the field, it is 0.
FIELD, RIVER = 4, 8
ROLE_OF = {
    FIELD + UNSETTLED: Role.OPEN,
    FIELD + NO_WAY_IN: Role.UNREACHED,
    FIELD + STARVED: Role.STARVED,
    FIELD + REACHED: Role.DONE,
    RIVER + UNSETTLED: Role.RIVER,
    RIVER + NO_WAY_IN: Role.UNREACHED,
    RIVER + STARVED: Role.STARVED,
    RIVER + REACHED: Role.RIVER_DONE,
}
TO_ROLES = bytes(ROLE_OF.get(byte, Role.OUTSIDE) for byte in range(256))


class TablePresenter(Presenter):
    def __init__(
        self,
        algorithm: AnyAlgorithm,
        timeline: TableTimeline,
        find_right_answer: Callable[[], Answer],
    ) -> None:
        super().__init__(algorithm, find_right_answer)
        self._timeline, self._recording, self._puzzle = (
            timeline,
            timeline.recording,
            timeline.puzzle,
        )
        self._rows, self._columns = size_of(timeline.puzzle.rows)

    def conclude(self) -> Answer:
        last = self._recording.event(self._timeline.length)
        assert isinstance(last, Finished)
        return last.answer

    def gist(self) -> str:
        energy = self.answer.value
        return words.GIST_LOST() if energy is None else words.GIST_REACHED(energy=energy)

    def result(self, cell: Cell) -> int | None:
        return self._timeline.energy(cell, END) if on_map(self._puzzle.rows, cell) else None

    def figures(self, step: int) -> tuple[Figure, ...]:
        states = self._recording.states(step)
        return (
            Figure(words.REACHED(), str(states.count(REACHED))),
            Figure(words.STARVED(), str(states.count(STARVED))),
        )

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        beside: tuple[Panel, ...]
        if cell := self._timeline.cell_at(step):
            events = self._timeline.events(cell, step)
            picture = with_action(self._picture(step), events)
            narration, tag = narrate(self._timeline, step, events[-1], stride), code_tag(events[-1])
            beside = (panels.sums(self._puzzle, cell, events),)
        elif step:
            picture, narration, tag = self._last_picture, ending(self._river, self.answer), "end"
            beside = (*self.ending_panels(), panels.river(self._river, self.answer.value))
        else:
            picture, narration, tag = self._picture(0), words.OPENING(k=self._puzzle.k), None
            beside = (panels.moves(),)
        legend = (
            Key(Role.OPEN, words.CHEESE(), "+4"),
            Key(Role.DONE, words.ENERGY(), "9"),
            Key(Role.RIVER, words.RIVER()),
            Key(Role.ROUTE, runs.ROUTE() if self._timeline.is_over(step) else words.WINNER()),
            Key(Role.STARVED, words.STARVED()),
            Key(Role.UNREACHED, words.NO_WAY_IN()),
        )
        code = self._algorithm.code.at_tag(tag)
        return Scene(picture, narration, beside, code, legend, self.figures(step))

    @cached_property
    def _river(self) -> list[int]:
        return energies_of(self._timeline, END, self._rows - 1)

    @cached_property
    def _ground(self) -> int:
        *field, river = self._puzzle.rows
        rows = [bytes([FIELD] * len(row)).ljust(self._columns, b"\0") for row in field]
        return int.from_bytes(b"".join(rows) + bytes([RIVER] * len(river)))

    def _picture(self, step: int) -> Picture:
        def label(cell: Cell) -> Label:
            if not on_map(self._puzzle.rows, cell):
                return Label()
            cheese, settled = f"{at(self._puzzle.rows, cell):+}", self._timeline.settled(cell, step)
            if settled is None or not settled.energy:
                return Label(detail=cheese)
            return Label(str(settled.energy), cheese, settled.source)

        states = self._recording.states(step)
        plane = (int.from_bytes(states) | self._ground).to_bytes(len(states)).translate(TO_ROLES)
        return Picture(
            self._rows,
            self._columns,
            plane,
            self._columns,
            label=label,
            label_lines=2,
            focus=(0, 0),
            river=True,
        )

    @cached_property
    def _last_picture(self) -> Picture:
        picture = self._picture(self._timeline.length)
        if not self.answer.route:
            return picture
        *way, end = self.answer.route
        return picture.with_route(way)._replace(spots={end: Role.CURRENT}, focus=end)

    def inspect(self, step: int, cell: Cell) -> Inspection:
        if not on_map(self._puzzle.rows, cell):
            return Inspection(words.WHY_OFF_FIELD(cell=cell))
        events, settled = self._timeline.events(cell, step), self._timeline.settled(cell, step)
        panel = panels.sums(self._puzzle, cell, events)
        if settled is None:
            cheese = at(self._puzzle.rows, cell)
            return Inspection(words.WHY_NOT_YET(cell=cell, cheese=cheese), (panel,))
        route = self._route_to(settled, step) if settled.energy else ()
        text = explain(self._puzzle, settled, events)
        settled_at = max(self._timeline.hits(cell, 0, step))
        return Inspection(text, (panel,), route, settled.energy or None, settled_at)

    def _route_to(self, last: Settled, step: int) -> Route:
        route = []
        settled: Settled | None = last
        while settled:
            route.append(settled.cell)
            settled = self._timeline.settled(settled.source, step) if settled.source else None
        return tuple(reversed(route))

    def question(self, step: int) -> Question | None:
        """It is asked as one cell is settled, about the next."""
        timeline = self._timeline
        ask = timeline.middle_after(max(step, 1) - 1)
        reveal = timeline.middle_after(ask) if ask else None
        cell = timeline.cell_at(reveal) if reveal else None
        settled = timeline.settled(cell, reveal) if cell and reveal else None
        if not (ask and reveal and cell and settled):
            return None
        sources = [source for source in self._puzzle.sources(cell) if timeline.energy(source, ask)]
        spots = dict.fromkeys(sources, Role.FRONTIER) | {cell: Role.CURRENT}
        scene = self.scene(ask)
        scene = scene.asking(
            words.ASK(cell=cell, cheese=at(self._puzzle.rows, cell), k=self._puzzle.k),
            scene.picture._replace(spots=spots, badges={}, focus=cell),
            panels.sums(self._puzzle, cell, [], lambda source: timeline.energy(source, ask)),
        )
        reason = explain(self._puzzle, settled, timeline.events(cell, reveal))
        return Question(ask, reveal, scene, reason, "number", lambda guess: guess == settled.energy)


def with_action(picture: Picture, events: Sequence[Tried | Settled]) -> Picture:
    event = events[-1]
    spots = {event.cell: Role.CURRENT}
    if isinstance(event, Settled):
        spots = spots if event.energy else {}  # let it show why it is not reached
    elif event.arrival is not None:
        spots[event.source] = Role.FRONTIER
        if event.arrival <= 0 and not event.leads:
            picture = picture.with_badges([event.cell], Role.REFUSED)
    if winner := panels.leader(events):
        spots[winner] = Role.ROUTE
    return picture._replace(spots=spots, focus=event.cell)
