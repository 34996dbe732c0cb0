"""Record a program, discover what to show of it, and turn that into events."""

from tui.playback.jobs import Job
from tui.programs.watching.discovery import BadHint, Log, discover
from tui.programs.watching.log import Given, Program
from tui.programs.watching.narration import events
from tui.programs.watching.running import run

__all__ = ["BadHint", "Given", "Log", "Program", "discover", "events", "record"]


def record(program: Program, given: Given) -> Job[Log]:
    """Closing it stops the program."""
    data, ended = yield from run(program, given)
    return Log(given, data, ended)
