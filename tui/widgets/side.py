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
    _scene: Scene | None = None

    def show(self, frame: Frame) -> None:
        self._scene = frame.scenes[0]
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
        return code.code_panel(scene, width, room) if scene.code and room > 0 else []

    def on_mouse_down(self, event: events.MouseDown) -> None:
        width, height = self.size
        rows = code.code_rows(self.frame.scenes[0].code, width, max(0, height - self.OWN_LINES))
        if 1 <= event.y <= len(rows):
            self.post_message(self.Pressed(rows[event.y - 1].number))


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
