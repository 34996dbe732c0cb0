"""While any mode holds the cursor, the arrows move it."""

from typing import ClassVar

from tui.modes.mode import Mode
from tui.paint.frame import Frame
from tui.widgets.keys import Bindings, bind
from tui.words import keys


class PointMode(Mode):
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "point(-1, 0)", keys.CURSOR_UP),
        bind("down", "point(1, 0)", keys.CURSOR_DOWN),
        bind("left", "point(0, -1)", keys.CURSOR_LEFT),
        bind("right", "point(0, 1)", keys.CURSOR_RIGHT),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.cursor.holder is not None

    def action_point(self, down: int, right: int) -> None:
        self.cursor.move(down, right)

    def reset(self) -> None:
        self.cursor.put_away()

    def decorate(self, frame: Frame) -> Frame:
        if self.cursor.holder is None:
            return frame
        picture = frame.scenes[self.cursor.side].picture
        return frame.with_picture(self.cursor.side, picture._replace(cursor=self.cursor.cell))
