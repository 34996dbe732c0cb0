"""Choosing one of a list, or yes or no."""

from collections.abc import Sequence
from typing import ClassVar, Literal, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding

from tui.dialogs.dialog import Dialog
from tui.paint.scene import line
from tui.widgets.canvas import Paragraphs
from tui.widgets.keys import Bindings
from tui.widgets.menu import Item, Menu
from tui.words import dialogs as words

T = TypeVar("T")


class Choice(Dialog[T]):
    hint = words.HINT_CHOOSE

    def __init__(self, heading: str, items: Sequence[Item[T]], index: int = 0) -> None:
        super().__init__(heading)
        self._menu = Menu(items, index)

    def compose_body(self) -> ComposeResult:
        yield self._menu

    def on_option_list_option_selected(self) -> None:
        self.answer(self._menu.chosen)


class Confirmation(Dialog[Literal[True]]):
    """The safe answer is the one chosen, so that a stray Enter loses nothing."""

    BINDINGS: ClassVar[Bindings] = [Binding("y", "yes"), Binding("n", "cancel")]
    hint = words.HINT_CONFIRM

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(words.SURE())
        self._question = question
        self._menu = Menu([Item(line(words.CANCEL()), False), Item(line(yes), True)])

    def compose_body(self) -> ComposeResult:
        yield Paragraphs(line(self._question))
        yield self._menu

    def on_option_list_option_selected(self) -> None:
        self.answer(True if self._menu.chosen else None)

    def action_yes(self) -> None:
        self.answer(True)
