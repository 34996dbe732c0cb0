"""The table's strides and phases, and the moments of each cell."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from solvers.mouse import Event, Finished, PushEvent, Settled, Tried
from solvers.puzzles import LEAPS, Cell, Mouse
from tui.playback.recording import Recording
from tui.playback.run_timeline import RunTimeline, Units
from tui.problems.mouse.recording import TableRecording
from tui.words import Phrase


class FieldTimeline(RunTimeline):
    """Of any method that fills the table row by row."""

    recording: Recording[Event | PushEvent]
    units = Units(
        phase=Phrase("a whole row", "算完一整行"),
        word="row",
        numbered=Phrase("row {number}", "第 {number} 行"),
        first_phase=0,
    )

    def __init__(self, recording: Recording[Event | PushEvent], puzzle: Mouse) -> None:
        super().__init__(recording)
        self.puzzle, self.phase_count = puzzle, len(puzzle.rows)
        self._cells = sum(map(len, puzzle.rows))

    def estimate(self) -> int:
        return self._cells * (1 + len(LEAPS))

    def cell_at(self, step: int) -> Cell | None:
        if not 0 < step <= self.length or self.is_over(step):
            return None
        event = self.recording.event(step)
        return None if isinstance(event, Finished) else event.cell

    @abstractmethod
    def energy(self, cell: Cell, step: int) -> int:
        """0 for a cell that is not reached, or not yet."""

    @abstractmethod
    def states(self, step: int) -> bytes:
        """A state of `solvers.river` for each cell, with every row as long as the last."""


class TableTimeline(FieldTimeline):
    recording: TableRecording
    units = FieldTimeline.units._replace(
        fine=Phrase("one way into a cell", "试一个来源"),
        middle=Phrase("one cell settled", "算完一格"),
        example_position="cell 2,1 is settled",
    )

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.recording.row_ends

    def states(self, step: int) -> bytes:
        return self.recording.states(step)

    def events(self, cell: Cell, step: int) -> list[Tried | Settled]:
        """What has happened to `cell` by `step`."""
        return [event for at, event in self.recording.events_of(cell) if at <= step]

    def settled(self, cell: Cell, step: int) -> Settled | None:
        events = reversed(self.events(cell, step))
        return next((event for event in events if isinstance(event, Settled)), None)

    def energy(self, cell: Cell, step: int) -> int:
        return self.recording.energy(cell, step)

    def _settles(self, step: int) -> bool:
        return self.is_over(step) or isinstance(self.recording.event(step), Settled)

    def middle_after(self, step: int) -> int | None:
        return next(filter(self._settles, range(step + 1, self.length + 1)), None)

    def middle_before(self, step: int) -> int:
        return next(filter(self._settles, range(step - 1, 0, -1)), 0)

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for step, event in self.recording.events_of(cell):
            if isinstance(event, Tried):
                yield step, f"tries {event.source[0]},{event.source[1]}"
            else:
                yield step, "is settled"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        for step, event in self.recording.events_of(cell):
            if isinstance(event, Settled) and after < step <= until:
                yield step
