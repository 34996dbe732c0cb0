"""A widget that asks a function for its lines, and repaints only those that changed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from rich.style import Style
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui.model.scene import Line
from tui.paint.look import Ink, Look, Row
from tui.paint.text import fit

if TYPE_CHECKING:
    from tui.app import Gridviz


@lru_cache(4096)
def style_of(ink: Ink) -> Style:
    return Style(
        color=ink.text, bgcolor=ink.fill, bold=ink.bold or None, reverse=ink.reverse or None
    )


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._rows: Sequence[Row] = ()
        self._strips: dict[int, Strip] = {}
        self._painted: tuple[Size, Look] | None = None

    @property
    def gridviz(self) -> "Gridviz":
        return cast("Gridviz", self.app)

    @property
    def look(self) -> Look:
        return self.gridviz.look

    def paint(self, width: int, height: int) -> Sequence[Row]:
        raise NotImplementedError

    def repaint(self) -> None:
        size = self.size
        if self._painted != (size, self.look) or not self.display:
            if self._painted:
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
        if self._painted != (size, self.look):
            self._painted, self._strips = (size, self.look), {}
            self._rows = self.paint(*size) if size.area else ()
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            row = self._rows[y] if y < len(self._rows) else ()
            strip = Strip([Segment(text, style_of(ink)) for text, ink in row if text])
            strip = strip.adjust_cell_length(self.size.width, style_of(self.look.blank))
            for line_filter in self.gridviz.own_filters:
                strip = strip.apply_filter(line_filter, TRANSPARENT)
            self._strips[y] = strip
        return self._strips[y]


class Lines(Canvas):
    """Text in tones."""

    def __init__(self, id: str, source: Callable[[int, int], Sequence[Line]]) -> None:
        super().__init__(id)
        self._source = source

    def paint(self, width: int, height: int) -> list[Row]:
        return [self.look.row(fit(line, width)) for line in self._source(width, height)[:height]]
