"""What each cell shows, and which lines meet it. The terminal and the exports both draw these."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.puzzles import Cell
from tui.paint.scene import GROUNDS, Link, Picture, Role

FILLING_BADGES = (Role.STRAYED, Role.EDITED, Role.GUESS, Role.WRITTEN)
CHIP_SYMBOLS = {Role.CHANGED: "Δ", Role.BREAKPOINT: "B", Role.READ: "r"}
UNTOUCHED = (*GROUNDS, Role.RIVER, Role.UNREACHED, Role.STARVED)


class Face(NamedTuple):
    fill: Role
    text: str = ""  # its one number, or a pin's symbol
    chip: Role | None = None  # a colour behind the text alone
    faint: bool = False  # the text is no result: the run has not come to the cell
    second: str = ""


def face_of(picture: Picture, cell: Cell, numbered: bool = True) -> Face:
    role, pin, badge = picture.role(cell), picture.pins.get(cell), picture.badges.get(cell)
    if role == Role.WALL and not badge and not picture.is_table:
        return Face(role)
    value = picture.value(cell) if numbered else ""
    face = Face(role, value, None, role in UNTOUCHED, second_of(picture, cell) if numbered else "")
    if pin and pin.role == Role.START:
        text = value if picture.is_table and value else pin.symbol
        face = face._replace(text=text, chip=pin.role, faint=False)
    elif pin:
        fill = role if role == Role.CURRENT else pin.role
        face = face._replace(fill=fill, text=pin.symbol if face.faint or not value else value)
        face = face._replace(faint=False)
    if badge in FILLING_BADGES:
        text = "#" if role == Role.WALL else face.text
        return face._replace(fill=badge or role, text=text, faint=False)
    if badge:
        return face._replace(text=face.text or CHIP_SYMBOLS[badge], chip=badge, faint=False)
    return face


def second_of(picture: Picture, cell: Cell) -> str:
    numbering = picture.numberings.get(picture.second)
    text = numbering.of(cell) if numbering else ""
    return numbering.prefix + text if numbering and text else ""


def links_into(picture: Picture, cell: Cell, tree: bool = True) -> Iterator[Link]:
    """Those of the route and of the search tree. Without `tree`, only the heavy ones."""
    sources = picture.route.sources.get(cell, ())
    for source in sources:
        yield Link(source, cell, heavy=True)
    heavy = picture.frontier_is_route and picture.plane[picture.offset(cell)] == Role.FRONTIER
    if tree or heavy:
        parent = picture.parent(cell)
        if parent and parent not in sources:
            yield Link(parent, cell, heavy)
