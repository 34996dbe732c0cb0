"""Breakpoints on cells."""

from collections import deque

from tui.model.frame import Frame
from tui.model.scene import Role
from tui.model.timeline import Job
from tui.parts.cursor import CursorMode
from tui.parts.inspecting import Inspecting
from tui.words import say


class Breakpoints(CursorMode):
    def contexts(self) -> list[str]:
        return ["breakpoints"] if self.place.breakpoints else []

    def toggle(self) -> None:
        if self.cursor.holder is None:
            self.screen.part(Inspecting).begin()
            self.screen.flash(say("screen.choose_breakpoint"))
            return
        cell = self.cursor.cell
        self.place.breakpoints ^= {cell}
        self.screen.flash(
            say(
                "screen.breakpoint_set"
                if cell in self.place.breakpoints
                else "screen.breakpoint_cleared",
                cell=cell,
            )
        )

    def halt_within(self, after: int, until: int) -> int | None:
        timeline = self.place.timeline
        firsts = (next(timeline.hits(cell, after, until), None) for cell in self.place.breakpoints)
        return min(filter(None, firsts), default=None)

    def next_hit(self) -> None:
        def find() -> Job[int | None]:
            timeline, after = self.place.timeline, self.screen.step
            while (
                hit := self.halt_within(after, timeline.length)
            ) is None and not timeline.complete:
                after = timeline.length
                timeline.record()
                yield
            return hit

        self.screen.seek(find(), self._go_to_hit)

    def previous_hit(self) -> None:
        self.screen.halt()
        timeline, before = self.place.timeline, self.screen.step - 1
        hits = (timeline.hits(cell, 0, before) for cell in self.place.breakpoints)
        self._go_to_hit(max((last for steps in hits for last in deque(steps, 1)), default=None))

    def _go_to_hit(self, step: int | None) -> None:
        if step is None:
            self.screen.flash(say("screen.no_hit"))
        else:
            self.screen.go(step)

    def dress(self, frame: Frame) -> Frame:
        cells, step = self.place.breakpoints, self.screen.step
        if not cells:
            return frame
        scenes = tuple(
            s._replace(picture=s.picture.with_badges(cells, Role.BREAKPOINT)) for s in frame.scenes
        )
        frame = frame._replace(scenes=scenes)
        return (
            frame.in_mode(say("screen.breakpoint"))
            if step and self.halt_within(step - 1, step)
            else frame
        )
