"""Waiting for a file to be read."""

from collections.abc import Callable
from time import perf_counter

from textual.dom import DOMNode

from tui.dialogs.asking import ask, errors_shown
from tui.playback.jobs import Job
from tui.words import files as words
from tui.workspace.pending import Pending

PATIENCE = 0.15  # seconds, before progress is shown


def when_read(node: DOMNode, pending: Pending, then: Callable[[], object]) -> None:
    """`then` is not called if the user cancels."""
    if pending.is_read_within(PATIENCE):
        with errors_shown(node):
            then()
    else:
        show_progress(node, pending, then)


def show_progress(node: DOMNode, pending: Pending, then: Callable[[], object]) -> None:
    from tui.dialogs.progress import Progress

    def waiting(say: Callable[[str], None]) -> Job[bool]:
        while not pending.is_read_within(0.02):
            say(words.READING(seconds=f"{perf_counter() - began:.1f}"))
            yield
        return True

    began = perf_counter() - PATIENCE
    ask(node, Progress(words.OPENING(name=pending.name), waiting), lambda _: then())
