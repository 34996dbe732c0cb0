"""The app: it holds the desk and the look, and decides which screen is up."""

from collections.abc import Awaitable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.filter import LineFilter, Monochrome, NoColor
from textual.screen import Screen
from textual.theme import Theme

from tui import THEMES
from tui.model import problems
from tui.model.desk import Desk, Resume
from tui.model.disk import FileError
from tui.model.lecture import Lecture
from tui.model.scene import Role, Tone, line
from tui.paint.look import Depth, Look, look_for
from tui.screens.keyed import KeyedScreen
from tui.screens.problem import ProblemScreen
from tui.words import LANGUAGES, language, say, set_language

if TYPE_CHECKING:
    from tui.dialogs import Dialogs


class Gridviz(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # ours speaks both languages, and takes numbers
    TITLE = "gridviz"

    def __init__(
        self,
        desk: Desk,
        lecture: Lecture | None = None,
        theme: str | None = None,
        ascii_in: str | None = None,
    ) -> None:
        """`ascii_in` turns ASCII mode on, and names the terminal's encoding."""
        super().__init__()
        self.desk, self._first, self._ascii_in = desk, lecture, ascii_in
        self.theme_name = theme or desk.settings.theme
        self._changes: list[Awaitable[Any]] = []
        self.own_filters: list[LineFilter] = [NoColor()] if self.no_color else []
        if ascii_in:
            from tui.filters import AsciiOnly

            self.own_filters.append(AsciiOnly(ascii_in))
        self.look = self._apply_theme()

    def on_mount(self) -> None:
        if self._first:
            self.present(self._first)
        else:
            self.home()

    # Screens

    @property
    def base(self) -> KeyedScreen | None:
        """The screen under any dialogs."""
        return next(
            (screen for screen in self.screen_stack if isinstance(screen, KeyedScreen)), None
        )

    def _switch(self, screen: KeyedScreen) -> None:
        if isinstance(self.base, ProblemScreen):
            self.base.halt()
        self._changes.append(self.switch_screen(screen) if self.base else self.push_screen(screen))

    def push(self, screen: Screen[None]) -> None:
        self._changes.append(self.push_screen(screen))

    async def settled(self) -> None:
        """Wait for a new screen to be up, so that the keys typed after this one go to it."""
        while self._changes:
            await self._changes.pop(0)

    def redraw(self) -> None:
        if self.base:
            self.base.redraw()

    def present(self, lecture: Lecture, then: str | None = None) -> None:
        self.desk.put_on_top(lecture)
        screen = self.base
        if isinstance(screen, ProblemScreen) and screen.problem == lecture.document.problem:
            screen.take(lecture)
            return
        fresh: ProblemScreen = problems.screen(lecture.document.problem).SCREEN(lecture)
        self._switch(fresh)
        if then:
            fresh.call_later(fresh.perform, then)

    def open(self, path: str) -> None:
        lecture = self.desk.open(path)
        if shown := lecture.presentation:  # opened anew, not resumed
            shown.go_to(next(iter(shown.lesson.stops), shown.stop))
        self.present(shown.lecture if shown else lecture)

    def resume(self, resume: Resume) -> None:
        self.present(self.desk.resume(resume))

    def home(self) -> None:
        from tui.screens.home import HomeScreen

        self._switch(
            HomeScreen(self.base.problem) if isinstance(self.base, ProblemScreen) else HomeScreen()
        )

    # Dialogs

    @cached_property
    def dialogs(self) -> "Dialogs":
        from tui.dialogs import Dialogs

        return Dialogs(self)

    def report(self, error: FileError) -> None:
        self.dialogs.page(
            say("file.trouble"), [line(str(error), Tone.BAD), *map(line, error.quote)]
        )

    def pick_file(self) -> None:
        from tui.dialogs.picker import Picker

        self.push(Picker())

    def commands(self) -> None:
        from tui.dialogs.commands import Commands

        if self.base:
            self.push(Commands(self.base))

    def help(self) -> None:
        from tui.dialogs.commands import help_lines

        if self.base:
            self.dialogs.page(say("key.app.help").partition("|")[2], help_lines(self.base))

    def blank(self) -> None:
        from tui.dialogs.blank import Blank

        self.push(Blank())

    def leave(self) -> None:
        if unsaved := self.desk.unsaved():
            self.dialogs.confirm(
                say("file.quit_drops", names=unsaved[:5]), say("file.drop_and_quit"), self.exit
            )
        else:
            self.exit()

    # The look

    def next_theme(self) -> None:
        self.theme_name = THEMES[(THEMES.index(self.theme_name) + 1) % len(THEMES)]
        self.desk.settings.update(theme=self.theme_name)
        self.look = self._apply_theme()

    def next_language(self) -> None:
        set_language(LANGUAGES[(LANGUAGES.index(language()) + 1) % len(LANGUAGES)])
        self.desk.settings.update(language=language())

    def _apply_theme(self) -> Look:
        """Our widgets paint themselves; Textual's theme is for margins, borders and text fields."""
        few = self.console.color_system in ("standard", "windows")
        depth: Depth = "none" if self.no_color else "sixteen" if few else "full"
        look = look_for(self.theme_name, depth, bool(self._ascii_in))
        palette = look.palette
        text, fill = palette.colours(Role.FRONTIER)
        variables = {
            "input-cursor-text-style": "reverse",
            "input-selection-background": fill,
            "input-selection-foreground": text,
        }
        variables |= {
            "input-cursor-background": palette.paper,
            "input-cursor-foreground": palette.tones[Tone.PLAIN],
        }
        theme = Theme(
            f"gridviz-{self.theme_name}",
            palette.tones[Tone.ACCENT],
            foreground=palette.tones[Tone.PLAIN],
            background=palette.paper,
            surface=palette.paper,
            panel=palette.bar,
            dark=palette.dark,
            variables=variables,
        )
        self.register_theme(theme)
        self.theme = theme.name
        return look

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Under NO_COLOR Textual would draw greys; we draw in the terminal's own two colours."""
        return [
            *(f for f in super().get_line_filters() if not isinstance(f, Monochrome)),
            *self.own_filters,
        ]
