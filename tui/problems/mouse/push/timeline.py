"""The strides and phases of pushing, and the moments of each cell."""

from collections.abc import Iterator, Sequence

from solvers.mouse import Offered, Pushing
from solvers.puzzles import Cell
from tui.problems.mouse.push.recording import TracedPush
from tui.problems.mouse.timeline import FieldTimeline
from tui.words import Phrase


class PushTimeline(FieldTimeline):
    recording: TracedPush
    units = FieldTimeline.units._replace(
        fine=Phrase("one offer", "推一个值"),
        middle=Phrase("one cell's turn", "处理完一格"),
        example_position="cell 1,0 offers to 2,2",
    )

    @property
    def length(self) -> int:
        """Only the next turn tells that one is over, so the last one recorded is held back."""
        if self.complete:
            return self.recording.length
        return self.recording.turns[-1] - 1 if self.recording.turns else 0

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.recording.row_ends

    def energy(self, cell: Cell, step: int) -> int:
        return max(self.recording.held(cell, step), 0)

    def altered(self, after: int, until: int) -> Iterator[Cell]:
        yield from super().altered(after, until)
        for step in range(after + 1, until + 1):
            if self.cell_at(step) and isinstance(event := self.recording.event(step), Offered):
                yield event.target

    def states(self, step: int) -> bytes:
        return self.recording.states(step)

    def middle_after(self, step: int) -> int:
        turn = self.recording.turn_at(step + 1)
        return max(step + 1, turn[-1][0]) if turn else step + 1

    def middle_before(self, step: int) -> int:
        turn = self.recording.turn_at(step)
        return turn[0][0] - 1 if turn and not self.is_over(step) else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for step, event in self.recording.turn_at(self.recording.turn_of(cell) or 0):
            if isinstance(event, Offered):
                yield step, f"offers to {event.target[0]},{event.target[1]}"
            else:
                yield step, "has its turn" if isinstance(event, Pushing) else "is skipped"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        """Each offer to the cell, and then its own turn."""
        yield from (step for step, _ in self.recording.offers_to(cell, until) if step > after)
        turn = self.recording.turn_of(cell)
        if turn and after < turn <= until:
            yield turn
