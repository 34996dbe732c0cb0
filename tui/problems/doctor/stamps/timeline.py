"""The strides of the stamps, and the moments of each cell."""

from bisect import bisect_right
from collections.abc import Iterator

from solvers.doctor import Blocked, Found, Stamped
from solvers.puzzles import Cell
from tui.problems.doctor.stamps.recording import TracedStamps, subject_of
from tui.problems.doctor.timeline import SweepTimeline
from tui.words import Phrase

VERBS = {Found: "is found", Stamped: "is stamped", Blocked: "is blocked"}


class StampTimeline(SweepTimeline):
    recording: TracedStamps
    units = SweepTimeline.units._replace(
        fine=Phrase("one cell found or stamped", "找到或标记一格"),
        middle=Phrase("one whole slide", "一整次滑动"),
        example_position="cell 2,1 is stamped in direction 1",
    )

    @property
    def length(self) -> int:
        """One direction may take more than the whole budget, so no step waits for its end."""
        return self.recording.length

    def cell_at(self, step: int) -> Cell | None:
        if step == 0 or self.is_over(step):
            return None
        return subject_of(self.recording.event(step))

    def middle_after(self, step: int) -> int | None:
        return self.recording.slide_end(step + 1) if self.cell_at(step + 1) else step + 1

    def middle_before(self, step: int) -> int:
        return self.recording.slide_start(step) - 1 if self.cell_at(step) else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for step in self.recording.steps_about(cell):
            verb = VERBS[type(self.recording.event(step))]
            yield step, f"{verb} in direction {self.phase_at(step) + 1}"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        steps = self.recording.steps_about(cell)
        for step in steps[bisect_right(steps, after) : bisect_right(steps, until)]:
            if isinstance(self.recording.event(step), Stamped):
                yield step
