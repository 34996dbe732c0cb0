"""The cell cursor, which one mode holds at a time."""

from solvers.puzzles import Cell
from tui.model.frame import Frame
from tui.model.scene import Picture
from tui.parts.part import Part


class Cursor(Part):
    holder: Part | None = None
    side = 0
    _cell: Cell = (0, 0)

    @property
    def cell(self) -> Cell:
        """Always on the map, which an edit may have shrunk."""
        picture = self._picture()
        margin, (row, column) = picture.margin, self._cell
        return (
            max(-margin, min(row, picture.rows - 1 + margin)),
            max(-margin, min(column, picture.columns - 1 + margin)),
        )

    def _picture(self) -> Picture:
        runs = self.place.runs
        return runs[min(self.side, len(runs) - 1)].outline

    def give(self, holder: Part, cell: Cell | None = None, side: int = 0) -> None:
        if cell is None and self.holder is None:
            cell = self.screen.frame.scenes[0].picture.focus
        self.holder, self.side, self._cell = holder, side, cell or self._cell

    def contexts(self) -> list[str]:
        return ["cursor"] if self.holder else []

    def dress(self, frame: Frame) -> Frame:
        if self.holder is None:
            return frame
        self.side = min(self.side, len(frame.scenes) - 1)
        scene = frame.scenes[self.side]
        return frame.with_scene(
            self.side, scene._replace(picture=scene.picture._replace(cursor=self.cell))
        )

    def _move(self, down: int, right: int) -> None:
        """On an overview, a dot at a time."""
        view = self.screen.grids[self.side].view
        high, wide = view.scale.dot if view and view.scale.dot else (1, 1)
        self._cell = self.cell[0] + down * high, self.cell[1] + right * wide

    def up(self) -> None:
        self._move(-1, 0)

    def down(self) -> None:
        self._move(1, 0)

    def left(self) -> None:
        self._move(0, -1)

    def right(self) -> None:
        self._move(0, 1)


class CursorMode(Part):
    """A mode that is on while it holds the cursor."""

    @property
    def cursor(self) -> Cursor:
        return self.screen.part(Cursor)

    @property
    def has_cursor(self) -> bool:
        return self.cursor.holder is self

    def drop_cursor(self) -> None:
        if self.has_cursor:
            self.cursor.holder = None
