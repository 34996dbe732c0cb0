"""The file behind the screen: its cases, reading it again, and saving an edit."""

from textual.dom import DOMNode

from tui.dialogs.asking import ask
from tui.dialogs.choice import Confirmation
from tui.dialogs.save_as import SaveAs
from tui.files.disk import changed_on_disk
from tui.files.documents import load
from tui.files.settings import Settings
from tui.lessons.opening import load_lesson
from tui.lessons.presentation import Presentation
from tui.modes.messages import Present
from tui.modes.player import Player
from tui.paint.scene import Tone
from tui.playback.timeline import END
from tui.screens.base import BaseScreen
from tui.words import files as words
from tui.words import sentences
from tui.workspace.open_file import Opened, OpenFile
from tui.workspace.workspace import Workspace


def turn_case(node: DOMNode, player: Player, by: int) -> None:
    file, count = player.file, len(player.file.document.cases)
    if count == 1:
        player.say(words.ONE_CASE())
        return
    player.halt()
    file.turn_to((file.index + by) % count)
    node.post_message(Present(player.opened))


def reload(screen: BaseScreen, player: Player, workspace: Workspace) -> None:
    path, fingerprint = player.opened.origin
    if workspace.own_search:
        reload_own_search(player, workspace, workspace.own_search.name)
        if path is None or not changed_on_disk(path, fingerprint):
            return
    reload_file(screen, player.opened, workspace)


def reload_file(node: BaseScreen, old: Opened, workspace: Workspace) -> None:
    """A file is read before any question, so a broken one changes nothing."""
    path = old.origin.path
    if path is None:
        node.say(words.NO_FILE())
        return
    fresh = read_again(old, path)

    def replace() -> None:
        workspace.close(old)
        node.post_message(Present(fresh, saying=words.RELOADED()))

    if old.unsaved_names():
        ask(node, Confirmation(words.RELOAD_DROPS(), words.DROP_AND_RELOAD()), lambda _: replace())
    else:
        replace()


def reload_own_search(player: Player, workspace: Workspace, name: str) -> None:
    """At the same step; or after a run that had ended, at the new end."""
    from tui.files.scripts import load_search

    def found(step: int) -> None:
        player.go(step)
        if not player.case.run.timeline.fault or not player.case.timeline.is_over(step):
            player.say(words.SEARCH_RELOADED(name=name), Tone.GOOD)

    search, timeline = load_search(name), player.case.timeline
    broke = any(run.timeline.fault for run in player.case.runs)
    step = END if timeline.is_over(player.step) and not broke else player.step
    workspace.set_own_search(search)
    player.run(player.case.timeline.reach(step), found)


def read_again(old: Opened, path: str) -> Opened:
    if isinstance(old, Presentation):
        shown = Presentation(load_lesson(path))
        shown.go_to_number(old.number, old.script_step)
        return shown
    before = old.current
    document = load(path, before.document.options)
    file = OpenFile(document, min(before.index, len(document.cases) - 1))
    if document.problem is before.document.problem:
        file.case.take_over_from(before.case)
    return file


def save_map(node: DOMNode, player: Player, settings: Settings) -> None:
    from tui.workspace import saving

    file, draft = player.file, saving.draft_of(player.file)

    def write(path: str) -> None:
        saving.save(file, draft, path)
        settings.opened(file.document.path or path)
        player.say(sentences(words.SAVED(path=path), draft.remark), Tone.GOOD)

    about = draft.remark
    if file.case.latest_edit is not file.case.puzzle:
        about = sentences(about, words.SAVES_SHELVED())
    suggestion = saving.suggested_path(file, draft)
    ask(node, SaveAs(words.SAVE_MAP(), suggestion, about=about, origin=file.origin), write)
