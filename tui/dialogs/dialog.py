"""A box over the screen, with a heading and a line of hints."""

from pathlib import Path
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from tui.paint.scene import Tone, line
from tui.widgets.canvas import Paragraphs
from tui.widgets.keys import Bindings
from tui.words import Phrase, printable

T = TypeVar("T")

STYLESHEET = Path(__file__).with_name("dialogs.tcss")
STYLES = STYLESHEET.read_text("utf-8")


class Dialog(ModalScreen[T | None], inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [Binding("escape,ctrl+c", "cancel", priority=True)]
    hint: Phrase

    def __init__(self, heading: str) -> None:
        super().__init__()
        # As a screen's CSS_PATH, it would have all other styles parsed and applied again.
        self.app.stylesheet.add_source(STYLES, (str(STYLESHEET), ""))
        self.heading = Paragraphs(line(heading, Tone.ACCENT), id="heading")

    def compose(self) -> ComposeResult:
        with Vertical(id="box"):
            yield self.heading
            yield from self.compose_body()
            yield Paragraphs(line(self.hint(), Tone.MUTED), id="hint")

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def answer(self, value: T | None) -> None:
        if self.is_active:  # a double click answers only once
            self.dismiss(value)

    def action_cancel(self) -> None:
        self.answer(None)


class TextField(Input):
    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.prevent_default()
        event.stop()
        self.replace(printable(" ".join(event.text.splitlines())), *self.selection)


def text_field(text: str = "", selected: bool = False) -> Input:
    field = TextField(printable(text), select_on_focus=selected, compact=True)
    field.cursor_blink = False
    return field
