"""Exporting what is on the screen."""

import os

from textual.dom import DOMNode

from tui.dialogs.asking import ask
from tui.dialogs.save_as import SaveAs
from tui.export.request import FORMATS, STILLS, Request
from tui.lessons.lesson import Lesson, Stop
from tui.lessons.presentation import Presentation
from tui.modes.player import Player
from tui.paint.scene import Tone
from tui.playback.jobs import Job
from tui.playback.positions import START, THE_END
from tui.words import files as words

FASTEST = 30  # frames a second


def export_run(node: DOMNode, player: Player, theme: str) -> None:
    def progress(done: int, total: int) -> None:
        player.say(words.EXPORTING(done=done, total=total))

    def job(path: str) -> Job[str]:
        from tui.export.writer import export

        speed = min(player.speed or FASTEST, FASTEST)
        said = yield from export(Request(lesson_for(player, path), path, theme, speed, progress))
        yield from player.case.find_step()  # the export's runs may have pushed this one out
        return said

    def write(path: str) -> None:
        player.run(job(path), lambda said: player.say(said, Tone.GOOD))

    player.halt()
    stem = os.path.splitext(os.path.basename(player.file.document.name))[0]
    dialog = SaveAs(words.EXPORT_TO(), f"{stem}.png", about=words.EXPORT_FORMATS(), endings=FORMATS)
    ask(node, dialog, write)


def lesson_for(player: Player, path: str) -> Lesson:
    """A picture is of this moment, and an animation of this run. A page is the whole lesson."""
    if isinstance(player.opened, Presentation) and path.lower().endswith(".html"):
        return player.opened.lesson
    stop = Stop.here(player.file)
    if not path.lower().endswith(STILLS):
        stop.at, stop.until = START, THE_END
    return Lesson([stop])
