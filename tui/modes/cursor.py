"""The cell cursor, which one mode holds at a time."""

from collections.abc import Callable

from solvers.puzzles import Cell
from tui.modes.player import Player


class Cursor:
    def __init__(self, player: Player, dot_on: Callable[[int], tuple[int, int] | None]) -> None:
        """`dot_on` gives, for a side that is shown as an overview, the cells in one dot."""
        self._player, self._dot_on = player, dot_on
        self._holder: object | None = None
        self._side, self._cell = 0, (0, 0)

    @property
    def holder(self) -> object | None:
        return self._holder

    @property
    def side(self) -> int:
        return 0 if self._player.case.view.compared_with is None else self._side

    @property
    def cell(self) -> Cell:
        """Always on the map, which an edit may have shrunk."""
        picture = self._player.case.runs[self.side].outline
        margin, (row, column) = picture.margin, self._cell
        return (
            max(-margin, min(row, picture.rows - 1 + margin)),
            max(-margin, min(column, picture.columns - 1 + margin)),
        )

    def give(self, holder: object, cell: Cell | None = None, side: int = 0) -> None:
        """With no `cell` it stays where it is or, if it was put away, comes to the action."""
        if cell is None and self._holder is None:
            cell = self._player.case.run.scene(self._own_step()).picture.focus
        self._holder, self._side, self._cell = holder, side, cell or self._cell

    def put_away(self) -> None:
        self._holder = None

    def move(self, down: int, right: int) -> None:
        high, wide = self._dot_on(self.side) or (1, 1)
        row, column = self.cell
        self._cell = row + down * high, column + right * wide

    def _own_step(self) -> int:
        return self._player.case.timeline.steps_at(self._player.step)[0]
