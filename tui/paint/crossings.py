"""Which links cross each tile."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from solvers.puzzles import Cell
from tui.paint.scene import Link

FARTHEST = 3  # cells: from a tile, an end that is further away looks no different


class Crossings(dict[Cell, tuple[Link, ...]]):
    """A cell's links are counted from that cell, so that tiles that look alike are equal."""

    def change(self, gone: Iterable[Link], come: Iterable[Link]) -> set[int]:
        """It gives the rows that they cross."""
        rows = set()
        for cell, link in crossed_by(gone):
            kept = list(self[cell])
            kept.remove(link)
            self[cell] = tuple(kept)
            rows.add(cell[0])
        for cell, link in crossed_by(come):
            self[cell] = (*self.get(cell, ()), link)
            rows.add(cell[0])
        return rows


def crossed_by(links: Iterable[Link]) -> Iterator[tuple[Cell, Link]]:
    for (row, column), (end_row, end_column), heavy in links:
        for down, right, link in seen_from_each(end_row - row, end_column - column, heavy):
            yield (row + down, column + right), link


@lru_cache(256)
def seen_from_each(down: int, right: int, heavy: bool) -> list[tuple[int, int, Link]]:
    """The cells that a link from (0, 0) may cross: it keeps near its first row and last column."""
    rows = range(min(0, down), max(0, down) + 1)
    columns = range(min(0, right), max(0, right) + 1)
    cells = {(row, column) for row in (-1, 0, 1) for column in columns}
    cells |= {(row, column) for row in rows for column in (right - 1, right, right + 1)}
    return [
        (row, column, Link(near(-row, -column), near(down - row, right - column), heavy))
        for row, column in cells
        if row in rows and column in columns
    ]


def near(row: int, column: int) -> Cell:
    return max(-FARTHEST, min(row, FARTHEST)), max(-FARTHEST, min(column, FARTHEST))
