"""A list with one line chosen. Its screen moves the choice, so a text field can keep the focus."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from tui.model.scene import Line, Span, Tone
from tui.paint.look import Row
from tui.paint.text import fit
from tui.widgets.canvas import Canvas


class Item(NamedTuple):
    line: Line
    action: Callable[[], object] | None = None  # None for a heading
    path: str | None = None  # of the file that it stands for


class Menu(Canvas):
    class Clicked(Message):
        pass

    class Moved(Message):
        pass

    def __init__(self, id: str, items: Sequence[Item] = (), index: int = 0) -> None:
        super().__init__(id)
        self.items, self._top = items, 0
        self.index = self._nearest(index)

    @property
    def chosen(self) -> Item | None:
        return self.items[self.index] if self.items and self.items[self.index].action else None

    def _nearest(self, index: int) -> int:
        usable = (n for n, item in enumerate(self.items) if item.action)
        return min(usable, key=lambda n: (abs(n - index), -n), default=0)

    def offer(self, items: Sequence[Item], index: int = 0) -> None:
        self.items = items
        self._choose(self._nearest(index))

    def move(self, way: int) -> bool:
        """False at the end of the list."""
        onward = range(self.index + way, len(self.items) if way > 0 else -1, way)
        index = next((n for n in onward if self.items[n].action), None)
        if index is not None:
            self._choose(index)
        return index is not None

    def _choose(self, index: int) -> None:
        self.index = index
        self.repaint()
        self.post_message(self.Moved())

    def paint(self, width: int, height: int) -> list[Row]:
        self._top = min(
            max(self._top, self.index - height + 2), self.index - 1, len(self.items) - height
        )
        self._top = max(self._top, self.index - height + 1, 0)
        rows = []
        for index, (line, action, _) in enumerate(
            self.items[self._top : self._top + height], self._top
        ):
            if action and index == self.index:
                line = fit(
                    tuple(Span(span.text, Tone.CHOSEN) for span in (Span("▶ "), *line)),
                    width,
                    Tone.CHOSEN,
                )
            rows.append(
                self.look.row(
                    fit((Span("  "), *line) if action and index != self.index else line, width)
                )
            )
        return rows

    def on_click(self, event: events.Click) -> None:
        index = self._top + event.y
        if 0 <= index < len(self.items) and self.items[index].action:
            self._choose(index)
            self.post_message(self.Clicked())

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)
