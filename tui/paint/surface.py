"""A block of characters to draw on, which remembers the role under each."""

from itertools import groupby
from operator import itemgetter

from tui.paint.appearance import Appearance, Ink, Row, Writing
from tui.paint.scene import Role


class Surface:
    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self._glyphs: list[list[str]] = []
        self._inks: list[list[Ink]] = []
        self._under: list[list[Role]] = []

    def add_line(self, roles: list[Role], width: int) -> None:
        """Across the middle of a row of cells."""
        self._add([self._appearance.blanks[role] for role in roles], roles, width)

    def add_seam(self, upper: list[Role], lower: list[Role], width: int) -> None:
        """Between two rows of cells: half of each."""
        pairs = list(zip(upper, lower, strict=True))
        self._add([self._appearance.seam(*pair) for pair in pairs], list(map(duller, pairs)), width)

    def _add(self, pieces: list[tuple[str, Ink]], roles: list[Role], width: int) -> None:
        self._glyphs.append([glyph for glyph, _ in pieces for _ in range(width)])
        self._inks.append([ink for _, ink in pieces for _ in range(width)])
        self._under.append([role for role in roles for _ in range(width)])

    def write(self, y: int, x: int, text: str, writing: Writing, chip: Role | None = None) -> None:
        """What falls outside is left out."""
        if not 0 <= y < len(self._glyphs):
            return
        glyphs, inks, under = self._glyphs[y], self._inks[y], self._under[y]
        for at, glyph in enumerate(text, x):
            if 0 <= at < len(glyphs):
                glyphs[at], inks[at] = glyph, self._appearance.ink_on(chip or under[at], writing)

    def rows(self) -> list[Row]:
        return list(map(row_of, self._glyphs, self._inks))


def duller(roles: tuple[Role, Role]) -> Role:
    """A line that crosses a seam needs one colour behind it. The bright cells give way."""
    upper, lower = roles
    return lower if upper in (Role.CURRENT, Role.FRONTIER, Role.GOAL, Role.OUTSIDE) else upper


def row_of(glyphs: list[str], inks: list[Ink]) -> Row:
    runs = groupby(zip(inks, glyphs, strict=True), key=itemgetter(0))
    return tuple(("".join(map(itemgetter(1), run)), ink) for ink, run in runs)
