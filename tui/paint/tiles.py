"""A picture whose cells are large enough to draw one by one: fills, then lines, then numbers."""

from collections.abc import Iterator
from itertools import product

from solvers.puzzles import Cell
from tui.paint import digits
from tui.paint.appearance import Appearance, Row, Writing
from tui.paint.camera import View
from tui.paint.faces import CHIP_SYMBOLS, Face, face_of, links_into
from tui.paint.scene import GROUNDS, ROLES, SHADES, Link, Picture, Role
from tui.paint.strokes import Point, Strokes
from tui.paint.surface import Surface

NARROWEST_NUMBERED = 3  # columns: two digits, and air
NO_ROOM = "…"
HEAVY_SLANTS = {"╲": "▚", "╱": "▞", "╳": "█"}
LONGEST_LINK = 2  # cells, by which a line that shows may reach out of the view
# Without colour a number says enough in these cells, and needs no mark beside it.
SELF_EVIDENT = (*GROUNDS, *SHADES, Role.RIVER, Role.RIVER_DONE, Role.GOAL)


class Tiles:
    """With an even height, the line between two rows of cells is half of each."""

    def __init__(self, picture: Picture, view: View, appearance: Appearance) -> None:
        self._picture, self._view, self._appearance = picture, view, appearance
        self._width, self._height = view.scale.width, view.scale.height
        self._rows = range(view.top, view.top + view.rows)
        self._columns = range(view.left, view.left + view.columns)
        self._surface = Surface(appearance)
        numbering = picture.numbering
        self._numbered = numbering is not None and self._width >= NARROWEST_NUMBERED
        # In a cell of one line, lines must pass beside the number, if there is room for both.
        is_flat = self._numbered and self._height == 1
        self._lines_beside = is_flat and numbering is not None and self._width > numbering.width + 1
        self._route_hides_numbers = is_flat and not self._lines_beside
        self._has_tree = self._width >= NARROWEST_NUMBERED and not self._route_hides_numbers

    def paint(self) -> list[Row]:
        faces = {cell: face_of(self._picture, cell, self._numbered) for cell in self._to_draw()}
        self._fill(faces)
        self._mark_empty_cells(faces)
        on_route = self._draw_links()
        if self._picture.refused:
            self._draw_refusal(self._picture.refused)
        is_large, cursor = self._takes_large_digits(faces), self._picture.cursor
        if cursor and not is_large:  # a number that fills its cell covers the brackets
            self._draw_cursor(cursor, clears=cursor in faces and bool(faces[cursor].text))
        for cell, face in faces.items():
            self._write(cell, face, cell in on_route, is_large)
        if cursor and is_large:
            self._draw_cursor(cursor)
        rows = self._surface.rows()
        return rows[1:-1] if self._view.trimmed else rows

    def _to_draw(self) -> Iterator[Cell]:
        """The cells that may show more than the plane's colour."""
        picture = self._picture
        cells = product(self._rows, self._columns)
        if self._numbered or len(picture.pins) > self._view.rows * self._view.columns:
            return cells
        special = {*picture.pins, *picture.spots, *picture.badges}
        return (cell for cell in special if cell[0] in self._rows and cell[1] in self._columns)

    # Places

    def _middle(self, cell: Cell) -> Point:
        row, column = cell[0] - self._view.top, cell[1] - self._view.left
        return row * self._height + self._height // 2, column * self._width + self._width // 2

    def _joint(self, cell: Cell) -> Point:
        y, x = self._middle(cell)
        return (y, x - self._width // 2) if self._lines_beside else (y, x)

    def _roles_of(self, row: int) -> list[Role]:
        first = self._picture.offset((row, self._view.left))
        return [ROLES[byte] for byte in self._picture.plane[first : first + self._view.columns]]

    # Layers

    def _fill(self, faces: dict[Cell, Face]) -> None:
        fills = [self._roles_of(row) for row in self._rows]
        for (row, column), face in faces.items():
            fills[row - self._view.top][column - self._view.left] = face.fill
        has_seams, outside = self._height % 2 == 0, [Role.OUTSIDE] * self._view.columns
        for above, roles in zip([outside, *fills], fills, strict=False):
            if has_seams:
                self._surface.add_seam(above, roles, self._width)
            for _ in range(self._height - 1 if has_seams else self._height):
                self._surface.add_line(roles, self._width)
        if has_seams:
            self._surface.add_seam(fills[-1], outside, self._width)

    def _mark_empty_cells(self, faces: dict[Cell, Face]) -> None:
        """A dot lets the cells be counted. Without colour, a mark says what each is doing."""
        picture, plain = self._picture, self._appearance.plain
        if not (plain or picture.countable or self._width >= NARROWEST_NUMBERED):
            return
        for row in self._rows:
            for column, role in zip(self._columns, self._roles_of(row), strict=True):
                face = faces.get((row, column))
                mark = self._appearance.mark(face.fill if face else role, picture.countable)
                if mark:
                    self._surface.write(*self._middle((row, column)), mark, Writing.FAINT)

    def _draw_links(self) -> set[Cell]:
        """It gives the cells that a heavy line meets."""
        strokes, on_route = Strokes(), set[Cell]()
        for link in (*self._links(), *self._picture.links):
            self._trace(strokes, link)
            if link.heavy:
                on_route.update((link.source, link.target))
        for (y, x), glyph, heavy in strokes.glyphs():
            if heavy and glyph in HEAVY_SLANTS:
                glyph = "★" if self._appearance.plain else HEAVY_SLANTS[glyph]
            self._surface.write(y, x, glyph, Writing.ROUTE if heavy else Writing.FAINT)
        return on_route

    def _links(self) -> Iterator[Link]:
        picture = self._picture
        if not (self._has_tree or picture.route.cells or picture.frontier_is_route):
            return
        rows = range(self._rows.start - LONGEST_LINK, self._rows.stop + LONGEST_LINK)
        columns = range(self._columns.start - LONGEST_LINK, self._columns.stop + LONGEST_LINK)
        for cell in filter(picture.shows, product(rows, columns)):
            yield from links_into(picture, cell, self._has_tree)

    def _trace(self, strokes: Strokes, link: Link) -> None:
        source, target = self._joint(link.source), self._joint(link.target)
        down, right = (abs(a - b) for a, b in zip(link.source, link.target, strict=True))
        if down == 0 or right == 0:
            strokes.through([source, target], link.heavy)
        elif down == right == 1:
            strokes.slant(source, target, link.heavy)
        else:
            strokes.through(self._detour(source, target), link.heavy)

    def _detour(self, source: Point, target: Point) -> list[Point]:
        """A leap goes between the cells on its way, so that it does not seem to stop in them."""
        (y, x), (end_y, end_x) = source, target
        between_rows = y + (self._height + 1) // 2 * (1 if end_y > y else -1)
        between_columns = end_x - self._width // 2 * (1 if end_x > x else -1)
        turns = [(between_rows, x), (between_rows, between_columns), (end_y, between_columns)]
        return [source, *turns, target]

    def _draw_refusal(self, link: Link) -> None:
        (y, x), (end_y, end_x) = self._middle(link.source), self._middle(link.target)
        if self._height == 1 and y != end_y:
            y, x = end_y, end_x - self._width // 2
        else:
            y, x = (y + end_y + 1) // 2, (x + end_x + 1) // 2
        last_y = self._view.rows * self._height - self._height % 2
        first_y, last_y = (1, last_y - 1) if self._view.trimmed else (0, last_y)
        if self._height > 1:
            y = max(first_y, min(y, last_y))
        x = max(0, min(x, self._view.columns * self._width - 1))
        self._surface.write(y, x, "×", Writing.NUMBER, chip=Role.REFUSED)

    def _draw_cursor(self, cell: Cell, clears: bool = False) -> None:
        y, x = self._middle(cell)
        left, reach = x - self._width // 2, (self._height - 1) // 2
        if clears:  # a line before its number would look like a minus
            self._surface.write(y, left, " " * (self._width // 2), Writing.NUMBER)
        for line in range(y - reach, y + reach + 1):
            self._surface.write(line, left, "[", Writing.NUMBER, chip=Role.CURSOR)
            self._surface.write(line, left + self._width - 1, "]", Writing.NUMBER, chip=Role.CURSOR)

    # Numbers

    def _takes_large_digits(self, faces: dict[Cell, Face]) -> bool:
        has_second = any(face.second for face in faces.values())
        if self._appearance.plain or self._height < (6 if has_second else 4):
            return False
        glyphs = (digits.large(face.text) for face in faces.values() if face.text)
        return all(lines and len(lines[0]) + 2 <= self._width for lines in glyphs)

    def _write(self, cell: Cell, face: Face, on_route: bool, is_large: bool) -> None:
        y, x = self._middle(cell)
        is_number = face.text[-1:].isdigit()
        text = fitted(face.text, self._width - 1) if is_number else face.text
        if text == NO_ROOM and cell in self._picture.pins:
            text = self._picture.pins[cell].symbol
        if is_number and on_route and self._route_hides_numbers and cell != self._picture.focus:
            text = ""
        if self._appearance.plain and (text or not on_route):
            text = self._with_mark(face, text)
        writing = Writing.FAINT if face.faint else Writing.NUMBER
        if on_route and is_number and not face.chip:
            writing = Writing.ROUTE
        lines = digits.large(text) if is_large else None
        for offset, line in enumerate(lines or [text], -1 if lines else 0):
            padded = f" {line} " if lines and len(line) + 4 <= self._width else line
            self._surface.write(y + offset, x - len(padded) // 2, padded, writing, face.chip)
        if self._height >= 3 and face.second:
            second = fitted(face.second, self._width - self._width // 2 - 1)
            right = x - self._width // 2 + self._width
            last_line = y + (self._height - 1) // 2
            self._surface.write(last_line, right - len(second), second, Writing.FAINT)

    def _with_mark(self, face: Face, text: str) -> str:
        role = face.chip if face.chip and face.chip in CHIP_SYMBOLS else face.fill
        mark = self._appearance.mark(role)
        if role in SELF_EVIDENT or role == Role.WALL or mark == text:
            return text
        if len(mark + text) == self._width and len(text) % 2 == 0:
            return text + mark  # or its digits would touch those of the next cell
        return mark + text if len(mark + text) <= self._width else text or mark


def fitted(text: str, width: int) -> str:
    """A number, whole or rounded; else a sign that it has no room. It is never cut."""
    if len(text) <= width:
        return text
    prefix = text.rstrip("0123456789.")
    value = float(text.removeprefix(prefix))
    for decimals in range(width, -1, -1):
        rounded = f"{value:.{decimals}f}"
        if len(prefix + rounded) <= width and float(rounded) != 0:
            return prefix + rounded
    return fitted(text[1:], width) if prefix == "+" else NO_ROOM
