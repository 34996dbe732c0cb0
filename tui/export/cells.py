"""A picture's cells for an export, which has pixels and so can write larger than a terminal."""

from typing import NamedTuple

from solvers.puzzles import Cell
from tui.paint.appearance import MARKS, appearance_for
from tui.paint.camera import dot_for, extent
from tui.paint.grid import signs_of
from tui.paint.pooling import pool
from tui.paint.scene import Picture, Role
from tui.paint.tiles import SELF_EVIDENT, arrow_to


class Face(NamedTuple):
    role: Role
    value: str  # large, in the middle
    detail: str  # small, at the bottom
    mark: str  # small, at the top right
    sign: str  # on a chip at the top left
    sign_role: Role


def faces(picture: Picture) -> list[list[Face]]:
    margin = picture.margin
    rows, columns = (range(-margin, count + margin) for count in (picture.rows, picture.columns))
    return [[face_of(picture, (row, column)) for column in columns] for row in rows]


def face_of(picture: Picture, cell: Cell) -> Face:
    role, (value, detail, parent) = picture.role(cell), picture.label(cell)
    pin, badge = picture.pins.get(cell), picture.badges.get(cell)
    mark = "" if role in SELF_EVIDENT or role == Role.WALL else MARKS[role].strip()
    if pin and role == Role.OPEN and not badge:
        return Face(pin.role, pin.symbol, detail, "", "", role)
    sign, sign_role = (MARKS[badge], badge) if badge else pin or ("", role)
    if not value and not detail:
        value, mark = mark, ""
    return Face(role, value, detail, mark + arrow_to(cell, parent), sign, sign_role)


def overview(
    picture: Picture, high: int, wide: int
) -> tuple[list[bytes], list[tuple[int, int, str, Role]]]:
    """The roles of at most `high` by `wide` dots, and the signs that stand on them."""
    margin, (down, across) = picture.margin, dot_for(picture, high, wide)
    dots = pool(picture, (-margin, -margin, *extent(picture)), (down, across))
    signs = signs_of(picture, appearance_for("dark"))[-100:]
    return dots, [
        ((r + margin) // down, (c + margin) // across, symbol, role)
        for (r, c), symbol, role in signs
    ]
