"""A screen whose keys and footer come from the table in `tui.keys`."""

from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.screen import Screen

from tui import keys
from tui.model.disk import FileError
from tui.model.scene import Line, Span, Tone, line
from tui.paint.text import centred, fit, width_of, wrap
from tui.widgets.canvas import Canvas, Lines
from tui.words import say

if TYPE_CHECKING:
    from tui.app import Gridviz

SMALLEST = 40, 14


class KeyedScreen(Screen[None], inherit_bindings=False):
    # With priority, no widget can swallow a clicker's keys.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"press({key!r})", priority=True) for key in keys.ALL_KEYS
    ]
    DEFAULT_CSS = """
    KeyedScreen { layers: base above; overflow: hidden; }
    KeyedScreen > #title, KeyedScreen > #footer { height: 1; }
    KeyedScreen > #too-small { layer: above; width: 100%; height: 100%; }
    """
    AUTO_FOCUS = ""
    pressed = ""  # the key being handled

    @property
    def gridviz(self) -> "Gridviz":
        return cast("Gridviz", self.app)

    def contexts(self) -> set[str]:
        raise NotImplementedError

    def part_named(self, name: str) -> Any:
        raise NotImplementedError

    def redraw(self) -> None:
        for canvas in self.query(Canvas):
            canvas.repaint()

    def help_notes(self) -> list[str]:
        return []

    async def action_press(self, key: str) -> None:
        self.pressed = key
        if action := keys.action_for(key, self.contexts()):
            self.perform(action.name)
        await self.gridviz.settled()

    def perform(self, action: str) -> None:
        part, _, method = action.partition(".")
        try:
            getattr(self.gridviz if part == "app" else self.part_named(part), method)()
        except FileError as error:
            self.gridviz.report(error)
        self.redraw()

    def too_small_notice(self) -> Lines:
        def lines(width: int, height: int) -> list[Line]:
            text = wrap(
                line(say("screen.too_small", columns=SMALLEST[0], rows=SMALLEST[1]), Tone.ACCENT),
                width,
            )
            return [*[()] * ((height - len(text)) // 2), *(centred(part, width) for part in text)]

        notice = Lines("too-small", lines)
        notice.display = self._is_too_small()
        return notice

    def _is_too_small(self) -> bool:
        width, height = self.app.size
        return width < SMALLEST[0] or height < SMALLEST[1]

    def on_resize(self) -> None:
        for notice in self.query("#too-small"):
            notice.display = self._is_too_small()
        self.redraw()

    def footer_lines(self, width: int, height: int) -> list[Line]:
        """The keys that matter most now, as far as they fit. Help always does."""
        entries = {
            action.name: (
                Span(f" {action.shown_keys[0]}", Tone.BAR_STRONG),
                Span(f" {action.words(brief=True)} ", Tone.BAR),
            )
            for action in keys.available(self.contexts())
            if action.footer and action.keys
        }
        for name in reversed([name for name in entries if name != "app.help"]):
            if sum(map(width_of, entries.values())) > width:
                del entries[name]
        return [fit(tuple(span for entry in entries.values() for span in entry), width, Tone.BAR)]
