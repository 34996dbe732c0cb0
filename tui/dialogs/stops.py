"""The stops of a lesson: to visit, reorder, reword, delete and save."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from tui.dialogs.basic import Listing, bound
from tui.model.lesson import Lesson, Stop, worded
from tui.model.scene import Span, Tone, line
from tui.paint.text import fit
from tui.widgets.menu import Item
from tui.words import language, say


class Stops(Listing):
    BINDINGS: ClassVar[list[BindingType]] = bound(
        pick="enter",
        earlier="shift+up,left_square_bracket",
        later="shift+down,right_square_bracket",
        reword="e",
        delete="d,delete",
        restore="u",
        save="ctrl+s,s",
    )
    hint = "stops"

    def __init__(
        self,
        lesson: Lesson,
        current: Stop | None,
        visit: Callable[[Stop], None],
        save: Callable[[], None],
    ):
        super().__init__(say("key.marking.stops"), max(4, len(lesson.stops)) + 1)
        self._lesson, self._stops, self._current = lesson, lesson.stops, current
        self._visit, self._save = visit, save
        self._deleted: list[tuple[int, Stop]] = []

    def content(self) -> Iterator[Widget]:
        yield self.menu

    def on_mount(self) -> None:
        self._list(
            next(
                (n for n, stop in enumerate(self._stops) if stop is self._current),
                len(self._stops) - 1,
            )
        )

    def _list(self, index: int) -> None:
        items = [
            Item(
                (
                    Span(f"{number:2} ", Tone.STRONG),
                    *fit(line(stop.at, Tone.MUTED), 24),
                    Span(" " + " ".join((worded(stop.note) or stop.document.name).split())),
                ),
                partial(self._visit, stop),
            )
            for number, stop in enumerate(self._stops, 1)
        ]
        self.menu.offer(items, index)

    def _changed(self, index: int) -> None:
        self._lesson.unsaved = True
        self._list(index)

    def _move(self, by: int) -> None:
        index, stops = self.menu.index, self._stops
        if 0 <= index + by < len(stops):
            stops.insert(index + by, stops.pop(index))
            self._changed(index + by)

    def action_earlier(self) -> None:
        self._move(-1)

    def action_later(self) -> None:
        self._move(1)

    async def action_reword(self) -> None:
        if not self._stops:
            return
        index = self.menu.index
        note = self._stops[index].note

        def reword(text: str) -> None:
            note["" if set(note) <= {""} else language()] = text
            self._changed(index)

        self.gridviz.dialogs.ask(
            say("lesson.ask_note"), reword, str.strip, " ".join(worded(note).split()), fresh=False
        )
        await self.gridviz.settled()

    def action_delete(self) -> None:
        if self._stops:
            self._deleted.append((self.menu.index, self._stops.pop(self.menu.index)))
            self._changed(self.menu.index)

    def action_restore(self) -> None:
        if self._deleted:
            index, stop = self._deleted.pop()
            self._stops.insert(index, stop)
            self._changed(index)

    async def action_save(self) -> None:
        self.close(self._save)
        await self.gridviz.settled()
