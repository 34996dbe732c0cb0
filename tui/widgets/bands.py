"""The lines above and below the grid."""

from collections.abc import Sequence

from tui.paint import bands, panels
from tui.paint.frame import Frame
from tui.paint.scene import Key, Line
from tui.widgets.canvas import TextCanvas


class FrameView(TextCanvas):
    """Shows some part of a frame."""

    frame: Frame

    def show(self, frame: Frame) -> None:
        self.frame = frame
        self.repaint()


class TitleBar(FrameView):
    def lines(self, width: int, height: int) -> list[Line]:
        return [bands.title(self.frame, width)]


class Narration(FrameView):
    def lines(self, width: int, height: int) -> list[Line]:
        return bands.narration(self.frame, width, height)


class Legend(TextCanvas):
    _keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self.repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        return [panels.legend(self._keys, self.appearance, width)]


class StatusLine(TextCanvas):
    _facts: Sequence[str] = ()
    _modes: Sequence[str] = ()

    def show(self, facts: Sequence[str], modes: Sequence[str]) -> None:
        self._facts, self._modes = facts, modes
        self.repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        return [bands.status(self._facts, self._modes, width)]
