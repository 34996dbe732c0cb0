"""The home screen: the problems, their bundled maps and lessons, and where the lecturer was."""

from functools import partial
from random import Random

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from tui.editors import editor_for
from tui.model.catalogue import bundled
from tui.model.documents import Document, is_lesson
from tui.model.lecture import Lecture
from tui.model.lesson import worded
from tui.model.problems import PROBLEMS
from tui.model.scene import Line, Span, Tone, line
from tui.paint.text import fit
from tui.screens.keyed import KeyedScreen
from tui.widgets.canvas import Lines
from tui.widgets.menu import Item, Menu
from tui.widgets.preview import Preview
from tui.words import language, say

NAME_WIDTH = 15


class HomeScreen(KeyedScreen):
    DEFAULT_CSS = """
    HomeScreen > #problems { margin: 1; }
    HomeScreen > #body { height: 1fr; margin: 0 1; }
    HomeScreen #menu { width: 57; max-width: 100%; height: 100%; }
    HomeScreen #preview { width: 1fr; height: 100%; margin-left: 1; }
    """

    def __init__(self, problem: str = PROBLEMS[0]) -> None:
        super().__init__()
        self.problem, self._language = problem, language()
        self._menu, self._preview = Menu("menu"), Preview("preview")

    def compose(self) -> ComposeResult:
        title = Span(" gridviz", Tone.BAR_STRONG)
        yield Lines(
            "title",
            lambda w, h: [fit((title, Span(f" · {say('home.tagline')}", Tone.BAR)), w, Tone.BAR)],
        )
        problems = Lines("problems", self._problem_lines)
        problems.styles.height = len(PROBLEMS)
        yield from (problems, Horizontal(self._menu, self._preview, id="body"))
        yield from (Lines("footer", self.footer_lines), self.too_small_notice())

    def on_mount(self) -> None:
        self._menu.offer(self._items())

    def contexts(self) -> set[str]:
        return {"any", "home"}

    def part_named(self, name: str) -> "HomeScreen":
        return self

    def redraw(self) -> None:
        if self._language != language():
            self._language = language()
            self._menu.offer(self._items(), self._menu.index)
        super().redraw()

    def _problem_lines(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for problem in PROBLEMS:
            here = problem == self.problem
            name = fit(
                line(
                    f"{'●' if here else ' '} {say(f'{problem}.title')}",
                    Tone.ACCENT if here else Tone.PLAIN,
                ),
                21,
            )
            lines.append(
                (*name, Span(say(f"{problem}.story"), Tone.STRONG if here else Tone.MUTED))
            )
        return lines

    def _items(self) -> list[Item]:
        app = self.gridviz
        items = self._resume_items()
        items.append(
            Item(line(say("home.maps_of", title=say(f"{self.problem}.title")), Tone.ACCENT))
        )
        for entry in bundled(self.problem):
            name = say("home.lesson") if is_lesson(entry.path) else entry.name
            items.append(
                Item(named(name, entry.description), partial(app.open, entry.path), entry.path)
            )
        if editor_for(self.problem):
            items.append(
                Item(
                    named(say("home.random"), say("home.about_random")),
                    partial(self._new, Random()),
                )
            )
            items.append(
                Item(named(say("home.blank"), say("home.about_blank")), partial(self._new, None))
            )
        return items

    def _resume_items(self) -> list[Item]:
        """The latest lecture, and any other that could not be opened again as it is."""
        app, items = self.gridviz, list[Item]()
        for lecture in reversed(app.desk.lectures):
            if (
                not items
                or (lecture.presentation or lecture).unsaved
                or not (lecture.document.path or lecture.presentation)
            ):
                where = say(
                    "home.where",
                    title=lecture.title + "*" * lecture.unsaved,
                    step=lecture.place.step,
                )
                if shown := lecture.presentation:
                    title = worded(shown.lesson.title) or lecture.title
                    where = say("home.in_lesson", stop=shown.number, title=title)
                items.append(
                    Item(
                        named(say("home.resume"), where),
                        partial(app.present, lecture),
                        lecture.document.path,
                    )
                )
        if not items and (resume := app.desk.remembered()):
            items.append(
                Item(
                    named(say("home.resume"), resume.title),
                    partial(app.resume, resume),
                    resume.path,
                )
            )
        return [*items, Item(())] if items else []

    def _new(self, random: Random | None) -> None:
        if editor := editor_for(self.problem):
            puzzle = editor.new(editor.usual_size, random)
            document = Document(f"new-{self.problem}", None, self.problem, (puzzle,))
            self.gridviz.present(Lecture(document), then=None if random else "editing.begin")

    def choose(self) -> None:
        if (item := self._menu.chosen) and item.action:
            item.action()

    def down(self) -> None:
        if not self._menu.move(1):
            self.next_problem()

    def up(self) -> None:
        if not self._menu.move(-1):
            self.previous_problem()
            self._menu.offer(self._menu.items, len(self._menu.items))

    def next_problem(self) -> None:
        self._turn_to(PROBLEMS.index(self.problem) + 1)

    def previous_problem(self) -> None:
        self._turn_to(PROBLEMS.index(self.problem) - 1)

    def _turn_to(self, index: int) -> None:
        self.problem = PROBLEMS[index % len(PROBLEMS)]
        self._menu.offer(self._items(), len(self._resume_items()) + 1)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "problems":
            self._turn_to(event.screen_y - event.widget.region.y)

    def on_menu_moved(self) -> None:
        self._preview.show(item.path if (item := self._menu.chosen) else None)

    def on_menu_clicked(self) -> None:
        if self.is_active:
            self.perform("home.choose")


def named(name: str, about: str) -> Line:
    return (*fit(line(name, Tone.STRONG), NAME_WIDTH), Span(about))
