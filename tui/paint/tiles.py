"""One cell, drawn large enough to write in."""

from functools import lru_cache
from typing import NamedTuple

from solvers.puzzles import SLANTED, STRAIGHT, Cell, way_towards
from tui.paint.appearance import Appearance, Ink, Row
from tui.paint.scene import Pin, Role

ARROWS = dict(zip(STRAIGHT + SLANTED, "↑↓←→↖↗↙↘", strict=True))
POINTERS = dict(zip(STRAIGHT + SLANTED, "▲▼◀▶↖↗↙↘", strict=True))
FRAMES = {
    Role.CURRENT: "┏━┓┃┗┛",
    Role.FRONTIER: "┌─┐│└┘",
    Role.ROUTE: "╔═╗║╚╝",
    Role.CURSOR: "┏━┓┃┗┛",
}
# A value or a cost written in these cells says all that their mark would.
SELF_EVIDENT = {
    Role.RIVER_DONE,
    Role.DONE,
    Role.DONE_1,
    Role.DONE_2,
    Role.DONE_3,
    Role.OPEN,
    Role.OPEN_1,
    Role.OPEN_2,
    Role.OPEN_3,
}

Piece = tuple[str, Ink]


class Tile(NamedTuple):
    role: Role
    value: str = ""
    detail: str = ""
    arrow: str = ""  # to its parent
    pin: Pin | None = None
    badge: Role | None = None
    cursor: bool = False
    pointer: Cell | None = None
    shaded: bool = False


def arrow_to(cell: Cell, parent: Cell | None) -> str:
    return ARROWS.get(way_towards(cell, parent), "") if parent else ""


@lru_cache(4096)
def draw(
    tile: Tile, width: int, height: int, lines: int, appearance: Appearance
) -> tuple[Row, ...]:
    """With room to spare, a cell is a card with a gap around it."""
    if tile.pin and tile.role == Role.OPEN:
        tile = tile._replace(role=tile.pin.role, pin=None, value=tile.pin.symbol)
    if width >= 6 and height - 2 >= lines:
        inner = face(tile._replace(shaded=False), width - 2, height - 2, appearance)
        return card(tile, inner, width, appearance)
    if not tile.cursor:
        return face(tile, width, height, appearance, touching=True)
    cursor = appearance.inks[Role.CURSOR]
    if width <= 2:
        return tuple(
            (("[" if width == 2 else "+", cursor), *row)
            for row in face(tile, width - 1, height, appearance)
        )
    return tuple(
        (("[", cursor), *row, ("]", cursor)) for row in face(tile, width - 2, height, appearance)
    )


def card(tile: Tile, inner: tuple[Row, ...], width: int, appearance: Appearance) -> tuple[Row, ...]:
    role = Role.CURSOR if tile.cursor else tile.role
    if role == Role.WALL and appearance.plain:
        top, bottom, sides, ink = "█" * width, "█" * width, "█", appearance.solid(role, role)
    elif tile.cursor or appearance.plain:
        left, edge, right, sides, low_left, low_right = tuple(FRAMES.get(role, " " * 6))
        top, bottom = left + edge * (width - 2) + right, low_left + edge * (width - 2) + low_right
        ink = appearance.solid(role)
    else:
        upper, lower = "  " if role == Role.OUTSIDE else "▄▀"
        top, bottom, sides, ink = (
            f" {upper * (width - 2)} ",
            f" {lower * (width - 2)} ",
            " ",
            appearance.solid(role),
        )
    rows: list[Row] = [
        ((top, ink),),
        *(((sides, ink), *row, (sides, ink)) for row in inner),
        ((bottom, ink),),
    ]
    if tile.pointer and not tile.cursor:
        down, across = tile.pointer
        y, sign = (0, len(rows) // 2, len(rows) - 1)[down + 1], POINTERS[tile.pointer]
        if down:
            x, text = (0, width // 2, width - 1)[across + 1], rows[y][0][0]
            rows[y] = ((text[:x] + sign + text[x + 1 :], ink),)
        else:
            rows[y] = ((sign, ink), *rows[y][1:]) if across < 0 else (*rows[y][:-1], (sign, ink))
    return tuple(rows)


def face(
    tile: Tile, width: int, height: int, appearance: Appearance, touching: bool = False
) -> tuple[Row, ...]:
    role = tile.role
    ink = appearance.fill(role, tile.shaded)
    filler = ("█", appearance.solid(role, role)) if role == Role.WALL else (" ", ink)
    padding = " " * (width >= 7)
    signs: list[Piece] = []
    if tile.pin:
        signs.append((padding + tile.pin.symbol + padding, appearance.inks[tile.pin.role]))
    if tile.badge:
        signs.append(
            (padding + appearance.marks[tile.badge] + padding, appearance.inks[tile.badge])
        )
    silent = role in (Role.WALL, Role.START, Role.GOAL) or (
        role in SELF_EVIDENT and (tile.value or tile.detail)
    )
    mark = ("" if silent else appearance.marks[role].strip(), ink)
    value, arrow, detail = (
        (tile.value, ink),
        (tile.arrow * (width > 3), ink),
        (tile.detail, ink._replace(bold=False)),
    )
    if height == 1:
        number = value if tile.value else detail
        fallback = (appearance.marks[role].strip() * (role in SELF_EVIDENT), ink)
        kept = [[*signs, mark, number, arrow], [*signs, mark, number]]
        kept += [] if appearance.plain and mark[0] else [[*signs, number]]
        choices = [[*kept, [*signs, mark if mark[0] else fallback], signs, signs[-1:], [mark]]]
    else:
        body = [
            [mark, value, arrow],
            [mark, value],
            [mark] if appearance.plain else [value],
            [mark],
        ]
        if height == 2:
            choices = [[[*signs, detail], signs, signs[-1:]], body]
        elif tile.value or mark[0]:
            choices = [[signs, signs[-1:]], body, [[detail]]]
        elif tile.detail:
            choices = [[signs, signs[-1:]], [[detail]], []]
        else:
            choices = [[signs, signs[-1:]]]
    above = (height - len(choices)) // 2
    rows = [first_that_fits(options, width, filler, touching) for options in choices]
    blank: Row = ((filler[0] * width, filler[1]),)
    return (*[blank] * above, *rows, *[blank] * (height - above - len(rows)))


def first_that_fits(options: list[list[Piece]], width: int, filler: Piece, touching: bool) -> Row:
    """A number is shown whole or not at all, and never touches the one in the cell before."""
    fill, ink = filler
    for option in options:
        pieces = [piece for piece in option if piece[0]]
        room = width - sum(len(text) for text, _ in pieces)
        if room < (touching and bool(pieces) and pieces[0][0][0].isdigit()):
            continue
        if len(pieces) > 1 and room >= len(pieces) + 1:
            room -= len(pieces) - 1
            pieces = [part for piece in pieces for part in (filler, piece)][1:]
        return merged([(fill * (room - room // 2), ink), *pieces, (fill * (room // 2), ink)])
    return ((fill * width, ink),)


def merged(pieces: list[Piece]) -> Row:
    row: list[Piece] = []
    for text, ink in pieces:
        if row and row[-1][1] == ink:
            row[-1] = row[-1][0] + text, ink
        elif text:
            row.append((text, ink))
    return tuple(row)
