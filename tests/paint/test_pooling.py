"""Overviews."""

from random import Random

from tui.paint.appearance import appearance_for
from tui.paint.camera import Scale, View
from tui.paint.dots import paint_dots
from tui.paint.pooling import pool
from tui.paint.routes import RouteLine
from tui.paint.scene import Picture, Role


def test_one_cell_of_route_shows_in_any_overview():
    shapes = (50, 70, (7, 7)), (3, 999, (1, 40)), (999, 2, (33, 1)), (2, 70_001, (1, 300))
    for rows, columns, dot in shapes:
        blank = Picture(rows, columns, bytes([Role.DONE]) * rows * columns, columns)
        for cell in (0, 0), (rows - 1, columns - 1), (rows // 2, columns // 3):
            dots = pool(blank.with_route(RouteLine([cell])), (0, 0, rows, columns), dot)
            found = [
                (y, x)
                for y, row in enumerate(dots)
                for x, role in enumerate(row)
                if role != Role.DONE
            ]
            assert found == [(cell[0] // dot[0], cell[1] // dot[1])]


def test_each_side_of_a_search_keeps_its_own_frontier():
    for roles, shown in [
        ([Role.WALL] * 3 + [Role.BACK_FRONTIER], Role.BACK_FRONTIER),
        ([Role.FRONTIER, Role.BACK_DONE, Role.OPEN, Role.OPEN], Role.FRONTIER),
    ]:
        assert pool(Picture(2, 2, bytes(roles), 2), (0, 0, 2, 2), (2, 2)) == [bytes([shown])]


def test_each_dot_of_an_overview_has_its_cells_colour():
    random, appearance = Random(0), appearance_for("dark")
    roles = random.choices([Role.WALL, Role.OPEN, Role.FRONTIER, Role.DONE], k=20 * 30)
    picture = Picture(20, 30, bytes(roles), 30)
    view = View(Scale(dot=(1, 1)), top=0, left=0, rows=20, columns=30, x=0, y=0, gutter=0)
    seen = []
    for row in paint_dots(picture, view, appearance):
        for upper_or_lower in "▀▄":
            for text, ink in row:
                seen += [ink.text if glyph == upper_or_lower else ink.fill for glyph in text]
    assert seen == [appearance.inks[role].fill for role in roles]
