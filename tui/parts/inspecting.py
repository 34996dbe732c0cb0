"""Asking a cell why: its value, where that came from, and the route to it."""

from solvers.puzzles import Cell
from tui.model.frame import Frame
from tui.model.run import Inspection
from tui.model.scene import Key, Role, Tone, line
from tui.parts.cursor import CursorMode
from tui.words import say


class Inspecting(CursorMode):
    def contexts(self) -> list[str]:
        return (
            ["inspect", *["two_cursors"] * (self.place.rival is not None)]
            if self.has_cursor
            else []
        )

    def begin(self) -> None:
        self.screen.halt()
        self.cursor.give(self)

    def leave(self) -> None:
        self.screen.halt()
        self.drop_cursor()

    def other_side(self) -> None:
        self.cursor.give(self, side=1 - self.cursor.side)

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        self.screen.halt()
        self.cursor.give(self, cell, side)
        return True

    def _inspection(self) -> tuple[int, Inspection]:
        runs = self.place.runs
        side = min(self.cursor.side, len(runs) - 1)
        step = self.place.timeline.steps_at(self.screen.step)[side]
        return side, runs[side].inspect(step, self.cursor.cell)

    def jump(self) -> None:
        side, found = self._inspection()
        if found.step is None:
            self.screen.flash(say("screen.no_value_yet", cell=self.cursor.cell))
        else:
            timeline = self.place.timeline
            self.screen.seek(timeline.reach(timeline.step_for(side, found.step)))

    def dress(self, frame: Frame) -> Frame:
        if not self.has_cursor:
            return frame
        side, found = self._inspection()
        scene = frame.scenes[side]
        picture = scene.picture.with_route(found.route)._replace(spots={}, badges={}, pointer=None)
        legend = tuple(
            Key(Role.ROUTE, say("run.route")) if key.role in (Role.CURRENT, Role.ROUTE) else key
            for key in scene.legend
        )
        scene = scene._replace(picture=picture, panels=found.panels or scene.panels, legend=legend)
        frame = frame.with_scene(side, scene)._replace(message=line(found.text, Tone.STRONG))
        return frame.in_mode(say("screen.inspecting"))
