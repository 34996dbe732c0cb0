"""The offer to recover what an earlier gridviz left unsaved."""

from collections.abc import Sequence
from enum import Enum, auto

from textual.app import ComposeResult

from tui.dialogs.choice import Choice
from tui.paint.scene import line
from tui.widgets.canvas import Paragraphs
from tui.widgets.menu import Item
from tui.words import recovery as words

MOST_NAMED = 8


class Wish(Enum):
    RECOVER = auto()
    LATER = auto()
    DELETE = auto()


class RecoveryOffer(Choice[Wish]):
    def __init__(self, names: Sequence[str]) -> None:
        items = [
            Item(line(words.RECOVER()), Wish.RECOVER),
            Item(line(words.LATER()), Wish.LATER),
            Item(line(words.DELETE()), Wish.DELETE),
        ]
        super().__init__(words.FOUND(), items)
        self._names = list(names[:MOST_NAMED])

    def compose_body(self) -> ComposeResult:
        yield Paragraphs(line(words.FOUND_IN(names=self._names)), ())
        yield from super().compose_body()

    def action_cancel(self) -> None:
        self.answer(Wish.LATER)
