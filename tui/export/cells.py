"""A picture's cells for an export, which has pixels and so can draw real lines."""

from collections.abc import Iterator
from itertools import product

from solvers.puzzles import Cell
from tui.paint.camera import dot_for, extent
from tui.paint.dots import signs_of
from tui.paint.faces import links_into
from tui.paint.pooling import pool
from tui.paint.scene import Link, Picture, Role

MOST_SIGNS = 100


def axes_of(picture: Picture) -> tuple[range, range]:
    margin = picture.margin
    return range(-margin, picture.rows + margin), range(-margin, picture.columns + margin)


def cells_of(picture: Picture) -> Iterator[Cell]:
    return product(*axes_of(picture))


def links_of(picture: Picture) -> list[Link]:
    """The heavy ones last."""
    links = [link for cell in cells_of(picture) for link in links_into(picture, cell)]
    return sorted([*links, *picture.links], key=lambda link: link.heavy)


def overview(
    picture: Picture, high: int, wide: int
) -> tuple[list[bytes], list[tuple[int, int, str, Role]]]:
    """The roles of at most `high` by `wide` dots, and the signs that stand on them."""
    margin, (down, across) = picture.margin, dot_for(picture, high, wide)
    dots = pool(picture, (-margin, -margin, *extent(picture)), (down, across))
    signs = [
        ((row + margin) // down, (column + margin) // across, symbol, role)
        for (row, column), symbol, role in signs_of(picture)[-MOST_SIGNS:]
    ]
    return dots, signs
