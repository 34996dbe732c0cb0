"""Giving a lesson: one key goes through each stop's stretch and on to the next."""

from typing import ClassVar

from rich.cells import cell_len

from tui.lessons.lesson import worded
from tui.lessons.opening import interrupted_lesson
from tui.lessons.presentation import Presentation
from tui.lessons.stretches import as_prepared
from tui.modes.mode import Cursor, Mode, Present
from tui.modes.player import Player
from tui.paint.frame import Frame
from tui.paint.scene import Tone, line
from tui.playback.timeline import END
from tui.widgets.keys import Bindings, bind
from tui.words import keys
from tui.words import lessons as words
from tui.workspace.workspace import Workspace

PLAY_SECONDS = 8  # for a stretch that plays


class PresentMode(Mode):
    BINDINGS: ClassVar[Bindings] = [
        bind("right,pagedown,down", "return_at_the_end", keys.LESSON_RETURN_AT_THE_END),
        bind("backspace", "return_to_script", keys.LESSON_RETURN_TO_SCRIPT),
        bind("right,pagedown,down", "advance", keys.LESSON_ADVANCE),
        bind("left,pageup,up", "back", keys.LESSON_BACK),
        bind("f5", "play", keys.LESSON_PLAY),
        bind("n", "next_stop", keys.LESSON_NEXT_STOP),
        bind("N", "previous_stop", keys.LESSON_PREVIOUS_STOP),
    ]

    def __init__(self, player: Player, cursor: Cursor, workspace: Workspace) -> None:
        super().__init__(player, cursor)
        self._workspace = workspace

    @property
    def _shown(self) -> Presentation:
        assert isinstance(self.player.opened, Presentation)
        return self.player.opened

    @property
    def is_on(self) -> bool:
        return isinstance(self.player.opened, Presentation)

    @property
    def _off_script(self) -> bool:
        shown = self._shown
        return bool(shown.stretch or shown.current.asked) and not shown.on_script

    @property
    def _left_lesson(self) -> Presentation | None:
        """The one to return to: after a "what if?", or from another map."""
        if self.is_on:
            return self._shown if self._off_script else None
        return interrupted_lesson(self._workspace)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "return_at_the_end":
                return bool(self._left_lesson) and self.case.timeline.is_over(self.player.step)
            case "return_to_script" if self.is_on:
                return self._off_script or self.cursor.holder is not None
            case "return_to_script":
                return bool(self._left_lesson)
        return self.is_on and not self._off_script

    def key_state(self) -> object:
        return self.is_on, bool(self._left_lesson), self.check_action("return_at_the_end", ())

    def action_advance(self) -> None:
        player, shown = self.player, self._shown
        if shown.stretch is None:  # the search for it was cancelled
            player.take(shown)
            return
        first, last = shown.stretch
        if player.step >= last:
            self.action_next_stop()
        elif shown.stop.play and player.playing:
            player.seek_step(last)
        elif shown.stop.play and player.step == first:
            self.action_play()
        else:
            job = self.case.timeline.forward(player.step, self.case.view.stride)
            player.run(job, lambda step: player.go(min(step, last)))

    def action_back(self) -> None:
        step, stretch = self.player.step, self._shown.stretch
        if stretch is None or step <= stretch[0]:
            self._turn_to(self._shown.number - 1, END)
        elif self._shown.stop.play and step == stretch[1]:
            self.player.seek_step(stretch[0])
        else:
            before = self.case.timeline.stop_before(step, self.case.view.stride)
            self.player.halt()
            self.player.arrive(max(stretch[0], before))

    def action_play(self) -> None:
        timeline = self.case.timeline
        timeline.record_a_little()  # for a true length to pace it by
        first, last = self._shown.stretch or (0, 0)
        steps = min(last, timeline.extent) - first
        self.player.play(max(4, steps / PLAY_SECONDS) if self._shown.stop.play else None)

    def action_next_stop(self) -> None:
        if self._shown.number < len(self._shown.lesson.stops):
            self._turn_to(self._shown.number + 1)
        else:
            self.player.say(words.OVER(), Tone.GOOD)

    def action_previous_stop(self) -> None:
        self._turn_to(self._shown.number - 1)

    def action_return_to_script(self) -> None:
        lesson = self._left_lesson or self._shown
        self.player.halt()
        lesson.return_to_script()
        self.post_message(Present(lesson))

    def action_return_at_the_end(self) -> None:
        self.action_return_to_script()

    def _turn_to(self, number: int, step: int = 0) -> None:
        if number >= 1:
            self.player.halt()
            self._shown.go_to_number(number, step)
            self.post_message(Present(self._shown))

    def moved(self) -> None:
        if self.is_on:
            self._shown.note_step()

    def last_step(self) -> int:
        if not self.is_on or self._off_script:
            return END
        return self._shown.stretch[1] if self._shown.stretch else 0

    def stop_within(self, after: int, until: int) -> int | None:
        last = self.last_step()
        return max(last, after) if last <= until else None

    def decorate(self, frame: Frame) -> Frame:
        if not self.is_on:
            return frame.in_mode(words.OFF_SCRIPT()) if self._left_lesson else frame
        shown = self._shown
        note = worded(shown.stop.note)
        if note and not shown.current.asked:  # of another question it would be untrue
            notes = (worded(stop.note) for stop in shown.lesson.stops if not stop.is_slide)
            longest = max(notes, key=cell_len, default="")
            frame = frame._replace(banner=line(note, Tone.GOOD), longest_banner=longest)
        if shown.stop.name and not shown.current.unsaved:
            frame = frame._replace(title=frame.title._replace(file=shown.stop.title))
        if self._off_script:
            return frame.in_mode(words.OFF_SCRIPT())
        at_first = shown.stretch is not None and self.player.step == shown.stretch[0]
        if at_first and self.cursor.holder is None:
            frame = as_prepared(frame, shown.stop, self.case, self.player.step)
        return frame.in_mode(words.STOP_OF(number=shown.number, count=len(shown.lesson.stops)))
