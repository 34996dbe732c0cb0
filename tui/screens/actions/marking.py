"""Marking moments as the stops of a lesson, and saving them."""

import os
from collections.abc import Callable

from textual.dom import DOMNode

from tui.dialogs.asking import ask
from tui.dialogs.prompt import Prompt
from tui.dialogs.save_as import SaveAs
from tui.dialogs.stops import Save, StopList
from tui.files.bundled import is_ours, new_place
from tui.files.settings import Settings
from tui.lessons.lesson import Lesson, Stop
from tui.lessons.presentation import Presentation
from tui.modes.messages import Present
from tui.modes.player import Player
from tui.paint.scene import Tone
from tui.words import files
from tui.words import lessons as words


def lesson_for(player: Player, marks: Lesson) -> Lesson:
    return player.opened.lesson if isinstance(player.opened, Presentation) else marks


def stops_before(player: Player, marks: Lesson) -> int:
    """Where a new stop goes."""
    return player.opened.number if isinstance(player.opened, Presentation) else len(marks.stops)


def mark_stop(node: DOMNode, player: Player, marks: Lesson) -> None:
    def add(note: str) -> None:
        index = stops_before(player, marks)
        lesson_for(player, marks).insert(index, Stop.here(player.file, note))
        player.say(words.MARKED(number=index + 1), Tone.GOOD)

    player.halt()
    known = player.case.problem.algorithms
    if all(run.algorithm.as_usual in known for run in player.case.runs):
        ask(node, Prompt(words.ASK_NOTE(), str.strip), add)
    else:
        player.say(words.NO_OWN_SEARCH())


def list_stops(node: DOMNode, player: Player, marks: Lesson, save: Callable[[], None]) -> None:
    def chosen(choice: Stop | Save) -> None:
        if isinstance(choice, Save):
            save()
        elif isinstance(player.opened, Presentation):
            player.opened.go_to(choice)
            node.post_message(Present(player.opened))
        else:
            node.post_message(Present(Presentation(marks, choice)))

    lesson = lesson_for(player, marks)
    if lesson.stops:
        ask(node, StopList(lesson, stops_before(player, marks) - 1), chosen)
    else:
        player.say(words.NONE_MARKED())


def save_stops(node: DOMNode, player: Player, marks: Lesson, settings: Settings) -> None:
    from tui.lessons.writing import save_lesson

    def write(path: str) -> None:
        save_lesson(lesson, path)
        settings.opened(os.path.abspath(path))
        player.say(files.SAVED(path=path), Tone.GOOD)

    lesson = lesson_for(player, marks)
    if not lesson.stops:
        player.say(words.NONE_MARKED())
        return
    own = lesson.origin.path
    suggestion = own if own and not is_ours(own) else new_place("lesson", ".toml")
    dialog = SaveAs(files.SAVE_LESSON(), suggestion, origin=lesson.origin, endings=(".toml",))
    ask(node, dialog, write)
