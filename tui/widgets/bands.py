"""The lines above and below the grid."""

from collections.abc import Sequence

from rich.cells import cell_len

from tui.paint import bands
from tui.paint.frame import Frame
from tui.paint.legend import legend
from tui.paint.scene import Key, Line, Tone, line
from tui.paint.text import padded
from tui.widgets.canvas import TextCanvas


class FrameView(TextCanvas):
    """Shows some part of a frame."""

    frame: Frame

    def show(self, frame: Frame) -> None:
        self.frame = frame
        self.repaint()


class TitleBar(FrameView):
    _shown: object = None  # all that its line depends on

    def show(self, frame: Frame) -> None:
        shown = frame.title, frame.headings, frame.modes
        if shown != self._shown:
            self._shown = shown
            super().show(frame)

    def lines(self, width: int, height: int) -> list[Line]:
        return [bands.title(self.frame, width)]


class Narration(FrameView):
    def lines(self, width: int, height: int) -> list[Line]:
        return bands.narration(self.frame, width, height)


class Legend(TextCanvas):
    _keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        if keys != self._keys:
            self._keys = keys
            self.repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        return [legend(self._keys, self.appearance, width)]


class StatusLine(TextCanvas):
    _text = ""

    def show(self, text: str) -> None:
        if cell_len(text) >= self.size.width > 0:
            self.styles.width = cell_len(text) + 1  # and it stays so, lest the timeline jump about
        self._text = text
        self.repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        return [line(padded(self._text, width), Tone.MUTED)]
