"""Zoom, panning, the grid alone, and the judge's output in full."""

from tui.model.scene import line
from tui.paint.camera import Camera
from tui.parts.part import Part
from tui.words import say


class Viewing(Part):
    alone = False

    def arrived(self) -> None:
        for grid in self.screen.grids:
            grid.camera = Camera()

    def zoom_in(self) -> None:
        for grid in self.screen.grids:
            grid.camera.zoom_by(1)

    def zoom_out(self) -> None:
        for grid in self.screen.grids:
            grid.camera.zoom_by(-1)

    def _pan(self, down: int, right: int) -> None:
        for grid in self.screen.grids:
            grid.camera.pan(down, right)

    def pan_up(self) -> None:
        self._pan(-1, 0)

    def pan_down(self) -> None:
        self._pan(1, 0)

    def pan_left(self) -> None:
        self._pan(0, -1)

    def pan_right(self) -> None:
        self._pan(0, 1)

    def grid_alone(self) -> None:
        self.alone = not self.alone

    def output(self) -> None:
        run = self.place.run
        if run.is_over(self.screen.step):
            self.app.dialogs.page(
                say("run.output"),
                [line(text) for text in run.answer.output.split("\n", 5000)[:5000]],
            )
        else:
            self.screen.flash(say("screen.no_output_yet"))
