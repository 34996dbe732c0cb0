"""Moving through a run that is recorded only as far as someone has gone."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from solvers.puzzles import Cell
from tui.playback.jobs import Job

END = 2**62  # a step beyond the end of every run


class Stride(StrEnum):
    FINE = auto()
    MIDDLE = auto()
    PHASE = auto()


class Timeline(ABC):
    """Step 0 is before anything happens, and step n shows the nth event."""

    @property
    @abstractmethod
    def length(self) -> int:
        """The steps recorded so far."""

    @property
    @abstractmethod
    def complete(self) -> bool: ...

    @property
    @abstractmethod
    def phase_ends(self) -> Sequence[int]:
        """The last step of each phase recorded so far."""

    @abstractmethod
    def record(self) -> None:
        """Record a few milliseconds' worth more."""

    def estimate(self) -> int:
        """A guess at the whole length."""
        return 2 * self.length

    def middle_after(self, step: int) -> int | None:
        """The next stop of the middle stride, if it is known yet."""
        return step + 1

    def middle_before(self, step: int) -> int:
        return step - 1

    @property
    def extent(self) -> int:
        return self.length if self.complete else max(self.estimate(), self.length + 1)

    def steps_at(self, step: int) -> tuple[int, ...]:
        """The step that each of its runs is at."""
        return (step,)

    def step_for(self, side: int, own_step: int) -> int:
        """Where on this timeline one of its runs is at a step of its own."""
        return own_step

    def phase_at(self, step: int) -> int:
        """Counted from 0."""
        return bisect_left(self.phase_ends, step)

    def step_before(self, phase: int) -> int:
        return self.phase_ends[phase - 1] if phase else 0

    def ends_phase(self, step: int) -> bool:
        return bisect_right(self.phase_ends, step) > self.phase_at(step)

    def is_over(self, step: int) -> bool:
        return self.complete and step >= self.length

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        """The steps in a range at which a breakpoint on `cell` stops, in order."""
        return iter(())

    def stop_after(self, step: int, stride: Stride) -> int | None:
        """None if more must be recorded first."""
        stop: int | None = step + 1
        if stride == Stride.PHASE:
            phase = bisect_right(self.phase_ends, step)
            stop = self.phase_ends[phase] if phase < len(self.phase_ends) else None
        elif stride == Stride.MIDDLE and step < self.length:
            stop = self.middle_after(step)
        if stop is not None and stop <= self.length:
            return stop
        return self.length if self.complete else None

    def stop_before(self, step: int, stride: Stride) -> int:
        if stride == Stride.PHASE:
            return self.step_before(self.phase_at(step))
        if stride == Stride.MIDDLE and step > 1:
            return self.middle_before(step)
        return max(0, step - 1)

    def record_a_little(self) -> None:
        """As much as nobody would notice, which completes a small run."""
        for _ in range(12):
            if not self.complete:
                self.record()

    def reach(self, step: int) -> Job[int]:
        """`step`, or the end if that comes first."""
        while self.length < step and not self.complete:
            self.record()
            yield
        return min(step, self.length)

    def forward(self, step: int, stride: Stride) -> Job[int]:
        while (stop := self.stop_after(step, stride)) is None:
            self.record()
            yield
        return stop

    def phase_span(self, phase: int) -> Job[tuple[int, int] | None]:
        """The step before a phase and its last step; None if the run has no such phase."""
        while len(self.phase_ends) <= phase and not self.complete:
            self.record()
            yield
        ends = self.phase_ends
        if not 0 <= phase <= len(ends):
            return None
        before = self.step_before(phase)
        if phase < len(ends):
            return before, ends[phase]
        return (before, self.length) if before + 1 < self.length else None
