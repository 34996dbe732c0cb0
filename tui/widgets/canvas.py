"""Widgets on the Line API, which repaint only the lines that changed."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.paint.appearance import Appearance, Ink, Row
from tui.paint.scene import Line
from tui.paint.text import clipped, fit, wrap
from tui.widgets.themed import ThemedApp


@lru_cache(4096)
def style_of(ink: Ink) -> Style:
    return Style(
        color=ink.text, bgcolor=ink.fill, bold=ink.bold or None, reverse=ink.reverse or None
    )


class Canvas(Widget):
    ALLOW_SELECT = False
    app = getters.app(ThemedApp)

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: Sequence[Row] = ()
        self._strips: dict[int, Strip] = {}
        self._painted: tuple[Size, Appearance] | None = None

    @property
    def appearance(self) -> Appearance:
        return self.app.appearance

    def paint(self, width: int, height: int) -> Sequence[Row]:
        raise NotImplementedError

    def repaint(self) -> None:
        if self._painted is None:
            return
        size = self.size
        if self._painted != (size, self.appearance):
            self._painted = None
            self.refresh()
            return
        old, self._rows = self._rows, self.paint(*size)
        changed = [y for y in range(size.height) if old[y : y + 1] != self._rows[y : y + 1]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, size.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas has no border, padding or tint, so its lines skip Textual's pass for those."""
        size = self.size
        if self._painted != (size, self.appearance):
            self._painted, self._strips = (size, self.appearance), {}
            self._rows = self.paint(*size) if size.area else ()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            row = self._rows[y] if y < len(self._rows) else ()
            strip = Strip([Segment(text, style_of(ink)) for text, ink in row if text])
            strip = strip.adjust_cell_length(self.size.width, style_of(self.appearance.blank))
            for line_filter in self.app.own_filters:
                strip = strip.apply_filter(line_filter, TRANSPARENT)
            self._strips[y] = strip
        return self._strips[y]


class TextCanvas(Canvas):
    """Text in tones."""

    def lines(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def paint(self, width: int, height: int) -> list[Row]:
        lines = self.lines(width, height)[:height]
        return [self.appearance.row(fit(line, width)) for line in lines]


class Paragraphs(TextCanvas):
    """Our own wrapping, because Rich's strands a coordinate before Chinese text."""

    def __init__(self, *paragraphs: Line, id: str | None = None) -> None:
        super().__init__(id)
        self._paragraphs = paragraphs

    def show(self, *paragraphs: Line) -> None:
        if paragraphs != self._paragraphs:
            self._paragraphs = paragraphs
            self.refresh(layout=True)
        self.repaint()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._wrapped(width))

    def lines(self, width: int, height: int) -> list[Line]:
        return clipped(self._wrapped(width), height)

    def _wrapped(self, width: int) -> list[Line]:
        return [line for paragraph in self._paragraphs for line in wrap(paragraph, width)]
