"""Two runs on one timeline."""

from collections.abc import Callable, Iterator, Sequence
from heapq import merge

from solvers.puzzles import Cell
from tui.playback.jobs import Job
from tui.playback.run_timeline import RunTimeline
from tui.playback.timeline import Stride, Timeline


class Pair(Timeline):
    """The left run sets the strides; when it has ended, the right one does."""

    def __init__(self, left: RunTimeline, right: RunTimeline) -> None:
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

    def leader(self, step: int) -> RunTimeline:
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

    def first_difference(self, same_answer: Callable[[], bool]) -> Job[int | None]:
        """Phases that agree are skipped whole, for they may be millions of steps."""
        left, right, step = self.left, self.right, 0
        while True:
            end = yield from left.forward(step, Stride.PHASE)
            end = min(end, (yield from right.reach(end)))
            if not self._same_phase(step, end):
                for at in range(step + 1, end + 1):
                    if left.is_over(at) and right.is_over(at):
                        return None if same_answer() else at
                    if left.is_over(at) or right.is_over(at):
                        return at
                    if left.recording.event(at) != right.recording.event(at):
                        return at
                    if at % 32 == 0:
                        yield
            step = end
            yield

    def _same_phase(self, after: int, until: int) -> bool:
        if not (self.left.ends_phase(until) and self.right.ends_phase(until)):
            return False
        return self.left.recording.digest(after, until) == self.right.recording.digest(after, until)


class Lockstep(Pair):
    """Two runs of the same phases. The right one waits, or catches up, at each phase's end."""

    @property
    def length(self) -> int:
        """One phase may take millions of steps, so only its last step waits for the whole of it."""
        left, right = self.left, self.right
        if right.complete:
            return left.length
        phase, ends = len(right.phase_ends), left.phase_ends
        last = left.length - 1 if left.complete else left.length
        if phase > len(ends):
            return last
        if phase < len(ends):
            last = ends[phase] - 1
        return min(last, left.step_before(phase) + steps_in_open_phase(right))

    def estimate(self) -> int:
        return self.left.extent

    def record(self) -> None:
        def progress(run: RunTimeline) -> tuple[bool, int, int]:
            return run.complete, len(run.phase_ends), steps_in_open_phase(run)

        min(self.left, self.right, key=progress).record()

    def leader(self, step: int) -> RunTimeline:
        return self.left

    def stop_before(self, step: int, stride: Stride) -> int:
        return self.left.stop_before(step, stride)

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        return self.left.hits(cell, after, until)

    def steps_at(self, step: int) -> tuple[int, ...]:
        return step, matching(step, self.left, self.right)

    def step_for(self, side: int, own_step: int) -> int:
        return matching(own_step, self.right, self.left) if side else own_step


def steps_in_open_phase(run: RunTimeline) -> int:
    return run.length - run.step_before(len(run.phase_ends))


def matching(step: int, run: RunTimeline, other: RunTimeline) -> int:
    phase, ends = run.phase_at(step), other.phase_ends
    if step == 0:
        return 0
    if run.is_over(step) or phase > len(ends):
        return other.length
    if run.ends_phase(step):
        return ends[phase] if phase < len(ends) else other.length
    last = ends[phase] - 1 if phase < len(ends) else other.length
    return min(other.step_before(phase) + step - run.step_before(phase), last)


def pair_of(left: RunTimeline, right: RunTimeline) -> Pair:
    same_phases = left.phase_count == right.phase_count and left.units.word == right.units.word
    if left.phase_count and same_phases:
        return Lockstep(left, right)
    return Pair(left, right)
