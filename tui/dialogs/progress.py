"""Long work that takes no key until it is done, or is cancelled."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult

from tui.dialogs.asking import out_of_memory
from tui.dialogs.background import Background
from tui.dialogs.dialog import Dialog
from tui.files.errors import FileError
from tui.paint.scene import line
from tui.playback.jobs import Job
from tui.widgets.canvas import Paragraphs
from tui.words import dialogs as words

T = TypeVar("T")


class Progress(Dialog[T | FileError]):
    hint = words.HINT_PROGRESS

    def __init__(self, heading: str, work: Callable[[Callable[[str], None]], Job[T]]) -> None:
        """`work` is given a function by which it says how far it has come."""
        super().__init__(heading)
        self._work, self._state = work, Paragraphs(())

    def compose_body(self) -> ComposeResult:
        yield self._state

    def on_mount(self) -> None:
        self.call_after_refresh(Background(self, lambda: None).start, self._job(), self.answer)

    def _job(self) -> Job[T | FileError]:
        try:
            return (yield from self._work(lambda text: self._state.show(line(text))))
        except FileError as error:
            return error
        except MemoryError:
            return out_of_memory()
