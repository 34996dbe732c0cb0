"""What a mode or a screen asks of the app."""

from dataclasses import dataclass

from textual.message import Message

from tui.workspace.open_file import Opened


@dataclass
class Present(Message):
    """Put this on the screen, at its own place."""

    opened: Opened
    editing: bool = False
    saying: str = ""
