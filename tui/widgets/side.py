"""What stands beside the grid."""

from textual.geometry import Size
from textual.widget import Widget

from tui.paint import panels
from tui.paint.frame import Frame
from tui.paint.scene import Line
from tui.widgets.bands import FrameView


class StateView(FrameView):
    """The algorithm's own variables: the frontier, the report or the sums; and its answer."""

    def lines(self, width: int, height: int) -> list[Line]:
        return panels.stack(self.frame.scenes[0].panels, width, height)


class CodeView(FrameView):
    """It is as tall as its code, but gives way to what the other panels must show."""

    OTHER_LINES = 3  # the figures, and a gap above and below
    _needed = 0  # by the other panels
    _count = 0  # of its own lines

    def show(self, frame: Frame) -> None:
        scene = frame.scenes[0]
        needed = panels.lines_needed(scene.panels, max(self.size.width, panels.NARROWEST))
        if (needed, len(scene.code)) != (self._needed, self._count):
            self._needed, self._count = needed, len(scene.code)
            if self._height_in(self.container_height) != self.size.height:
                self.refresh(layout=True)
        super().show(frame)

    @property
    def container_height(self) -> int:
        return self.parent.size.height if isinstance(self.parent, Widget) else 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height_in(container.height)

    def _height_in(self, room: int) -> int:
        return min(self._count, max(panels.LEAST_CODE, room - self._needed - self.OTHER_LINES))

    def lines(self, width: int, height: int) -> list[Line]:
        return panels.code_lines(self.frame.scenes[0].code, width, height)


class FiguresView(FrameView):
    def lines(self, width: int, height: int) -> list[Line]:
        """With a gap above, unless the figures need both lines."""
        lines = panels.figure_lines(self.frame.scenes[0].figures, width)
        return [(), *lines] if len(lines) < height else lines
