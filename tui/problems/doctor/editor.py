"""Making and changing the doctor's map and report."""

from random import Random

from solvers.fast.doctor import Slides
from solvers.formats.doctor import directions_in
from solvers.formats.scanner import words_of
from solvers.formats.source import PLAIN
from solvers.limits import MAX_DIRECTIONS, MAX_SWEEP
from solvers.puzzles import COMPASS, Cell, Doctor, find
from solvers.roads import Roads
from tui.problems.doctor import words
from tui.problems.editor import (
    Refusal,
    Size,
    WallEditor,
    check_cells,
    cropped,
    moved,
    put,
    scattered,
)
from tui.words import edits
from tui.words.formats import FAULTS


class DoctorEditor(WallEditor[Doctor]):
    instructions = words.EDITING
    wall_symbol = "X"

    def new(self, size: Size, random: Random | None) -> Doctor:
        check_cells(size[0] * size[1])
        grid = put(scattered(size, random, ".", "X"), (size[0] // 2, size[1] // 2), "*")
        if random is None:
            return Doctor(grid, ("EAST",))
        roads = Roads(Doctor(grid, ()))
        slide, positions, report = Slides(roads).slide, roads.start, list[str]()
        for _ in range(5):  # a report that is possible, as far as the map allows
            turns = [way for way in COMPASS if way not in report[-1:]]
            turns = [way for way in turns if slide(positions, way)] or turns
            report.append(turns[int(random.random() * len(turns))])
            positions = slide(positions, report[-1])
        return Doctor(grid, tuple(report))

    def wall(self, puzzle: Doctor, cell: Cell, build: bool) -> Doctor:
        if cell == puzzle.start:
            raise Refusal(edits.OCCUPIED())
        return puzzle._replace(rows=put(puzzle.rows, cell, "X" if build else "."))

    def start(self, puzzle: Doctor, cell: Cell) -> Doctor:
        return puzzle._replace(rows=moved(puzzle.rows, "*", cell, "."))

    def directions(self, puzzle: Doctor, text: str) -> Doctor:
        report: list[str] = []
        for word in words_of(text.translate(PLAIN)):
            if not directions_in(word):
                raise Refusal(FAULTS["not_a_direction"](found=word[:20]))
            report += directions_in(word)
        return within_limits(puzzle._replace(directions=tuple(report)))

    def resize(self, puzzle: Doctor, size: Size) -> Doctor:
        check_cells(size[0] * size[1])
        rows = cropped(puzzle.rows, size, ".")
        if not find(rows, "*"):
            raise Refusal(edits.WOULD_CUT())
        return within_limits(puzzle._replace(rows=rows))


def within_limits(puzzle: Doctor) -> Doctor:
    count = len(puzzle.directions)
    if count > MAX_DIRECTIONS:
        raise Refusal(FAULTS["too_many_directions"](count=count, limit=MAX_DIRECTIONS))
    if (work := count * len(puzzle.rows) * len(puzzle.rows[0])) > MAX_SWEEP:
        raise Refusal(FAULTS["too_much_work"](work=work, limit=MAX_SWEEP))
    return puzzle
