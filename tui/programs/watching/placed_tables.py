"""Where and when the tables placed so far were touched: what the rest must agree with."""

from bisect import bisect_left

from solvers.puzzles import Cell
from tui.programs.watching.placements import Placement
from tui.programs.watching.survey import Touch, Use

Nearby = dict[Cell | None, float]  # the cells touched about a time: 1 if just before or after it


class PlacedTables:
    def __init__(self) -> None:
        self._tables: list[tuple[list[int], list[Touch], Placement]] = []
        self.has_copy = False  # of the map, which shows that the program holds it the right way up

    def __bool__(self) -> bool:
        return bool(self._tables)

    def add(self, use: Use, placement: Placement) -> None:
        touches = [touch for touch in use.touches if len(touch.keys) >= placement.width]
        if touches:
            self._tables.append(([touch.time for touch in touches], touches, placement))

    def around(self, time: int) -> Nearby:
        cells: Nearby = {}
        for distance, weight in (4, 0.7), (1, 1.0):
            for times, touches, placement in self._tables:
                place = bisect_left(times, time)
                near = touches[max(place - distance, 0) : place + distance]
                cells |= {placement.cell(each.keys): weight for each in near}
        cells.pop(None, None)
        return cells

    def between(self, start: int, stop: int) -> list[Cell | None]:
        """In each table, the first few cells touched."""
        cells = []
        for times, touches, placement in self._tables:
            place = bisect_left(times, start)
            soon = touches[place : place + 4]
            cells += [placement.cell(each.keys) for each in soon if each.time < stop]
        return cells
