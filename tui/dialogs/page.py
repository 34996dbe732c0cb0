"""A text that may be longer than the screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from tui.dialogs.dialog import Dialog
from tui.files.errors import FileError
from tui.paint.scene import Line, Tone, line
from tui.widgets.canvas import Paragraphs
from tui.widgets.keys import Bindings
from tui.words import dialogs as words
from tui.words import files


class Page(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter,q,question_mark,f5", "cancel"),
        Binding("pagedown,right,space", "onward", priority=True),
        Binding("left", "back", priority=True),
        Binding("end", "foot", priority=True),
    ]
    AUTO_FOCUS = "VerticalScroll"
    hint = words.HINT_PAGER

    def __init__(self, heading: str, lines: Sequence[Line]) -> None:
        super().__init__(heading)
        self._scroller = VerticalScroll(Paragraphs(*lines))

    def compose_body(self) -> ComposeResult:
        yield self._scroller

    def action_onward(self) -> None:
        """At the foot it closes, so that a clicker alone gets through."""
        if self._scroller.is_vertical_scroll_end:
            self.answer(None)
        else:
            self._scroller.scroll_page_down(animate=False)

    def action_foot(self) -> None:
        self._scroller.scroll_end(animate=False, immediate=True)

    def action_back(self) -> None:
        self._scroller.scroll_page_up(animate=False)


class ErrorPage(Page):
    hint = words.HINT_CLOSE

    def __init__(self, error: FileError) -> None:
        super().__init__(files.TROUBLE(), [line(str(error), Tone.BAD), *map(line, error.quote)])
