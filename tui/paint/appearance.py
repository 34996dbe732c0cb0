"""A theme on a given terminal: the ink for each tone, and the mark for each role."""

from functools import cache
from typing import Literal, NamedTuple

from tui.paint.palettes import SIXTEEN, THEMES, mix, text_on
from tui.paint.scene import Line, Role, Tone


class Ink(NamedTuple):
    text: str | None
    fill: str | None
    bold: bool = False
    reverse: bool = False


Row = tuple[tuple[str, Ink], ...]  # one line of the terminal
Depth = Literal["full", "sixteen", "none"]

BOLD = {Tone.STRONG, Tone.ACCENT, Tone.GOOD, Tone.BAD, Tone.CHOSEN, Tone.BAR_STRONG, Tone.ALARM}
REVERSED = {Tone.CHOSEN, Tone.ALARM, Role.CURRENT, Role.START, Role.GOAL, Role.CURSOR}

MARKS = {
    Role.OUTSIDE: " ",
    Role.WALL: "█",
    Role.MIXED: "▒",
    Role.OPEN: " ",
    Role.DONE: "∙",
    Role.FRONTIER: "●",
    Role.CURRENT: "◆",
    Role.ROUTE: "★",
    Role.START: "S",
    Role.GOAL: "G",
    Role.OPEN_1: "‚",
    Role.OPEN_2: "„",
    Role.OPEN_3: "≡",
    Role.DONE_1: "∙",
    Role.DONE_2: "∙",
    Role.DONE_3: "∙",
    Role.RIVER: "~",
    Role.RIVER_DONE: "≈",
    Role.STARVED: "×",
    Role.UNREACHED: "–",
    Role.REFUSED: "×",
    Role.STRAYED: "!",
    Role.BREAKPOINT: "B",
    Role.CHANGED: "Δ",
    Role.GUESS: "?",
    Role.CURSOR: "+",
}
PLAIN_MARKS = (
    MARKS
    | {Role.OPEN: "∙"}
    | dict.fromkeys((Role.DONE, Role.DONE_1, Role.DONE_2, Role.DONE_3), "░")
)


class Appearance:
    """A *plain* appearance draws shapes where the usual one would rely on fills and half blocks."""

    def __init__(self, theme: str, depth: Depth, ascii_only: bool) -> None:
        self.palette = THEMES[theme]
        if depth == "sixteen":
            self.palette = SIXTEEN["dark" if self.palette.dark else "light"]
        self.depth, self.plain = depth, ascii_only or depth != "full"
        self.marks = PLAIN_MARKS if self.plain else MARKS
        self.inks = {tone: self._ink(tone) for tone in (*Tone, *Role)}
        self.blank = self.inks[Tone.PLAIN]

    def _ink(self, tone: Tone | Role) -> Ink:
        if self.depth == "none":
            return Ink(None, None, tone in BOLD, tone in REVERSED)
        text, fill = self.palette.colours(tone)
        return Ink(text, fill, tone in BOLD or isinstance(tone, Role))

    def fill(self, role: Role, shaded: bool = False) -> Ink:
        """Alternate cells are `shaded` where there is no room for a gap between them."""
        ink = self.inks[role]
        if not shaded or self.depth != "full" or not ink.fill or role == Role.OUTSIDE:
            return ink
        fill = mix(ink.fill, text_on(ink.fill), 0.07)
        return ink._replace(text=text_on(fill), fill=fill)

    def solid(self, role: Role, on: Role = Role.OUTSIDE) -> Ink:
        """For block glyphs and frames: the role's fill as the colour of the character."""
        return Ink(self.inks[role].fill, self.inks[on].fill)

    def row(self, line: Line) -> Row:
        return tuple((span.text, self.inks[span.tone]) for span in line)


@cache
def appearance_for(theme: str, depth: Depth = "full", ascii_only: bool = False) -> Appearance:
    return Appearance(theme, depth, ascii_only)
