"""Two runs on one timeline."""

from collections.abc import Iterator, Sequence
from heapq import merge

from solvers.puzzles import Cell
from tui.model.run import Run
from tui.model.timeline import Job, Stride, Timeline
from tui.words import say


class Pair(Timeline):
    """The left run sets the strides; when it has ended, the right one does."""

    def __init__(self, left: Run, right: Run) -> None:
        self.left, self.right = left, right

    @property
    def length(self) -> int:
        unfinished = [run.length for run in (self.left, self.right) if not run.complete]
        return min(unfinished) if unfinished else max(self.left.length, self.right.length)

    @property
    def complete(self) -> bool:
        return self.left.complete and self.right.complete

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.left.phase_ends

    def estimate(self) -> int:
        return max(self.left.extent, self.right.extent)

    def record(self) -> None:
        min(self.left, self.right, key=lambda run: (run.complete, run.length)).record()

    def steps_at(self, step: int) -> tuple[int, ...]:
        return min(step, self.left.length), min(step, self.right.length)

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        return merge(self.left.hits(cell, after, until), self.right.hits(cell, after, until))

    def leader(self, step: int) -> Run:
        return self.right if self.left.is_over(step) else self.left

    def stop_after(self, step: int, stride: Stride) -> int | None:
        stop = self.leader(step).stop_after(step, stride)
        return max(stop, step) if stop is not None and stop <= self.length else None

    def stop_before(self, step: int, stride: Stride) -> int:
        if self.left.is_over(step - 1):
            return max(self.right.stop_before(step, stride), self.left.length)
        return self.left.stop_before(step, stride)

    def phase_span(self, phase: int) -> Job[tuple[int, int] | None]:
        span = yield from self.left.phase_span(phase)
        yield from self.reach(span[1] if span else 0)
        return span

    def first_difference(self) -> Job[int | None]:
        """Phases that agree are skipped whole, for they may be millions of steps."""
        step, phase = 0, 0
        while not (self.left.is_over(step) or self.right.is_over(step)):
            end = yield from self.left.forward(step, Stride.PHASE)
            end = min(end, (yield from self.right.reach(end)))
            whole = all(
                phase < len(run.phase_ends) and run.phase_ends[phase] == end
                for run in (self.left, self.right)
            )
            if not (whole and self.left.digest(phase) == self.right.digest(phase)):
                for at in range(step + 1, end + 1):
                    if self._differ(at):
                        return at
                    if at % 32 == 0:
                        yield
            step, phase = end, phase + 1
            yield
        return None

    def _differ(self, step: int) -> bool:
        left, right = self.left, self.right
        if left.is_over(step) or right.is_over(step):
            return left.is_over(step) != right.is_over(step) or left.answer != right.answer
        return left.event(step) != right.event(step)

    def outcome(self, left_name: str, right_name: str) -> str:
        left, right = self.left, self.right
        same = left.answer.output == right.answer.output and left.gist() == right.gist()
        details = {
            "left": left_name,
            "right": right_name,
            "left_steps": left.length,
            "right_steps": right.length,
        }
        if same:
            text = say("run.same_answer", gist=left.gist(), **details)
        else:
            text = say(
                "run.other_answer", left_gist=left.gist(), right_gist=right.gist(), **details
            )
        return (
            say("thing.space")
            .join([text, *(run.caveat() for run in (left, right) if run.wrong)])
            .strip()
        )
