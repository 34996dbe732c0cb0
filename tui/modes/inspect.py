"""Asking a cell why: its value, where that came from, and the route to it."""

from typing import ClassVar

from solvers.puzzles import Cell
from tui.modes.mode import Mode
from tui.paint.frame import Frame
from tui.problems.presenter import Inspection
from tui.widgets.keys import Bindings, bind
from tui.words import keys
from tui.words import screens as words
from tui.workspace.framing import with_inspection


class InspectMode(Mode):
    BINDINGS: ClassVar[Bindings] = [
        bind("enter", "jump", keys.INSPECT_JUMP),
        bind("escape,i", "leave", keys.INSPECT_LEAVE),
        bind("tab", "other_side", keys.INSPECT_OTHER_SIDE),
        bind("i", "begin", keys.INSPECT_BEGIN),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "begin":
                return not self.has_cursor
            case "other_side":
                return self.has_cursor and self.case.view.compared_with is not None
        return self.has_cursor

    def action_begin(self) -> None:
        self.player.halt()
        self.cursor.give(self)

    def action_leave(self) -> None:
        self.player.halt()
        self.cursor.put_away()

    def action_other_side(self) -> None:
        self.cursor.give(self, side=1 - self.cursor.side)

    def action_jump(self) -> None:
        step = self._inspection().step
        if step is None:
            self.player.say(words.NO_VALUE_YET(cell=self.cursor.cell))
        else:
            self.player.seek_step(self.case.timeline.step_for(self.cursor.side, step))

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        self.player.halt()
        self.cursor.give(self, cell, side)
        return True

    def _inspection(self) -> Inspection:
        side = self.cursor.side
        step = self.case.timeline.steps_at(self.player.step)[side]
        return self.case.runs[side].inspect(step, self.cursor.cell)

    def decorate(self, frame: Frame) -> Frame:
        if not self.has_cursor:
            return frame
        frame = with_inspection(frame, self.cursor.side, self.cursor.cell, self._inspection())
        return frame.in_mode(words.INSPECTING())
