"""The grid, with a caption above and below it when two are compared."""

from collections.abc import Callable

from textual import events
from textual.message import Message

from solvers.puzzles import Cell
from tui.model.scene import Line, Scene
from tui.paint import grid, panels
from tui.paint.camera import Camera, View
from tui.paint.look import Row
from tui.paint.text import centred
from tui.widgets.canvas import Canvas


class Grid(Canvas):
    class Pressed(Message):
        def __init__(self, grid: "Grid", cell: Cell, dragged: bool) -> None:
            super().__init__()
            self.grid, self.cell, self.dragged = grid, cell, dragged

    def __init__(self, id: str, source: Callable[[], tuple[Scene, Line | None]]) -> None:
        super().__init__(id)
        self._source = source
        self.camera = Camera()
        self.view: View | None = None
        self._held: Cell | None = None

    def paint(self, width: int, height: int) -> list[Row]:
        (scene, heading), look = self._source(), self.look
        above = [heading] if heading else []
        below = panels.caption(scene, width) if heading else []
        room = max(1, height - len(above) - len(below))
        view = self.camera.view(scene.picture, width, room, look.plain)
        self.view = view._replace(y=view.y + len(above))
        rows = grid.paint(scene.picture, view, look)
        top, bottom = (
            [look.row(centred(line, width)) for line in lines] for lines in (above, below)
        )
        return [*top, *rows, *[()] * (room - len(rows)), *bottom]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = (
            self.view.cell_at(event.x, event.y) if self.view and event.button == 1 else None
        )
        if self._held:
            self.post_message(self.Pressed(self, self._held, dragged=False))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self.view.cell_at(event.x, event.y) if self.view and event.button == 1 else None
        if cell and self._held and cell != self._held:
            (row, column), self._held = self._held, cell
            steps = max(abs(cell[0] - row), abs(cell[1] - column))
            for step in range(1, steps + 1) if self.view and not self.view.scale.dot else [steps]:
                passed = (
                    row + round((cell[0] - row) * step / steps),
                    column + round((cell[1] - column) * step / steps),
                )
                self.post_message(self.Pressed(self, passed, dragged=True))

    def on_mouse_up(self) -> None:
        self._held = None

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(-1, event.shift)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(1, event.shift)

    def on_mouse_scroll_left(self) -> None:
        self._wheel(-1, sideways=True)

    def on_mouse_scroll_right(self) -> None:
        self._wheel(1, sideways=True)

    def _wheel(self, way: int, sideways: bool) -> None:
        self.camera.pan(*((0, way) if sideways else (way, 0)))
        self.repaint()
