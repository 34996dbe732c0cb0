"""The base of the problem screens: it lays a frame out, and hands keys and clicks to its parts."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from tui.model.frame import Frame, file_notes, frame_of, with_file_notes
from tui.model.lecture import Lecture
from tui.model.place import Place
from tui.model.scene import Key, Line, Role, Scene, Tone, line
from tui.model.timeline import Job
from tui.paint import bands, panels
from tui.paint.text import clipped, wrap
from tui.parts import PARTS
from tui.parts.part import Part
from tui.parts.playing import Playing
from tui.parts.viewing import Viewing
from tui.screens.keyed import KeyedScreen
from tui.screens.work import Work
from tui.widgets.canvas import Canvas, Lines
from tui.widgets.grid import Grid
from tui.widgets.timeline_bar import TimelineBar
from tui.words import say

P = TypeVar("P", bound=Part)
TALLEST_SIDE = 30


class ProblemScreen(KeyedScreen):
    DEFAULT_CSS = """
    ProblemScreen > #body { height: 1fr; }
    ProblemScreen > #banner, ProblemScreen > #legend, ProblemScreen > #narration,
    ProblemScreen > #bar, ProblemScreen > #status { height: 1; margin: 0 1; }
    ProblemScreen Grid { height: 100%; margin: 0 1; }
    ProblemScreen #side { height: 100%; margin-right: 1; }
    """
    problem: ClassVar[str]
    side_width: ClassVar[int] = 34  # at 80 columns

    def __init__(self, lecture: Lecture) -> None:
        super().__init__()
        self.lecture = lecture
        self.work = Work(self, self.redraw, lambda error: self.gridviz.report(error))
        self.parts: list[Part] = []
        self.frame: Frame
        self._flash: Line = ()
        self._draw_pending, self._rested_at = False, 0.0
        self.grids = Grid("left", lambda: self._pane(0)), Grid("right", lambda: self._pane(-1))
        self._banner = Lines("banner", lambda w, h: clipped(wrap(self.frame.banner, w), h))
        self._side = Lines("side", self._side_lines)
        self._narration = Lines("narration", lambda w, h: bands.narration(self.frame, w, h))
        self._below: list[Canvas] = [
            Lines("legend", self._legend_lines),
            self._narration,
            TimelineBar("bar", lambda: (self.place.timeline, self.step)),
            Lines("status", self._status_lines),
            Lines("footer", self.footer_lines),
        ]
        self._title = Lines("title", lambda w, h: [bands.title(self.lecture, self.frame, w)])

    def compose(self) -> ComposeResult:
        self.take(self.lecture)
        self._compose_frame()
        yield from (self._title, self._banner, Horizontal(*self.grids, self._side, id="body"))
        yield from (*self._below, self.too_small_notice())

    # What the parts work with

    @property
    def place(self) -> Place:
        return self.lecture.place

    @property
    def step(self) -> int:
        """The place's step, or as near to it as is recorded yet."""
        return min(self.place.step, self.place.timeline.length)

    def part(self, kind: type[P]) -> P:
        return next(part for part in self.parts if isinstance(part, kind))

    def part_named(self, name: str) -> Part:
        return next(part for part in self.parts if type(part).__name__.lower() == name)

    def take(self, lecture: Lecture) -> None:
        """Show a lecture at its place, with the cursor put away."""
        self.halt()
        self.lecture, self._flash = lecture, ()
        self.parts = [kind(self) for kind in PARTS]
        for part in self.parts:
            part.arrived()

    def go(self, step: int) -> None:
        self.place.step, self._flash = step, ()
        for part in self.parts:
            part.moved()
        self.redraw()

    def seek(self, job: Job[Any], then: Callable[[Any], object] | None = None) -> None:
        """Stop whatever is going on, and go to the step that `job` finds."""
        self.halt()
        self.work.start(job, then or self.go)
        self.redraw()

    def halt(self) -> None:
        self.work.cancel()
        if self.parts:
            self.part(Playing).stop()

    def flash(self, text: str, tone: Tone = Tone.ACCENT) -> None:
        """Say something in place of the narration, until the next key."""
        self._flash = line(text, tone)
        self.redraw()

    # Input

    def contexts(self) -> set[str]:
        return {"any", "main"}.union(*(part.contexts() for part in self.parts))

    def help_notes(self) -> list[str]:
        return file_notes(self.lecture)

    def perform(self, action: str) -> None:
        self._flash = ()
        super().perform(action)

    def on_grid_pressed(self, event: Grid.Pressed) -> None:
        self._flash, side = (), min(self.grids.index(event.grid), len(self.frame.scenes) - 1)
        if self.frame.scenes[side].picture.shows(event.cell):
            any(part.clicked(side, event.cell, event.dragged) for part in reversed(self.parts))
        self.redraw()

    def on_timeline_bar_sought(self, event: TimelineBar.Sought) -> None:
        self.seek(self.place.timeline.reach(event.step))

    def on_screen_suspend(self) -> None:
        if self.parts and not self.is_active:
            self.part(Playing).stop()
            self.redraw()

    # Drawing

    def redraw(self) -> None:
        """Many changes make one frame, and slow frames are spaced out: so no key backs up."""
        if self._draw_pending or not self.is_mounted:
            return
        self._draw_pending = True
        if (wait := self._rested_at - perf_counter()) > 0.005:
            self.set_timer(wait, self._draw)
        else:
            self.call_later(self._draw)

    def _draw(self) -> None:
        began, self._draw_pending = perf_counter(), False
        self._compose_frame()
        for canvas in self._title, self._banner, *self.grids, self._side, *self._below:
            canvas.repaint()
        self._rested_at = 2 * perf_counter() - began - 0.01

    def _compose_frame(self) -> None:
        step = self.step
        frame = frame_of(self.place, step)
        frame = with_file_notes(frame, self.lecture) if step == 0 else frame
        for part in self.parts:
            frame = part.dress(frame)
        self.frame = frame._replace(message=self._flash or frame.message)
        self._arrange(*self.app.size)

    def _arrange(self, width: int, height: int) -> None:
        two, alone = len(self.frame.scenes) == 2, self.part(Viewing).alone
        self.grids[1].display = two
        self._side.display = beside = not (two or alone) and width >= 68
        self._side.styles.width = side = self.side_width + max(0, min(width - 80, 80)) // 5
        for grid in self.grids:
            grid.styles.width = max(1, (width - 3) // 2 if two else width - 2 - beside * (side + 1))
        self._narration.styles.height = 3 + two + (width < 68 and height > 20)
        self._banner.display = bool(self.frame.banner)
        self._banner.styles.height = min(
            max(2, len(wrap(self.frame.banner, width - 2))), max(1, height // 6)
        )

    def _pane(self, side: int) -> tuple[Scene, Line | None]:
        return self.frame.scenes[side], self.frame.headings[side] if len(
            self.frame.scenes
        ) == 2 else None

    def _side_lines(self, width: int, height: int) -> list[Line]:
        used = min(height, TALLEST_SIDE)
        return [*[()] * ((height - used) // 2), *panels.side(self.frame.scenes[0], width, used)]

    def _legend_lines(self, width: int, height: int) -> list[Line]:
        keys, look, view = self.frame.legend, self.gridviz.look, self.grids[0].view
        pooled = view and view.scale.dot and (look.plain or view.scale.dot != (1, 1))
        if pooled and any(key.role == Role.WALL for key in keys):
            keys = (*keys, Key(Role.MIXED, say("run.mixed")))
        return [panels.legend(keys, look, width)]

    def _status_lines(self, width: int, height: int) -> list[Line]:
        playing = self.part(Playing)
        return [
            bands.status(
                self.lecture, self.step, playing.state(), playing.pace(), self.frame, width
            )
        ]
