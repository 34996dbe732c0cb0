"""The widgets that show a frame."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from tui.paint import layout, panels
from tui.paint.bands import headings_of
from tui.paint.frame import Frame
from tui.paint.layout import Arrangement
from tui.paint.scene import Key, Role, Scene
from tui.paint.text import wrap
from tui.widgets.bands import FrameView, Legend, Narration, StatusLine, TitleBar
from tui.widgets.canvas import Paragraphs
from tui.widgets.grid import Grid
from tui.widgets.side import Strip
from tui.widgets.timeline import TimelineBar
from tui.words import runs as words

OTHER_LINES = 7  # the title, the legend, the narration, the timeline and the footer
MOST_NOTE_LINES = 4  # of a lesson's note, unless the window is tall


class Stage(Vertical):
    """It chooses an arrangement for the map's shape, and the stylesheet lays that out."""

    def __init__(self, panels: Iterable[FrameView]) -> None:
        super().__init__()
        self.grids, self._strips = (Grid(0), Grid(1)), (Strip(), Strip())
        self.timeline, self.status = TimelineBar(), StatusLine()
        self._title, self._narration, self._legend = TitleBar(), Narration(), Legend()
        self._note, self._panels = Paragraphs(id="note"), list(panels)
        self._keys: Sequence[Key] = ()
        self.grid_alone = False

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._note
        with Container(id="body"):
            with Horizontal(id="maps"):
                yield Vertical(self.grids[0], self._strips[0], id="left")
                yield Vertical(self.grids[1], self._strips[1], id="right")
            yield Container(*self._panels, id="side")
        yield self._legend
        yield self._narration
        yield Horizontal(self.timeline, self.status, id="progress")

    def show(self, frame: Frame, opening: Scene, has_source: bool) -> None:
        """The arrangement goes by the `opening` scene, so that it holds all through a run."""
        comparing = len(frame.scenes) == 2
        classes = self._classes_for(frame, opening, has_source)
        if classes != self.classes:
            self.set_classes(classes)
        if f"-{Arrangement.BESIDE}" in classes and "-with-queue" not in classes:
            frame = frame.with_scene(0, panels.with_queue_as_table(frame.scenes[0]))
        self._note.show(frame.banner)
        for side, (grid, strip) in enumerate(zip(self.grids, self._strips, strict=True)):
            scene = frame.scenes[side] if side < len(frame.scenes) else None
            grid.show(scene, headings_of(frame, side) if comparing else [])
            strip.show(scene, comparing, f"-{Arrangement.STRIP}" in classes)
        for view in self._title, self._narration, *self._panels:
            view.show(frame)
        self._keys = frame.legend
        self._show_legend()

    def _classes_for(self, frame: Frame, opening: Scene, has_source: bool) -> set[str]:
        width, height = self.app.size.width - 2, self.app.size.height - OTHER_LINES
        plain, classes = self.grids[0].appearance.plain, set[str]()
        if frame.banner:
            classes.add("-with-note")
            height -= min(MOST_NOTE_LINES, max(2, len(wrap(frame.banner, width))))
        if len(frame.scenes) == 2:
            room = (width - 2) // 2, height - 1 - len(headings_of(frame, 0))
            if not layout.has_room_for_frontiers(opening.picture, *room, plain):
                classes.add("-figures-only")
            return classes | {"-comparing"}
        if self.grid_alone:
            return classes | {f"-{Arrangement.ALONE}"}
        is_tall = layout.is_too_tall_for_a_queue(opening.picture, width, height, plain)
        has_queue = panels.has_queue(opening) and not is_tall
        arrangement = layout.arrange(
            opening.picture, width, height, plain, has_queue=has_queue, has_source=has_source
        )
        wishes = {f"-{arrangement}": True, "-with-queue": has_queue, "-with-source": has_source}
        return classes | {name for name, wanted in wishes.items() if wanted}

    def on_grid_rescaled(self) -> None:
        self._show_legend()

    def _show_legend(self) -> None:
        keys, left = self._keys, self.grids[0]
        if not left.shows_numbers:
            keys = [key for key in keys if key.role != Role.OUTSIDE]
        pooled = left.dot is not None and (left.appearance.plain or left.dot != (1, 1))
        if pooled and any(key.role == Role.WALL for key in keys):
            keys = (*keys, Key(Role.MIXED, words.MIXED()))
        self._legend.show(keys)
