"""The dialogs, and the ways to open them. The app imports this only when one is first needed."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from tui.dialogs.basic import Chooser, Pager, Prompt
from tui.editors import Refusal
from tui.model.scene import Line, line
from tui.widgets.menu import Item
from tui.words import say

if TYPE_CHECKING:
    from tui.app import Gridviz

T = TypeVar("T")


class Dialogs:
    def __init__(self, app: "Gridviz") -> None:
        self._app = app

    def page(self, title: str, lines: Sequence[Line]) -> None:
        self._app.push(Pager(title, lines))

    def choose(self, title: str, items: Sequence[Item], index: int = 0) -> None:
        self._app.push(Chooser(title, items, index))

    def confirm(self, question: str, yes: str, then: Callable[[], object]) -> None:
        """The safe answer is the one chosen, so that a stray Enter loses nothing."""
        items = [Item(line(say("screen.cancel")), lambda: None), Item(line(yes), then)]
        self._app.push(Chooser(say("screen.sure"), items, about=question, yes=then))

    def ask(
        self,
        title: str,
        then: Callable[[T], object],
        read: Callable[[str], T],
        text: str = "",
        fresh: bool = True,
        about: str = "",
    ) -> None:
        """`read` raises Refusal for a text that will not do. Typing replaces a `fresh` text."""
        self._app.push(Prompt(title, then, read, text, fresh, about))

    def ask_path(
        self,
        title: str,
        suggestion: str,
        write: Callable[[str], None],
        about: str = "",
        source: tuple[str | None, int] = (None, 0),
        endings: tuple[str, ...] = (),
    ) -> None:
        """Where to write; and if a file is there, whether to overwrite it."""
        from tui.model.catalogue import is_bundled
        from tui.model.saving import changed_on_disk

        def read(text: str) -> str:
            path = typed_path(text)
            if not path or (endings and not path.lower().endswith(endings)):
                raise Refusal(
                    say("file.needs_ending", endings=list(endings))
                    if endings
                    else say("file.needs_name")
                )
            if is_bundled(path):
                raise Refusal(say("error.bundled"))
            return path

        def chosen(path: str) -> None:
            if os.path.isfile(path):
                question = say(
                    "file.changed_on_disk" if changed_on_disk(path, *source) else "file.exists",
                    path=path,
                )
                self.confirm(question, say("file.overwrite"), lambda: write(path))
            else:
                write(path)

        self.ask(title, chosen, read, suggestion, about=about)


def typed_path(text: str) -> str:
    """As typed, or as a file manager pastes it: in quotes."""
    return os.path.expanduser(text.replace("\0", "").strip().strip("\"'"))
