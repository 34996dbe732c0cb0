"""A box over the screen, and its three plain kinds: a text, a choice and a question."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input

from tui.editors import Refusal
from tui.model.disk import FileError
from tui.model.scene import Line, Tone, line
from tui.paint.text import wrap
from tui.widgets.canvas import Lines
from tui.widgets.menu import Item, Menu
from tui.words import printable, say

if TYPE_CHECKING:
    from tui.app import Gridviz

WIDTH = 78


def bound(**actions: str) -> list[BindingType]:
    return [Binding(keys, action, priority=True) for action, keys in actions.items()]


class Dialog(ModalScreen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = bound(close="escape,ctrl+c")
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 40%; overflow: hidden; }
    Dialog > #box { width: 78; max-width: 100%; max-height: 100%; padding: 0 1;
                    border: round $primary; background: $background; }
    Dialog #heading, Dialog #hint { height: 1; }
    Dialog #body { height: 1fr; }
    Dialog Input { height: 1; border: none; padding: 0 1; background: $panel; }
    Dialog Input:focus { border: none; background-tint: $panel 0%; }
    """
    hint = ""

    def __init__(self, heading: str, lines: int) -> None:
        super().__init__()
        self._heading, self._lines = heading, lines

    @property
    def gridviz(self) -> "Gridviz":
        return cast("Gridviz", self.app)

    @property
    def inner_width(self) -> int:
        return max(2, min(WIDTH, self.app.size.width) - 4)

    def content(self) -> Iterator[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        heading = Lines("heading", lambda w, h: [line(self._heading, Tone.ACCENT)])
        hint = Lines("hint", lambda w, h: [line(say(f"screen.hint_{self.hint}"), Tone.MUTED)])
        box = Vertical(heading, *self.content(), hint, id="box")
        box.styles.height = self._lines + 5
        yield box

    def paragraph(self, text: str, tone: Tone = Tone.PLAIN) -> Lines:
        """A text that makes the box taller by its own height."""
        lines = Lines("about", lambda w, h: wrap(line(text, tone), w))
        lines.styles.height = height = len(wrap(line(text), self.inner_width)) if text else 0
        self._lines += height
        return lines

    def close(self, then: Callable[[], object] | None = None) -> None:
        """`then` is called at once, so that the next key finds its work done."""
        app = self.gridviz
        if app.screen is not self:
            return
        app.pop_screen()
        try:
            if then:
                then()
        except FileError as error:
            app.report(error)
        app.redraw()

    async def action_close(self) -> None:
        self.close()
        await self.gridviz.settled()


class Pager(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = bound(
        close="enter,q,question_mark,f5",
        first="home",
        last="end",
        line_up="up",
        line_down="down",
        back="pageup,left",
        onward="pagedown,right,space",
    )

    def __init__(self, heading: str, lines: Sequence[Line]) -> None:
        super().__init__(heading, 0)
        self._text, self._top = lines, 0
        self._body = Lines("body", self._page)

    def content(self) -> Iterator[Widget]:
        self._lines = min(len(self._wrapped(self.inner_width)), 60)
        self.hint = "pager" if self._lines + 5 > self.app.size.height else "close"
        yield self._body

    def _wrapped(self, width: int) -> list[Line]:
        return [part for whole in self._text for part in wrap(whole, width)]

    def _page(self, width: int, height: int) -> list[Line]:
        lines = self._wrapped(width)
        self._top = max(0, min(self._top, len(lines) - height))
        return lines[self._top :]

    def _scroll(self, lines: int) -> bool:
        before, self._top = self._top, self._top + lines
        self._body.repaint()
        return self._top != before

    def action_first(self) -> None:
        self._scroll(-self._top)

    def action_last(self) -> None:
        self._scroll(10**9)

    def action_line_up(self) -> None:
        self._scroll(-1)

    def action_line_down(self) -> None:
        self._scroll(1)

    def action_back(self) -> None:
        self._scroll(1 - self._body.size.height)

    def action_onward(self) -> None:
        if not self._scroll(max(1, self._body.size.height - 1)):
            self.close()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-3)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(3)


class Listing(Dialog):
    """A dialog with a menu."""

    BINDINGS: ClassVar[list[BindingType]] = bound(up="up,pageup", down="down,pagedown")
    hint = "choose"

    def __init__(
        self, heading: str, lines: int, items: Sequence[Item] = (), index: int = 0
    ) -> None:
        super().__init__(heading, lines)
        self.menu = Menu("body", items, index)

    def action_up(self) -> None:
        self.menu.move(-1)

    def action_down(self) -> None:
        self.menu.move(1)

    def pick(self) -> None:
        if item := self.menu.chosen:
            self.close(item.action)

    async def action_pick(self) -> None:
        self.pick()
        await self.gridviz.settled()

    def on_menu_clicked(self) -> None:
        self.pick()


class Chooser(Listing):
    BINDINGS: ClassVar[list[BindingType]] = bound(pick="enter", yes="y", no="n")

    def __init__(
        self,
        heading: str,
        items: Sequence[Item],
        index: int = 0,
        about: str = "",
        yes: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(heading, len(items), items, index)
        self._about, self._yes = about, yes
        self.hint = "confirm" if yes else "choose"

    def content(self) -> Iterator[Widget]:
        yield from (self.paragraph(self._about), self.menu)

    def action_yes(self) -> None:
        if self._yes:
            self.close(self._yes)

    def action_no(self) -> None:
        if self._yes:
            self.close()


class Prompt(Dialog):
    hint = "prompt"

    def __init__(
        self,
        heading: str,
        then: Callable[[Any], object],
        read: Callable[[str], Any],
        text: str,
        fresh: bool,
        about: str,
    ) -> None:
        super().__init__(heading, 2)
        self._then, self._read, self._about, self._refusal = then, read, about, ""
        self._text, self._fresh = text, fresh
        self._body = Lines("body", lambda w, h: wrap(line(self._refusal, Tone.BAD), w))

    def content(self) -> Iterator[Widget]:
        yield from (self.paragraph(self._about), text_field(self._text, self._fresh), self._body)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            value = self._read(self._text if event.value == printable(self._text) else event.value)
        except Refusal as refusal:
            self._refusal = str(refusal)
            self._body.repaint()
        else:
            self.close(lambda: self._then(value))


def text_field(text: str = "", fresh: bool = False) -> Input:
    field = Input(printable(text), select_on_focus=fresh)
    field.cursor_blink = False
    return field
