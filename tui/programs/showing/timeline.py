"""A program's strides: a line, a write, and a cell taken from the frontier."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from solvers.puzzles import Cell
from tui.playback.run_timeline import RunTimeline, Units
from tui.programs.showing.recording import ProgramRecording
from tui.words import programs as words


class ProgramTimeline(RunTimeline):
    recording: ProgramRecording

    def __init__(self, recording: ProgramRecording) -> None:
        super().__init__(recording)
        self.units = Units(words.A_LINE, words.A_WRITE, words.A_CELL, "turn", is_natural=False)

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.recording.history.turn_steps

    def middle_after(self, step: int) -> int | None:
        writes = self.recording.history.write_steps
        index = bisect_right(writes, step)
        return writes[index] if index < len(writes) else None

    def middle_before(self, step: int) -> int:
        writes = self.recording.history.write_steps
        index = bisect_left(writes, step)
        return writes[index - 1] if index else 0

    def source_line(self, step: int) -> int | None:
        if not 0 < step <= self.length:
            return None
        lines = self.recording.history.lines
        return self.recording.event(step).line or (lines[-1].line if lines else None)

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        steps = self.recording.history.writes_to.get(cell, ())
        return iter(steps[bisect_right(steps, after) : bisect_right(steps, until)])

    def next_oddity(self, after: int) -> int | None:
        """Among the steps recorded."""
        steps = self.recording.history.odd_steps
        index = bisect_right(steps, after)
        return steps[index] if index < len(steps) else None
