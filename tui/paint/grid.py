"""A picture as lines of the terminal, at any scale."""

from functools import cache, lru_cache
from itertools import groupby, islice, zip_longest

from solvers.puzzles import Cell
from tui.paint.appearance import Appearance, Row
from tui.paint.camera import View
from tui.paint.pooling import pool
from tui.paint.scene import ROLES, Label, Picture, Role, Tone
from tui.paint.tiles import Piece, Tile, arrow_to, draw, merged

MOST_SIGNS = 2000  # pins or badges drawn on an overview
NO_LABEL = Label()


def paint(picture: Picture, view: View, appearance: Appearance) -> list[Row]:
    if not picture.rows or not picture.columns:
        return []
    body = dots(picture, view, appearance) if view.scale.dot else tiles(picture, view, appearance)
    if view.scale.rulers:
        body = with_rulers(body, picture, view, appearance)
    indent = (" " * (view.x - view.gutter), appearance.blank)
    return [*[()] * (view.y - view.scale.rulers), *((indent, *row) for row in body)]


def tiles(picture: Picture, view: View, appearance: Appearance) -> list[Row]:
    width, height = view.scale.width, view.scale.height
    labelled, cursor, lines = width >= 3, picture.cursor, picture.label_lines
    bare = bare_tiles(width, appearance) if not labelled else None
    special = {cell[0] for cell in (*picture.spots, *([cursor] if cursor else []))}
    crowded = len(picture.pins) + len(picture.badges) > MOST_SIGNS
    special |= set() if crowded else {cell[0] for cell in (*picture.pins, *picture.badges)}

    def tile(cell: Cell) -> tuple[Row, ...]:
        value, detail, parent = picture.label(cell) if labelled else NO_LABEL
        described = Tile(
            picture.role(cell), value, detail, arrow_to(cell, parent),
            picture.pins.get(cell), picture.badges.get(cell), cell == cursor,
            picture.pointer if cell == picture.focus else None,
            shaded=labelled and sum(cell) % 2 == 1,
        )  # fmt: skip
        return draw(described, width, height, lines, appearance)

    rows: list[Row] = []
    for row in range(view.top, view.top + view.rows):
        if bare and row not in special and not crowded:
            first = picture.offset((row, view.left))
            rows.append(runs_of(picture.plane[first : first + view.columns], bare))
            continue
        drawn = [tile((row, column)) for column in range(view.left, view.left + view.columns)]
        rows += (merged([piece for parts in drawn for piece in parts[y]]) for y in range(height))
    return rows


@cache
def bare_tiles(width: int, appearance: Appearance) -> tuple[Piece, ...]:
    """Each role's tile where there is room for nothing but its mark."""
    return tuple(draw(Tile(role), width, 1, 1, appearance)[0][0] for role in ROLES)


@lru_cache(512)
def runs_of(roles: bytes, pieces: tuple[Piece, ...]) -> Row:
    return tuple(
        (pieces[role][0] * len(list(run)), pieces[role][1]) for role, run in groupby(roles)
    )


def dots(picture: Picture, view: View, appearance: Appearance) -> list[Row]:
    high, wide = view.scale.dot or (1, 1)
    area = view.top, view.left, view.rows, view.columns
    if appearance.plain:
        lines = [(row, row) for row in pool(picture, area, (2 * high, wide))]
    else:
        pooled = pool(picture, area, (high, wide))
        lines = list(zip_longest(pooled[::2], pooled[1::2], fillvalue=bytes(len(pooled[0]))))
    signs: dict[int, dict[int, Piece]] = {}
    for cell, symbol, role in signs_of(picture, appearance):
        row, column = cell[0] - view.top, cell[1] - view.left
        if 0 <= row < view.rows and 0 <= column < view.columns:
            signs.setdefault(row // (2 * high), {})[column // wide] = symbol, appearance.inks[role]
    rows = []
    for y, (upper, lower) in enumerate(lines):
        if y in signs:
            pairs = enumerate(zip(upper, lower, strict=True))
            rows.append(
                merged([signs[y].get(x) or two_dots(pair, appearance) for x, pair in pairs])
            )
        else:
            rows.append(row_of_dots(upper, lower, appearance))
    return rows


def signs_of(picture: Picture, appearance: Appearance) -> list[tuple[Cell, str, Role]]:
    """What takes a whole character of an overview, the most important last."""
    badges = islice(reversed(list(picture.badges.items())), MOST_SIGNS)
    return [
        *((cell, appearance.marks[role], role) for cell, role in badges if role != Role.REFUSED),
        *((cell, *pin) for cell, pin in islice(picture.pins.items(), MOST_SIGNS)),
        *(
            (cell, appearance.marks[role], role)
            for cell, role in reversed(list(picture.spots.items()))
        ),
        *([(picture.cursor, "+", Role.CURSOR)] if picture.cursor else []),
    ]


@lru_cache(256)
def row_of_dots(upper: bytes, lower: bytes, appearance: Appearance) -> Row:
    runs = (
        (two_dots(pair, appearance), len(list(run)))
        for pair, run in groupby(zip(upper, lower, strict=True))
    )
    return tuple((text * count, ink) for (text, ink), count in runs)


@cache
def two_dots(pair: tuple[int, int], appearance: Appearance) -> Piece:
    if appearance.plain:
        return bare_tiles(1, appearance)[pair[0]]
    return " " if pair[0] == pair[1] else "▀", appearance.solid(ROLES[pair[0]], ROLES[pair[1]])


def with_rulers(body: list[Row], picture: Picture, view: View, appearance: Appearance) -> list[Row]:
    width, height, muted = view.scale.width, view.scale.height, appearance.inks[Tone.MUTED]
    columns = range(view.left, view.left + view.columns)
    digits = max(len(str(columns[0])), len(str(columns[-1])))
    every = 1 if digits < width else 5
    top = ""
    for column in columns:
        at = (column - view.left) * width + max(0, (width - len(str(column))) // 2)
        if column % every == 0 and at + len(str(column)) <= view.columns * width:
            top = top.ljust(at) + str(column)
    rows: list[Row] = [((" " * view.gutter + top, muted),)]
    for y, row in enumerate(body):
        number, part = view.top + y // height, y % height
        text = str(number) if part == (height - 1) // 2 else ""
        if picture.river and number == picture.rows - 1:
            rows.append(
                (((text + "≈").rjust(view.gutter, "≈"), appearance.inks[Role.RIVER_DONE]), *row)
            )
        else:
            rows.append(((f"{text} ".rjust(view.gutter), muted), *row))
    return rows
