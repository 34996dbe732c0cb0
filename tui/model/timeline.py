"""Moving through a run that is recorded only as far as someone has gone."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Generator, Sequence
from enum import StrEnum, auto
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]  # long work that pauses every few milliseconds, then returns a T

END = 2**62  # a step beyond the end of every run


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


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

    def stop_after(self, step: int, stride: Stride) -> int | None:
        if stride == Stride.PHASE:
            ends = self.phase_ends
            stop = ends[index] if (index := bisect_right(ends, step)) < len(ends) else None
        else:
            stop = (
                self.middle_after(step)
                if stride == Stride.MIDDLE and step < self.length
                else step + 1
            )
        if stop is not None and stop <= self.length:
            return stop
        return self.length if self.complete else None

    def stop_before(self, step: int, stride: Stride) -> int:
        if stride == Stride.PHASE:
            return self.phase_ends[index - 1] if (index := self.phase_at(step)) else 0
        return max(
            0, self.middle_before(step) if stride == Stride.MIDDLE and step > 1 else step - 1
        )

    def record_a_little(self) -> None:
        """As much as nobody would notice, which completes a small run."""
        for _ in range(10):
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
        before = ends[phase - 1] if phase else 0
        if phase < len(ends):
            return before, ends[phase]
        return (before, self.length) if before + 1 < self.length else None
