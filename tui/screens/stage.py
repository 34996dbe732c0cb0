"""The widgets that show a frame."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tui.paint.frame import Frame
from tui.paint.scene import Key, Role
from tui.widgets.bands import FrameView, Legend, Narration, StatusLine, TitleBar
from tui.widgets.canvas import Paragraphs
from tui.widgets.grid import Grid
from tui.widgets.timeline import TimelineBar
from tui.words import runs as words


class Stage(Vertical):
    """The stylesheet lays it out by its classes."""

    def __init__(self, panels: Iterable[FrameView]) -> None:
        super().__init__()
        self.grids = Grid(0, "left"), Grid(1, "right")
        self.timeline, self.status = TimelineBar(), StatusLine()
        self._title, self._narration, self._legend = TitleBar(), Narration(), Legend()
        self._note, self._panels = Paragraphs(id="note"), list(panels)
        self._keys: Sequence[Key] = ()

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._note
        yield Horizontal(*self.grids, Vertical(*self._panels, id="side"), id="body")
        yield self._legend
        yield self._narration
        yield self.timeline
        yield self.status

    def show(self, frame: Frame, has_source: bool) -> None:
        comparing = len(frame.scenes) == 2
        self.set_class(comparing, "-comparing")
        self.set_class(bool(frame.banner), "-with-note")
        self.set_class(has_source, "-with-source")
        self._note.show(frame.banner)
        left, right = self.grids
        if comparing:
            left.show(frame.scenes[0], frame.headings[0])
            right.show(frame.scenes[1], frame.headings[1])
        else:
            left.show(frame.scenes[0])
            right.show(None)
        for view in self._title, self._narration, *self._panels:
            view.show(frame)
        self._keys = frame.legend
        self._show_legend()

    def on_grid_rescaled(self) -> None:
        self._show_legend()

    def _show_legend(self) -> None:
        keys, left = self._keys, self.grids[0]
        pooled = left.dot is not None and (left.appearance.plain or left.dot != (1, 1))
        if pooled and any(key.role == Role.WALL for key in keys):
            keys = (*keys, Key(Role.MIXED, words.MIXED()))
        self._legend.show(keys)
