"""What stands beside the grid, or under it."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from tui.paint import code, layout, panels, waiting
from tui.paint.frame import Frame
from tui.paint.scene import Line, Scene
from tui.widgets.bands import FrameView
from tui.widgets.canvas import TextCanvas


class StateView(FrameView):
    """The algorithm's own variables: the frontier, the report or the sums; and its answer."""

    def lines(self, width: int, height: int) -> list[Line]:
        return panels.state(self.frame.scenes[0], width, height, self.appearance.plain)


class CodeView(FrameView):
    """It is as tall as its code, but gives way to what the other panels must show."""

    @dataclass
    class Pressed(Message):
        line: int  # of the code, from 0

    OTHER_LINES = 1  # of the figures
    OWN_LINES = 2  # its heading, and a gap below
    WHEEL_LINES = 3
    _scene: Scene | None = None
    _top: int | None = None  # the first line shown
    _is_scrolled = False  # by the wheel, and so it stays until the code changes

    def show(self, frame: Frame) -> None:
        before, self._scene = self._scene, frame.scenes[0]
        if before is None or before.code_title != self._scene.code_title:
            self._top = None
        self._is_scrolled &= before is not None and before.code == self._scene.code
        room = self.parent.size.height if isinstance(self.parent, Widget) else 0
        if room and self._height_in(room, self.size.width) != self.size.height:
            self.refresh(layout=True)
        super().show(frame)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height_in(container.height, width)

    def _height_in(self, room: int, width: int) -> int:
        if self._scene is None:
            return 0
        width = max(width, layout.SIDE_WIDTH)
        count = panels.room_for_code(self._scene, width, room - self.OTHER_LINES - self.OWN_LINES)
        return code.height_of(self._scene.code, width, count) + self.OWN_LINES if count else 0

    def lines(self, width: int, height: int) -> list[Line]:
        scene, room = self.frame.scenes[0], height - self.OWN_LINES
        if not scene.code or room < 1:
            return []
        if self._is_scrolled and self._top is not None:
            self._top = min(self._top, code.last_top(scene.code, width, room))
        else:
            was = self._top if scene.code_title else None  # only real code is long enough to lose
            self._top = code.top_for(scene.code, width, room, was)
        return code.code_panel(scene, width, room, self._top)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        width, room = self.size.width, max(0, self.size.height - self.OWN_LINES)
        rows = code.code_rows(self.frame.scenes[0].code, width, room, self._top or 0)
        if 1 <= event.y <= len(rows):
            self.post_message(self.Pressed(rows[event.y - 1].number))

    def on_mouse_scroll_down(self) -> None:
        self._move_by(self.WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self._move_by(-self.WHEEL_LINES)

    def _move_by(self, lines: int) -> None:
        self._top, self._is_scrolled = max(0, (self._top or 0) + lines), True
        self.repaint()


class FiguresView(FrameView):
    _count = 1

    def show(self, frame: Frame) -> None:
        count = max(1, len(figures_of(frame, self.size.width or layout.SIDE_WIDTH)))
        if count != self._count:
            self._count = count
            self.refresh(layout=True)
        super().show(frame)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max(1, len(self.lines(width, 0)))

    def lines(self, width: int, height: int) -> list[Line]:
        return figures_of(self.frame, width)


def figures_of(frame: Frame, width: int) -> list[Line]:
    """At the end they stand under the answer instead."""
    scene = frame.scenes[0]
    return [] if scene.headline else panels.figure_lines(scene.figures, width)


class Strip(TextCanvas):
    """Under a grid: its queue; and where there is no room for the panels, the gist of them all."""

    _scene: Scene | None = None
    _compared = _instead_of_panels = False

    def show(self, scene: Scene | None, compared: bool, instead_of_panels: bool) -> None:
        self._scene, self._compared, self._instead_of_panels = scene, compared, instead_of_panels
        self.repaint()

    def lines(self, width: int, height: int) -> list[Line]:
        scene = self._scene
        if scene is None:
            return []
        if self._compared:
            return panels.compared(scene, width, height)
        if self._instead_of_panels:
            return panels.strip(scene, width, height, self.appearance.plain)
        if scene.waiting and panels.has_queue(scene):
            return waiting.as_row(scene.waiting, width)
        return []
