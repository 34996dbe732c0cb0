"""The lines under a grid."""

from tui.paint import panels, waiting
from tui.paint.scene import Line, Scene
from tui.widgets.canvas import TextCanvas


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
