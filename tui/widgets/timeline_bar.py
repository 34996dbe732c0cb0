"""How far the run has come. It marks only the phases already passed, and can be dragged."""

from bisect import bisect_right
from collections.abc import Callable

from textual import events
from textual.message import Message

from tui.model.scene import Span, Tone
from tui.model.timeline import END, Timeline
from tui.paint.look import Row
from tui.widgets.canvas import Canvas


class TimelineBar(Canvas):
    class Sought(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

        def can_replace(self, message: Message) -> bool:
            return isinstance(message, TimelineBar.Sought)

    def __init__(self, id: str, source: Callable[[], tuple[Timeline, int]]) -> None:
        super().__init__(id)
        self._source = source

    def paint(self, width: int, height: int) -> list[Row]:
        timeline, step = self._source()
        last, extent = max(width - 1, 1), timeline.extent
        knob = round(last * step / extent)
        passed = ["━"] * knob
        phases = bisect_right(timeline.phase_ends, step)
        if 3 * phases <= knob + 3:
            for end in timeline.phase_ends[:phases]:
                if (x := round(last * end / extent)) < knob:
                    passed[x] = "┿"
        behind = Span("".join(passed), Tone.ACCENT)
        return [
            self.look.row((behind, Span("●", Tone.STRONG), Span("─" * (last - knob), Tone.MUTED)))
        ]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()
        self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            if event.button:
                self._seek(event)
            else:
                self.release_mouse()

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _seek(self, event: events.MouseEvent) -> None:
        part = max(0, event.screen_x - self.region.x) / max(self.size.width - 1, 1)
        self.post_message(self.Sought(END if part >= 1 else round(part * self._source()[0].extent)))
