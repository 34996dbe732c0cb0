"""The last word on what reaches a terminal that lacks Unicode."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from tui.paint.ascii import ASCII


class AsciiOnly(LineFilter):
    """Glyphs become ASCII. Words stay as they are, where the terminal's encoding has them."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            s if s.text.isascii() else Segment(self._plain(s.text), s.style, s.control)
            for s in segments
        ]

    def _plain(self, text: str) -> str:
        text = text.translate(ASCII)
        if text.isascii():
            return text
        return "".join(
            mark if mark.encode(self._encoding, "ignore") else "?" * cell_len(mark) for mark in text
        )
