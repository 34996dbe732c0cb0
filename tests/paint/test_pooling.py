"""Overviews."""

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
