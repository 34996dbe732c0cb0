"""Waiting for a file to be read."""

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING

from textual.dom import DOMNode

from tui.dialogs.asking import ask, errors_shown
from tui.playback.jobs import Job
from tui.words import files as words
from tui.workspace.pending import Pending

if TYPE_CHECKING:
    from tui.dialogs.progress import Progress

PATIENCE = 0.1  # seconds, before progress is shown


def when_read(node: DOMNode, pending: Pending, then: Callable[[], object]) -> None:
    """`then` is not called if the user cancels."""
    if pending.is_read_within(PATIENCE):
        with errors_shown(node):
            then()
    else:
        ask(node, progress_of(pending), lambda _: then())


def progress_of(pending: Pending) -> "Progress[bool]":
    from tui.dialogs.progress import Progress

    def waiting(say: Callable[[str], None]) -> Job[bool]:
        while not pending.is_read_within(0.02):
            say(words.READING(seconds=f"{perf_counter() - pending.began:.1f}"))
            yield
        return True

    return Progress(words.OPENING(name=pending.name), waiting)
