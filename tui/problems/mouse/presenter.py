"""The mouse's scenes, and the answers to questions about them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from solvers.mouse import Finished, Settled, Tried
from solvers.puzzles import Answer, Cell, Route, on_map, size_of
from solvers.river import NO_WAY_IN, REACHED, STARVED, UNSETTLED, at
from tui.paint.scene import (
    Figure,
    Headline,
    Key,
    Link,
    Number,
    Numbering,
    Picture,
    Role,
    Scene,
)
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
        timeline, listing = self._timeline, self._algorithm.code
        scene = Scene(
            self._picture(step), "", legend=self._legend(step), figures=self.figures(step)
        )
        if timeline.is_over(step):
            return scene._replace(
                picture=self._with_answer(scene.picture),
                narration=ending(self._river, self.answer),
                panels=(*self.ending_panels(), panels.river(self._river, self.answer.value)),
                code=listing.at_tag("end"),
                headline=self.headline(),
            )
        cell = timeline.cell_at(step)
        if cell is None:
            narration, code = words.OPENING(k=self._puzzle.k), listing.at_tag(None)
            return scene._replace(narration=narration, panels=(panels.moves(),), code=code)
        events = timeline.events(cell, step)
        return scene._replace(
            picture=with_action(scene.picture, events),
            narration=narrate(timeline, step, events[-1], stride),
            panels=(panels.sums(self._puzzle, cell, events),),
            code=listing.at_tag(code_tag(events[-1])),
        )

    def headline(self) -> Headline:
        energy = self.answer.value
        return super().headline() if energy is None else Headline(str(energy), words.LEAST_ENERGY())

    def _legend(self, step: int) -> tuple[Key, ...]:
        return (
            Key(Role.OPEN, words.CHEESE(), "+4"),
            Key(Role.RIVER_DONE, words.RIVER()),
            Key(Role.ROUTE, runs.ROUTE() if self._timeline.is_over(step) else words.WINNER()),
            Key(Role.STARVED, words.STARVED()),
            Key(Role.UNREACHED, words.NO_WAY_IN()),
        )

    @cached_property
    def _river(self) -> list[int]:
        return energies_of(self._timeline, END, self._rows - 1)

    @cached_property
    def _ground(self) -> int:
        *field, river = self._puzzle.rows
        rows = [bytes([FIELD] * len(row)).ljust(self._columns, b"\0") for row in field]
        return int.from_bytes(b"".join(rows) + bytes([RIVER] * len(river)))

    def _picture(self, step: int) -> Picture:
        def cheese(cell: Cell) -> str:
            return f"{at(self._puzzle.rows, cell):+}" if on_map(self._puzzle.rows, cell) else ""

        def energy(cell: Cell) -> str:
            """Until a cell has one, its cheese stands in."""
            return str(self._timeline.energy(cell, step) or cheese(cell))

        states = self._recording.states(step)
        plane = (int.from_bytes(states) | self._ground).to_bytes(len(states)).translate(TO_ROLES)
        return Picture(
            self._rows,
            self._columns,
            plane,
            self._columns,
            numberings={
                Number.COST: Numbering(words.ENERGY(), energy),
                Number.PRICE: Numbering(words.CHEESE(), cheese),
            },
            focus=(0, 0),
            leaps=True,
        )

    def _with_answer(self, picture: Picture) -> Picture:
        route = self.answer.route
        if not route:
            return picture
        return picture.with_route(route)._replace(spots={route[-1]: Role.CURRENT}, focus=route[-1])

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
        links = tuple(Link(source, cell) for source in sources)
        scene = self.scene(ask)
        scene = scene.asking(
            words.ASK(cell=cell, cheese=at(self._puzzle.rows, cell), k=self._puzzle.k),
            scene.picture.at_rest()._replace(spots=spots, links=links, focus=cell),
            panels.sums(self._puzzle, cell, [], lambda source: timeline.energy(source, ask)),
        )
        reason = explain(self._puzzle, settled, timeline.events(cell, reveal))
        return Question(ask, reveal, scene, reason, "number", lambda guess: guess == settled.energy)


def with_action(picture: Picture, events: Sequence[Tried | Settled]) -> Picture:
    """The moves into the cell that have been tried, with the best so far drawn heavy."""
    event, winner = events[-1], panels.leader(events)
    tries = [each for each in events if isinstance(each, Tried)]
    links = tuple(Link(each.source, each.cell, heavy=each.source == winner) for each in tries)
    spots = {event.cell: Role.CURRENT}
    if isinstance(event, Tried):
        spots[event.source] = Role.FRONTIER
    elif not event.energy:
        spots = {}  # let it show why it is not reached
    return picture._replace(spots=spots, links=links, focus=event.cell)
