"""The home screen: the problems, their bundled maps and lessons, and where the lecturer was."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size

from tui.dialogs.asking import errors_shown
from tui.files.bundled import bundled
from tui.files.documents import Document, is_lesson
from tui.lessons.lesson import worded
from tui.lessons.opening import interrupted_lesson, open_path, resume_at
from tui.lessons.presentation import Presentation
from tui.modes.messages import Present
from tui.paint.scene import Line, Span, Tone, line
from tui.paint.text import fit
from tui.problems.problem import AnyProblem
from tui.problems.registry import all_problems
from tui.screens.base import BaseScreen, HelpSection
from tui.screens.problem import ProblemScreen
from tui.widgets.canvas import Canvas, TextCanvas
from tui.widgets.keys import Bindings, bind
from tui.widgets.menu import Item, Menu
from tui.widgets.preview import Preview
from tui.words import home as words
from tui.words import keys, language
from tui.words.keys import KeyWords
from tui.workspace.open_file import Opened, OpenFile
from tui.workspace.workspace import Workspace

NAME_WIDTH, TITLE_WIDTH = 15, 21


class Entry(NamedTuple):
    open: Callable[[], Opened]
    path: str | None = None  # for the preview
    editing: bool = False


class Masthead(TextCanvas):
    def lines(self, width: int, height: int) -> list[Line]:
        name, tagline = Span(" gridviz", Tone.BAR_STRONG), Span(f" · {words.TAGLINE()}", Tone.BAR)
        return [fit((name, tagline), width, Tone.BAR)]


class ProblemList(TextCanvas):
    chosen: AnyProblem | None = None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(all_problems())

    def lines(self, width: int, height: int) -> list[Line]:
        return [self._line(problem) for problem in all_problems()]

    def _line(self, problem: AnyProblem) -> Line:
        if problem is self.chosen:
            title = line(f"● {problem.title()}", Tone.ACCENT)
            return *fit(title, TITLE_WIDTH), Span(problem.story(), Tone.STRONG)
        return *fit(line(f"  {problem.title()}"), TITLE_WIDTH), Span(problem.story(), Tone.MUTED)


class HomeScreen(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        bind("right,tab", "turn(1)", keys.HOME_NEXT_PROBLEM),
        bind("left,shift+tab", "turn(-1)", keys.HOME_PREVIOUS_PROBLEM),
        bind("f5", "choose", KeyWords(keys.HOME_CHOOSE.help)),
    ]
    AUTO_FOCUS = "Menu"

    def __init__(self, workspace: Workspace, problem: AnyProblem | None = None) -> None:
        super().__init__()
        self._workspace, self._problem = workspace, problem or all_problems()[0]
        self._language = language()
        self._problems, self._preview = ProblemList(), Preview()
        self._problems.chosen = self._problem
        self._menu = Menu(self._items())

    def compose_body(self) -> ComposeResult:
        yield Masthead()
        yield self._problems
        yield Horizontal(self._menu, self._preview)

    def on_mount(self) -> None:
        self.on_option_list_option_highlighted()

    def redraw(self) -> None:
        if self._language != language():
            self._language = language()
            self._menu.offer(self._items(), self._menu.highlighted or 0)
            self.refresh_bindings()
        for canvas in self.query(Canvas):
            canvas.repaint()

    def help_sections(self) -> list[HelpSection]:
        return [
            HelpSection(keys.SECTION_HOME, [*Menu.BINDINGS, *self.BINDINGS], is_on=True),
            HelpSection(keys.SECTION_MAIN, ProblemScreen.BINDINGS),
        ]

    def action_choose(self) -> None:
        if entry := self._menu.chosen:
            with errors_shown(self):
                self.post_message(Present(entry.open(), entry.editing))

    def action_turn(self, by: int) -> None:
        self._turn_to(all_problems().index(self._problem) + by)

    def _turn_to(self, index: int) -> None:
        problems = all_problems()
        self._problem = self._problems.chosen = problems[index % len(problems)]
        self._menu.offer(self._items(), len(self._resume_items()) + 1)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._problems:
            self._turn_to(event.screen_y - self._problems.region.y)

    def on_menu_overrun(self, event: Menu.Overrun) -> None:
        self.action_turn(event.way)
        if event.way < 0:
            self._menu.action_last()

    def on_option_list_option_highlighted(self) -> None:
        self._preview.show(self._menu.chosen.path if self._menu.chosen else None)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def _items(self) -> list[Item[Entry]]:
        problem = self._problem
        items = [*self._resume_items(), Item(line(words.MAPS_OF(title=problem.title())))]
        for each in bundled(problem.name):
            name = words.LESSON() if is_lesson(each.path) else each.name
            entry = Entry(partial(open_path, self._workspace, each.path), each.path)
            items.append(item(name, each.description, entry))
        if problem.editor:
            random = Entry(lambda: new_file(problem, Random()))
            blank = Entry(lambda: new_file(problem, None), editing=True)
            items.append(item(words.RANDOM(), words.ABOUT_RANDOM(), random))
            items.append(item(words.BLANK(), words.ABOUT_BLANK(), blank))
        return items

    def _resume_items(self) -> list[Item[Entry]]:
        items = [resume_item(opened) for opened in self._worth_resuming()]
        place = self._workspace.settings.resume
        if not items and place:
            entry = Entry(partial(resume_at, self._workspace, place), place.path)
            items.append(item(words.RESUME(), place.title, entry))
        return [*items, Item(())] if items else []

    def _worth_resuming(self) -> Iterator[Opened]:
        """The latest, and any other that could not be opened again as it is."""
        for age, opened in enumerate(reversed(self._workspace.opened)):
            has_no_file = isinstance(opened, OpenFile) and opened.origin.path is None
            is_lesson_left = opened is interrupted_lesson(self._workspace)
            if age == 0 or has_no_file or is_lesson_left or opened.unsaved_names():
                yield opened


def item(name: str, about: str, entry: Entry) -> Item[Entry]:
    return Item((*fit(line(f"  {name}", Tone.STRONG), NAME_WIDTH + 2), Span(about)), entry)


def resume_item(opened: Opened) -> Item[Entry]:
    file = opened.current
    if isinstance(opened, Presentation):
        title = worded(opened.lesson.title) or file.title
        where = words.IN_LESSON(stop=opened.number, title=title)
    else:
        title = f"{file.title}*" if file.unsaved else file.title
        where = words.WHERE(title=title, step=file.case.view.step)
    return item(words.RESUME(), where, Entry(lambda: opened, file.document.path))


def new_file(problem: AnyProblem, random: Random | None) -> OpenFile:
    editor = problem.editor
    assert editor
    puzzle = editor.new(editor.usual_size, random)
    return OpenFile(Document(f"new-{problem.name}", None, problem, (puzzle,)))
