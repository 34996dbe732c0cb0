"""What every mode has."""

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from solvers.puzzles import Cell, Puzzle
from tui.modes.cursor import Cursor
from tui.modes.player import Player
from tui.paint.frame import Frame
from tui.playback.timeline import END
from tui.workspace.open_case import OpenCase


class Mode(Widget, can_focus=True, inherit_bindings=False):
    """A widget of no size, for the sake of its bindings.

    The screen nests its modes and focuses the innermost, so Textual offers a key to each in turn,
    and `check_action` passes on those that a mode does not want just now.
    """

    def __init__(self, player: Player, cursor: Cursor) -> None:
        super().__init__()
        self.player, self.cursor = player, cursor

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks in every frame."""
        return []

    @property
    def case(self) -> OpenCase[Puzzle]:
        return self.player.case

    @property
    def has_cursor(self) -> bool:
        return self.cursor.holder is self

    @property
    def is_on(self) -> bool:
        return self.has_cursor

    def post_message(self, message: Message) -> bool:
        """Modes have only bindings, so a key need not take the time to pass through each."""
        if isinstance(message, events.Key):
            return self.screen.post_message(message)
        return super().post_message(message)

    def key_state(self) -> object:
        """All that `check_action` depends on, so that the footer is renewed only on a change."""
        return self.is_on

    def decorate(self, frame: Frame) -> Frame:
        return frame

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        """Whether it took the click."""
        return False

    # As a listener of the player

    def reset(self) -> None:
        pass

    def moved(self) -> None:
        pass

    def arrived(self) -> None:
        pass

    def stop_within(self, after: int, until: int) -> int | None:
        return None

    def last_step(self) -> int:
        return END
