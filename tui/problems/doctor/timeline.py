"""A sweep's strides and phases, and the moments of each cell."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.doctor import Blocked, Slid
from solvers.puzzles import Cell
from tui.playback.run_timeline import RunTimeline, Units
from tui.problems.doctor.recording import SweepRecording
from tui.words import Phrase


class Positions(NamedTuple):
    leg: int  # −1 before the first
    old: int
    new: int  # those found so far


class SweepTimeline(RunTimeline):
    recording: SweepRecording
    units = Units(
        fine=Phrase("one cell of a slide", "滑动一格"),
        middle=Phrase("one row or column swept", "扫描一行或一列"),
        phase=Phrase("a whole direction", "一整个方向"),
        word="direction",
        numbered=Phrase("direction {number}", "第 {number} 个方向"),
        example_position="cell 2,1 drives in direction 1",
    )

    def __init__(self, recording: SweepRecording) -> None:
        super().__init__(recording)
        self.phase_count = len(recording.roads.puzzle.directions)
        self._found = lru_cache(2)(recording.found)  # a scene asks several times

    @property
    def length(self) -> int:
        """A leg is offered once it is swept, for its rows are not known to be whole until then."""
        return self.recording.length if self.complete else self.step_before(len(self.phase_ends))

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.recording.ends

    def estimate(self) -> int:
        return self.length * self.phase_count // max(1, len(self.phase_ends))

    def positions(self, step: int) -> Positions:
        leg, recording = self.phase_at(step), self.recording
        if step == 0:
            return Positions(-1, 0, recording.history[0])
        if self.is_over(step):
            return Positions(leg, 0, recording.final_positions())
        return Positions(leg, recording.history[leg], self._found(step))

    def cell_at(self, step: int) -> Cell | None:
        if step == 0 or self.is_over(step):
            return None
        event = self.recording.event(step)
        return event.cell if isinstance(event, Slid | Blocked) else None

    def middle_after(self, step: int) -> int | None:
        return self.recording.line_span(step + 1)[1] if self.cell_at(step + 1) else step + 1

    def middle_before(self, step: int) -> int:
        return self.recording.line_span(step)[0] if self.cell_at(step) else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for leg in range(len(self.phase_ends)):
            if step := self.recording.drives_at(leg, cell):
                yield step, f"drives in direction {leg + 1}"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        last_leg = min(self.phase_at(until), len(self.phase_ends) - 1)
        for leg in range(self.phase_at(after + 1), last_leg + 1):
            step = self.recording.arrives_at(leg, cell)
            if step and after < step <= until:
                yield step
