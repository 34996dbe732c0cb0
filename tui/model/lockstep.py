"""Two runs that go through the same phases, kept in the same phase."""

from collections.abc import Iterator

from solvers.puzzles import Cell
from tui.model.pair import Pair
from tui.model.run import Run
from tui.model.timeline import Stride


class Lockstep(Pair):
    """The steps are the left run's. The right one waits, or catches up, at each phase's end."""

    @property
    def length(self) -> int:
        phases = min(len(self.left.phase_ends), len(self.right.phase_ends))
        return self.left.length if self.complete else self.left.phase_ends[phases - 1]

    def estimate(self) -> int:
        return self.left.extent

    def record(self) -> None:
        min(self.left, self.right, key=lambda run: (run.complete, len(run.phase_ends))).record()

    def leader(self, step: int) -> Run:
        return self.left

    def stop_before(self, step: int, stride: Stride) -> int:
        return self.left.stop_before(step, stride)

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        return self.left.hits(cell, after, until)

    def steps_at(self, step: int) -> tuple[int, ...]:
        return step, matching(step, self.left, self.right)

    def step_for(self, side: int, own_step: int) -> int:
        return matching(own_step, self.right, self.left) if side else own_step


def matching(step: int, run: Run, other: Run) -> int:
    if run.is_over(step):
        return other.length
    phase = run.phase_at(step)
    if step == 0 or step == run.phase_ends[phase]:
        return step and other.phase_ends[phase]
    before, other_before = (r.phase_ends[phase - 1] if phase else 0 for r in (run, other))
    return min(other_before + step - before, other.phase_ends[phase] - 1)


def pair_of(left: Run, right: Run) -> Pair:
    alike = left.phase_count and (left.phase_count, left.phase_word) == (
        right.phase_count,
        right.phase_word,
    )
    return (Lockstep if alike else Pair)(left, right)
