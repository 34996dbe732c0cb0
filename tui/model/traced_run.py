"""The simplest run, for a new problem to start from: it keeps its trace's events in a list."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from solvers.puzzles import Cell
from tui.model.run import Run

BATCH = 2000  # events


class TracedRun(Run):
    def __init__(self, puzzle: Any, algorithm: str) -> None:
        super().__init__(puzzle, algorithm)
        self.events: list[Any] = []
        self._trace, self._ends, self._complete = self.trace(), list[int](), False

    @abstractmethod
    def trace(self) -> Iterator[Any]: ...

    def ends_phase(self, event: Any) -> bool:
        return False

    @property
    def length(self) -> int:
        return len(self.events)

    @property
    def complete(self) -> bool:
        return self._complete

    @property
    def phase_ends(self) -> Sequence[int]:
        return self._ends

    def record(self) -> None:
        before = self.length
        self.events += islice(self._trace, BATCH)
        self._ends += (n + 1 for n in range(before, self.length) if self.ends_phase(self.events[n]))
        self._complete = self.length < before + BATCH

    def event(self, step: int) -> Any:
        return self.events[step - 1]

    def subject(self, step: int) -> Cell | None:
        """An event with a `cell` gets positions and breakpoints for nothing."""
        return getattr(self.event(step), "cell", None)

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        steps = (step for step in range(1, self.length + 1) if self.subject(step) == cell)
        return ((step, f"is {type(self.event(step)).__name__.lower()}") for step in steps)

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        return (step for step, _ in self.moments(cell) if after < step <= until)
