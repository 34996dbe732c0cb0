"""A sweep's recording, which also knows what each cell of the table held at any step."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from solvers.doctor import Blocked, Event, Found, Stamped
from solvers.puzzles import Cell, Doctor
from solvers.roads import STAMP_OF
from tui.problems.doctor.recording import TracedSweeps


class TracedStamps(TracedSweeps):
    def __init__(self, trace: Iterator[Event], puzzle: Doctor) -> None:
        super().__init__(trace, puzzle)
        self._steps: defaultdict[Cell, list[int]] = defaultdict(list)
        self._slide_starts: list[int] = []
        self._slide_ends: list[int] = []

    def write(self, step: int, event: Event) -> None:
        if cell := subject_of(event):
            self._steps[cell].append(step)
        if isinstance(event, Found):
            self._slide_starts.append(step)
        elif isinstance(event, Blocked):
            self._slide_ends.append(step)
        super().write(step, event)

    def steps_about(self, cell: Cell) -> Sequence[int]:
        return self._steps.get(cell, ())

    def held(self, cell: Cell, step: int) -> int:
        steps = self.steps_about(cell)
        for index in reversed(range(bisect_right(steps, step))):
            event = self.event(steps[index])
            if isinstance(event, Stamped):
                return event.stamp
        return STAMP_OF[self.roads.puzzle.rows[cell[0]][cell[1]]]

    def slide_start(self, step: int) -> int:
        """For a step of a slide: the step at which its first cell was found."""
        return self._slide_starts[bisect_right(self._slide_starts, step) - 1]

    def slide_end(self, step: int) -> int | None:
        """The step at which that slide is blocked, if that is recorded."""
        index = bisect_left(self._slide_ends, step)
        return self._slide_ends[index] if index < len(self._slide_ends) else None

    def origin(self, step: int) -> Cell:
        """The cell from which that slide began."""
        found = self.event(self.slide_start(step))
        assert isinstance(found, Found)
        return found.cell


def subject_of(event: Event) -> Cell | None:
    if isinstance(event, Stamped):
        return event.ahead
    return event.cell if isinstance(event, Found | Blocked) else None
