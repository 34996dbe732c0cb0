"""A tile's characters, to draw on. It remembers the role under each line."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tui.paint.appearance import Appearance, Ink, Piece, Row, Writing
from tui.paint.scene import Role

BRIGHT = (Role.CURRENT, Role.FRONTIER, Role.GOAL, Role.OUTSIDE)


class Surface(NamedTuple):
    appearance: Appearance
    lines: list[Row]  # with a piece for each character
    under: list[Role]

    @classmethod
    def filled(
        cls, appearance: Appearance, width: int, height: int, fill: Role, above: Role
    ) -> "Surface":
        pieces, under = [appearance.blanks[fill]] * height, [fill] * height
        if height % 2 == 0:
            pieces[0] = appearance.seam(above, fill)
            under[0] = fill if above in BRIGHT else above  # a line across needs one colour behind
        return cls(appearance, [(piece,) * width for piece in pieces], under)

    def copy(self) -> "Surface":
        return Surface(self.appearance, self.lines.copy(), self.under)

    def write(self, y: int, x: int, text: str, writing: Writing, chip: Role | None = None) -> None:
        """What falls outside is left out."""
        if not text or not 0 <= y < len(self.lines):
            return
        line, ink = list(self.lines[y]), self.appearance.ink_on(chip or self.under[y], writing)
        for at, glyph in enumerate(text, x):
            if 0 <= at < len(line):
                line[at] = glyph, ink
        self.lines[y] = tuple(line)

    def rows(self) -> tuple[Row, ...]:
        return tuple(map(in_few_pieces, self.lines))


@lru_cache(4096)  # tiles that differ still share most of their lines
def in_few_pieces(line: Row) -> Row:
    """A space shows only its fill, so it can take the ink of what is in the middle."""
    _, middle = line[len(line) // 2]
    spare = " ", Ink(None, middle.fill, reverse=middle.reverse)
    return merged([(" ", middle) if piece == spare else piece for piece in line])


def merged(pieces: Iterable[Piece]) -> Row:
    """Neighbours in one ink become one piece, so that less is sent to the terminal."""
    row: list[Piece] = []
    before = None
    for piece in pieces:
        if piece[1] == before:
            row[-1] = row[-1][0] + piece[0], piece[1]
        else:
            row.append(piece)
            before = piece[1]
    return tuple(row)
