"""The mouse's scenes, and the answers to questions about them."""

from collections.abc import Sequence
from functools import cached_property

from solvers.fast.mouse import route_to
from solvers.mouse import Settled, Tried, at
from solvers.puzzles import Cell, on_map
from tui.model.run import Inspection, Question
from tui.model.scene import (
    Figure,
    Key,
    Label,
    Panel,
    Picture,
    Role,
    Scene,
    line,
    listing,
)
from tui.model.timeline import Stride
from tui.scenes.mouse.narration import code_tag, ending, explain, narrate
from tui.scenes.mouse.panels import MOVES, leader, river_panel, sums
from tui.scenes.mouse.recording import MouseRecording
from tui.words import say


class MouseRun(MouseRecording):
    def setting(self) -> str:
        return f"k = {self.puzzle.k}"

    def gist(self) -> str:
        return say(f"mouse.gist_{self.answer.outcome}", energy=self.answer.value)

    def figures(self, step: int) -> tuple[Figure, ...]:
        filled, place = self.filled, self.settled_by(step)
        reached = filled.count(Role.DONE, 0, place) + filled.count(Role.RIVER_DONE, 0, place)
        starved = filled.count(Role.STARVED, 0, place)
        return Figure(say("mouse.reached"), str(reached)), Figure(
            say("mouse.starved"), str(starved)
        )

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        cell = self.subject(step)
        panels: tuple[Panel, ...]
        if cell:
            events = self.events(cell)[: step - self.span(cell)[0]]
            picture, panels = with_action(self._picture(step), events), (sums(self, cell, events),)
            narration, tag = narrate(self, step, events[-1], stride), code_tag(events[-1])
        elif step:
            picture, narration, tag = self._last_picture, ending(self), "end"
            panels = (*self.ending_panels(), river_panel(self))
        else:
            picture, narration, tag = self._picture(0), say("mouse.opening", k=self.puzzle.k), None
            moves = tuple(
                line(f"{arrows:4}" + say("mouse.move", down=d, right=r))
                for (d, r), arrows in MOVES.items()
            )
            panels = (Panel(say("mouse.moves"), moves),)
        legend = (
            Key(Role.OPEN, say("mouse.cheese"), "+4"),
            Key(Role.DONE, say("mouse.energy"), "9"),
            Key(Role.RIVER, say("mouse.river")),
            Key(Role.ROUTE, say("run.route" if self.is_over(step) else "mouse.winner")),
            Key(Role.STARVED, say("mouse.starved")),
            Key(Role.UNREACHED, say("mouse.no_way_in")),
        )
        faulty = {"eat-at-zero": "starves", "whole-river": "end"}.get(self.algorithm)
        code = listing(f"mouse.code_{self.algorithm}", tag, faulty)
        return Scene(picture, narration, panels, code, legend, self.figures(step))

    def _picture(self, step: int) -> Picture:
        place = self.settled_by(step)

        def label(cell: Cell) -> Label:
            if not on_map(self.puzzle.rows, cell):
                return Label()
            cheese = f"{at(self.puzzle.rows, cell):+}"
            if cell[0] * self.columns + cell[1] >= place or not at(self.best, cell):
                return Label(detail=cheese)
            return Label(str(at(self.best, cell)), cheese, self.outcome(cell).source)

        plane = bytes(self.filled[:place]) + self.blank[place:]
        return Picture(
            self.rows,
            self.columns,
            plane,
            self.columns,
            label=label,
            label_lines=2,
            focus=(0, 0),
            river=True,
        )

    @cached_property
    def _last_picture(self) -> Picture:
        picture, route = self._picture(self.length), self.answer.route
        if not route:
            return picture
        return picture.with_route(route[:-1])._replace(
            spots={route[-1]: Role.CURRENT}, focus=route[-1]
        )

    def inspect(self, step: int, cell: Cell) -> Inspection:
        if not on_map(self.puzzle.rows, cell):
            return Inspection(say("mouse.why_off_field", cell=cell))
        before, settled = self.span(cell)
        if step < settled:
            events = self.events(cell)[: step - before] if step > before else []
            text = say("mouse.why_not_yet", cell=cell, cheese=at(self.puzzle.rows, cell))
            return Inspection(text, (sums(self, cell, events),))
        energy = at(self.best, cell)
        route = route_to(self.puzzle, self.best, cell) if energy else ()
        return Inspection(
            explain(self, cell),
            (sums(self, cell, self.events(cell)),),
            route,
            energy or None,
            settled,
        )

    def question(self, step: int) -> Question | None:
        cell = self.subject(max(step, 1) + 1)
        if cell and self.span(cell)[0] < step:
            cell = self.subject(self.span(cell)[1] + 1)
        if not cell or not on_map(self.best, cell):
            return None
        ask, reveal = self.span(cell)
        spots = {
            source: Role.FRONTIER for source in self.puzzle.sources(cell) if at(self.best, source)
        }
        picture = self._picture(ask)._replace(spots=spots | {cell: Role.CURRENT}, focus=cell)
        prompt = say("mouse.ask", cell=cell, cheese=at(self.puzzle.rows, cell), k=self.puzzle.k)
        scene = self.scene(ask).asking(prompt, picture, sums(self, cell, [], energies=True))
        return Question(
            ask,
            reveal,
            scene,
            explain(self, cell),
            "number",
            lambda guess: guess == at(self.best, cell),
        )


def with_action(picture: Picture, events: Sequence[Tried | Settled]) -> Picture:
    event = events[-1]
    spots = {event.cell: Role.CURRENT}
    if isinstance(event, Settled):
        spots = spots if event.energy else {}  # let it show why it is not reached
    elif event.arrival is not None:
        spots[event.source] = Role.FRONTIER
        if event.arrival <= 0 and not event.leads:
            picture = picture.with_badges([event.cell], Role.REFUSED)
    if winner := leader(events):
        spots[winner] = Role.ROUTE
    return picture._replace(spots=spots, focus=event.cell)
