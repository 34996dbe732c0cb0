"""Typing a value."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import Input

from tui.dialogs.dialog import Dialog, text_field
from tui.paint.scene import Tone, line
from tui.problems.editor import Refusal
from tui.widgets.canvas import Paragraphs
from tui.words import dialogs as words
from tui.words import printable

T = TypeVar("T")


class Prompt(Dialog[T]):
    hint = words.HINT_PROMPT

    def __init__(
        self,
        heading: str,
        read: Callable[[str], T],
        text: str = "",
        *,
        selected: bool = True,
        about: str = "",
    ) -> None:
        """`read` raises Refusal for a text that will not do. Typing replaces a `selected` text."""
        super().__init__(heading)
        self._read, self._text, self._about = read, text, about
        self._field = text_field(text, selected)
        self._refusal = Paragraphs(id="refusal")

    def compose_body(self) -> ComposeResult:
        if self._about:
            yield Paragraphs(line(self._about))
        yield self._field
        yield self._refusal

    def on_input_submitted(self, event: Input.Submitted) -> None:
        untouched = event.value == printable(self._text)
        try:
            value = self._read(self._text if untouched else event.value)
        except Refusal as refusal:
            self._refusal.show(line(str(refusal), Tone.BAD))
        else:
            self.accept(value)

    def accept(self, value: T) -> None:
        self.answer(value)
