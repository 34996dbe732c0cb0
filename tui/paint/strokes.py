"""Lines out of box-drawing characters, which join where they meet."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[int, int]  # a line and a column of the terminal

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
# By the sum of the arms.
THIN = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
HEAVY = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"


class Strokes:
    def __init__(self) -> None:
        self._arms: dict[bool, dict[Point, int]] = {False: {}, True: {}}
        self._slants: dict[Point, tuple[str, bool]] = {}

    def through(self, points: Sequence[Point], heavy: bool) -> None:
        """Each point is in line with the one before."""
        arms = self._arms[heavy]
        for one, other in pairwise(points):
            (top, left), (bottom, right) = sorted((one, other))
            for y in range(top, bottom):
                arms[y, left] = arms.get((y, left), 0) | DOWN
                arms[y + 1, left] = arms.get((y + 1, left), 0) | UP
            for x in range(left, right):
                arms[top, x] = arms.get((top, x), 0) | RIGHT
                arms[top, x + 1] = arms.get((top, x + 1), 0) | LEFT

    def slant(self, one: Point, other: Point, heavy: bool) -> None:
        """A character on each line between the two; with none between, on the lower one's line."""
        (top, start), (bottom, end) = sorted((one, other))
        glyph, lines = "╲" if end > start else "╱", bottom - top
        places = [(top + y, start + round((end - start) * y / lines)) for y in range(1, lines)]
        for place in places or [(bottom, end - 1 if end > start else end + 1)]:
            old_glyph, old_heavy = self._slants.get(place, (glyph, heavy))
            if heavy == old_heavy:
                self._slants[place] = glyph if glyph == old_glyph else "╳", heavy
            elif heavy:
                self._slants[place] = glyph, heavy

    def glyphs(self) -> Iterator[tuple[Point, str, bool]]:
        """With whether each is heavy. The heavy ones come last, to be drawn over the others."""
        for heavy, glyphs in (False, THIN), (True, HEAVY):
            for point, arms in self._arms[heavy].items():
                yield point, glyphs[arms], heavy
            for point, (glyph, is_heavy) in self._slants.items():
                if is_heavy == heavy:
                    yield point, glyph, heavy
