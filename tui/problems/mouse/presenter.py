"""The scenes in which each cell asks its sources, and the answers to questions about them."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from solvers.mouse import Settled, Tried
from solvers.puzzles import Cell
from solvers.river import at
from tui.paint.routes import NO_ROUTE, RouteLine
from tui.paint.scene import (
    Key,
    Link,
    Picture,
    Role,
    Scene,
)
from tui.playback.timeline import END, Stride
from tui.problems.mouse import panels, words
from tui.problems.mouse.field import FieldPresenter
from tui.problems.mouse.narration import code_tag, explain, narrate
from tui.problems.mouse.timeline import TableTimeline
from tui.problems.presenter import Inspection, Question


class TablePresenter(FieldPresenter[TableTimeline]):
    def working_keys(self) -> tuple[Key, ...]:
        return (Key(Role.ROUTE, words.WINNER()),)

    def tag(self, step: int) -> str:
        event = self._timeline.recording.event(step)
        return code_tag(event) if isinstance(event, Tried | Settled) else "end"

    def with_step(self, scene: Scene, step: int, cell: Cell, stride: Stride) -> Scene:
        events = self._timeline.events(cell, step)
        return scene._replace(
            picture=with_action(scene.picture, events),
            narration=narrate(self._timeline, step, events[-1], stride),
            panels=(panels.sums(self._puzzle, cell, events),),
            code=self._algorithm.code.at_tag(code_tag(events[-1])),
        )

    def explain(self, step: int, cell: Cell) -> Inspection:
        events, settled = self._timeline.events(cell, step), self._timeline.settled(cell, step)
        panel = panels.sums(self._puzzle, cell, events)
        if settled is None:
            cheese = at(self._puzzle.rows, cell)
            return Inspection(words.WHY_NOT_YET(cell=cell, cheese=cheese), (panel,))
        route = self._route_to(cell) if settled.energy else NO_ROUTE
        text = explain(self._puzzle, settled, events)
        settled_at = max(self._timeline.hits(cell, 0, step))
        return Inspection(text, (panel,), route, settled.energy or None, settled_at)

    def _route_to(self, last: Cell) -> RouteLine:
        route = [last]
        while source := self._source_of(route[-1]):
            route.append(source)
        return RouteLine(route[::-1], leaps=True)

    @cached_property
    def _source_of(self) -> Callable[[Cell], Cell | None]:
        """For a cell that is settled. It is kept, for neighbours share most of their routes."""

        def source_of(cell: Cell) -> Cell | None:
            settled = self._timeline.settled(cell, END)
            return settled.source if settled else None

        return cache(source_of)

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
        # A comparison has no panel and may have no room for numbers, so the words hold them all.
        energies = ", ".join(str(timeline.energy(source, ask)) for source in sources)
        phrase, cheese = words.ASK if sources else words.ASK_NO_SOURCE, at(self._puzzle.rows, cell)
        scene = self.scene(ask)
        scene = scene.asking(
            phrase(cell=cell, energies=energies, cheese=cheese, k=self._puzzle.k),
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
