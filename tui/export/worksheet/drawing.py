"""A grid as SVG, in millimetres. Unlike a background, a shape is printed by every browser."""

from collections.abc import Iterator
from html import escape
from itertools import pairwise

from solvers.puzzles import Cell
from tui.export.worksheet.sheet import Grid, Square

AXIS = 5  # the room for the numbers of the rows and columns
LARGEST_SIDE, USUAL_SIDE = 13, 9  # of a square
HALF_WIDTH, WIDEST, TALLEST = 81, 174, 130  # of all the squares; two halves stand abreast
DIGIT_WIDTH = 0.62  # of the font's size
ROUTE_GAP = 0.27  # of a move, left clear at each end for the number there


class Drawing:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        rows, columns = zip(*grid.squares, strict=True)
        self.rows = range(min(rows), max(rows) + 1)
        self.columns = range(min(columns), max(columns) + 1)
        side = max(USUAL_SIDE, min(LARGEST_SIDE, HALF_WIDTH / len(self.columns)))
        self.side = min(side, WIDEST / len(self.columns), TALLEST / len(self.rows))

    def svg(self) -> str:
        width, height = (AXIS + self.side * len(each) + 1 for each in (self.columns, self.rows))
        size = f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}"'
        return f"<svg {size}>{''.join(self.shapes())}</svg>"

    def shapes(self) -> Iterator[str]:
        for row in self.rows:
            yield text("axis", AXIS / 2, self.centre((row, 0))[1], 3, str(row))
        for column in self.columns:
            yield text("axis", self.centre((0, column))[0], AXIS / 2, 3, str(column))
        for cell, square in self.grid.squares.items():
            yield self.square(cell, square)
        for cell, following in pairwise(self.grid.route):
            yield self.move(cell, following)
        for cell, square in self.grid.squares.items():
            yield from self.labels(cell, square)

    def centre(self, cell: Cell) -> tuple[float, float]:
        row, column = cell[0] - self.rows.start, cell[1] - self.columns.start
        return AXIS + (column + 0.5) * self.side, AXIS + (row + 0.5) * self.side

    def square(self, cell: Cell, square: Square) -> str:
        (x, y), side = self.centre(cell), self.side
        kind = "wall" if square.is_wall else "outside" if square.is_outside else "open"
        corner = f'x="{x - side / 2:g}" y="{y - side / 2:g}"'
        return f'<rect class="{kind}" {corner} width="{side:g}" height="{side:g}"/>'

    def labels(self, cell: Cell, square: Square) -> Iterator[str]:
        (x, y), side = self.centre(cell), self.side
        if square.mark:
            yield text("mark", x - 0.3 * side, y - 0.3 * side, 0.32 * side, square.mark)
        if written := self.grid.texts.get(cell):
            size = side * min(0.38, 0.9 / (DIGIT_WIDTH * len(written)))
            yield text("written", x, y, size, written)

    def move(self, cell: Cell, following: Cell) -> str:
        (x1, y1), (x2, y2) = self.centre(cell), self.centre(following)
        dx, dy = ROUTE_GAP * (x2 - x1), ROUTE_GAP * (y2 - y1)
        return f'<path d="M{x1 + dx:g} {y1 + dy:g}L{x2 - dx:g} {y2 - dy:g}"/>'


def text(kind: str, x: float, y: float, size: float, content: str) -> str:
    return f'<text class="{kind}" x="{x:g}" y="{y:g}" font-size="{size:g}">{escape(content)}</text>'
