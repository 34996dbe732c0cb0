"""The stops of a lesson: to visit, reorder, reword, delete and save."""

from enum import Enum, auto
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from tui.dialogs.asking import ask
from tui.dialogs.dialog import Dialog
from tui.dialogs.prompt import Prompt
from tui.lessons.lesson import Lesson, Stop, worded
from tui.paint.scene import Span, Tone, line
from tui.paint.text import fit
from tui.widgets.keys import Bindings
from tui.widgets.menu import Item, Menu
from tui.words import dialogs, keys
from tui.words import lessons as words


class Save(Enum):
    LESSON = auto()


class StopList(Dialog[Stop | Save]):
    """It returns the stop to go to, or a wish to save."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("shift+up,left_square_bracket", "move(-1)"),
        Binding("shift+down,right_square_bracket", "move(1)"),
        Binding("e", "reword"),
        Binding("d,delete", "delete"),
        Binding("u", "restore"),
        Binding("ctrl+s,s", "save"),
    ]
    hint = dialogs.HINT_STOPS

    def __init__(self, lesson: Lesson, index: int) -> None:
        super().__init__(keys.STOPS_STOPS.help())
        self._lesson, self._menu = lesson, Menu[Stop]()
        self._deleted: list[tuple[int, Stop]] = []
        self._list(index)

    def compose_body(self) -> ComposeResult:
        yield self._menu

    def _list(self, index: int) -> None:
        stops = enumerate(self._lesson.stops, 1)
        self._menu.offer([item_of(number, stop) for number, stop in stops], index)

    def on_option_list_option_selected(self) -> None:
        self.answer(self._menu.chosen)

    def action_move(self, by: int) -> None:
        index = self._menu.highlighted
        if index is not None and 0 <= index + by < len(self._lesson.stops):
            self._lesson.insert(index + by, self._lesson.remove(index))
            self._list(index + by)

    def action_reword(self) -> None:
        index, stop = self._menu.highlighted, self._menu.chosen
        if index is None or stop is None:
            return

        def reword(note: str) -> None:
            self._lesson.reword(stop.note, note)
            self._list(index)

        ask(self, Prompt(words.ASK_NOTE(), str.strip, one_line(stop), selected=False), reword)

    def action_delete(self) -> None:
        index = self._menu.highlighted
        if index is not None:
            self._deleted.append((index, self._lesson.remove(index)))
            self._list(index)

    def action_restore(self) -> None:
        if self._deleted:
            index, stop = self._deleted.pop()
            self._lesson.insert(index, stop)
            self._list(index)

    def action_save(self) -> None:
        self.answer(Save.LESSON)


def one_line(stop: Stop) -> str:
    return " ".join(worded(stop.note).split())


def item_of(number: int, stop: Stop) -> Item[Stop]:
    about = Span(f" {one_line(stop) or stop.document.name}")
    return Item((Span(f"{number:2} ", Tone.STRONG), *fit(line(stop.at), 24), about), stop)
