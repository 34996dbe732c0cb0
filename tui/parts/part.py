from collections.abc import Iterable
from typing import TYPE_CHECKING

from solvers.puzzles import Cell
from tui.model.frame import Frame
from tui.model.place import Place

if TYPE_CHECKING:
    from tui.app import Gridviz
    from tui.screens.problem import ProblemScreen


class Part:
    """One feature of a problem screen. It overrides the hooks that it needs."""

    def __init__(self, screen: "ProblemScreen") -> None:
        self.screen = screen

    @property
    def place(self) -> Place:
        return self.screen.place

    @property
    def app(self) -> "Gridviz":
        return self.screen.gridviz

    def contexts(self) -> Iterable[str]:
        """The contexts of the key table that it makes active now."""
        return ()

    def dress(self, frame: Frame) -> Frame:
        return frame

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        """Whether it took the click."""
        return False

    def arrived(self) -> None:
        """The screen has taken a lecture."""

    def moved(self) -> None:
        """The step has been set."""

    def halt_within(self, after: int, until: int) -> int | None:
        """The first step in a range at which play must stop."""
        return None

    def halted(self) -> None:
        """Play has stopped where this part asked."""
