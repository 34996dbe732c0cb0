"""The doctor's events, with the sets of positions that they make. Legs are counted from 0."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Protocol

from solvers.doctor import Blocked, Event, Finished, Slid, Swept, Turned
from solvers.mistakes.doctor import TurnedKeepingOld
from solvers.puzzles import COMPASS, Cell, Doctor
from solvers.roads import Roads
from tui.playback.recording import Recording, TraceRecording


class SweepRecording(Recording[Event], Protocol):
    @property
    def roads(self) -> Roads: ...

    @property
    def directions(self) -> Sequence[str]:
        """Of each leg."""

    @property
    def history(self) -> Sequence[int]:
        """The positions at the start, and after each leg that is swept."""

    @property
    def ends(self) -> Sequence[int]:
        """The step at which each leg is swept."""

    @property
    def stays(self) -> Container[int]:
        """The legs that keep their old positions."""

    def found(self, step: int) -> int:
        """The new positions so far, at a step within a leg."""

    def final_positions(self) -> int: ...

    def drives_at(self, leg: int, cell: Cell) -> int | None:
        """The step at which the car tries to go on from `cell`."""

    def arrives_at(self, leg: int, cell: Cell) -> int | None:
        """The step at which `cell` becomes a new position."""

    def line_span(self, step: int) -> tuple[int, int]:
        """For a drive: the step before its row or column is swept, and the last step in it."""


class TracedSweeps(TraceRecording[Event]):
    def __init__(self, trace: Iterator[Event], puzzle: Doctor) -> None:
        super().__init__(trace, Finished)
        self.roads = Roads(puzzle)
        self.directions: list[str] = []
        self.history = [self.roads.start]
        self.ends: list[int] = []
        self.stays: set[int] = set()
        # For each leg, the step of each cell:
        self._drives: list[dict[Cell, int]] = []
        self._arrivals: list[dict[Cell, int]] = []
        self._final = 0
        self._found: dict[int, tuple[int, int]] = {}  # of one leg: a count of arrivals, and those

    def write(self, step: int, event: Event) -> None:
        match event:
            case Turned(direction):
                self._begin_leg(step, direction, isinstance(event, TurnedKeepingOld))
            case Slid(cell, ahead):
                self._drives[-1][cell] = step
                self._arrivals[-1].setdefault(ahead, step)
            case Blocked(cell):
                self._drives[-1][cell] = step
            case Swept():
                self.history.append(self.roads.set_of(self._arrivals[-1]))
                self.ends.append(step)
            case Finished(positions):
                self._final = self.roads.set_of(positions)
        super().write(step, event)

    def _begin_leg(self, step: int, direction: str, keeps_old: bool) -> None:
        if keeps_old:
            self.stays.add(len(self.directions))
        self.directions.append(direction)
        self._drives.append({})
        kept = self.roads.cells(self.history[-1]) if keeps_old else ()
        self._arrivals.append(dict.fromkeys(kept, step))

    def found(self, step: int) -> int:
        """From the last that was asked for, which is mostly a step away."""
        leg = bisect_left(self.ends, step)
        arrivals = self._arrivals[leg]
        count = bisect_right(list(arrivals.values()), step)
        known, positions = self._found.get(leg, (0, 0))
        positions ^= self.roads.set_of(islice(arrivals, min(known, count), max(known, count)))
        self._found = {leg: (count, positions)}
        return positions

    def final_positions(self) -> int:
        return self._final

    def drives_at(self, leg: int, cell: Cell) -> int | None:
        return self._drives[leg].get(cell)

    def arrives_at(self, leg: int, cell: Cell) -> int | None:
        return self._arrivals[leg].get(cell)

    def line_span(self, step: int) -> tuple[int, int]:
        line = self._line(step)
        before, last = step - 1, step
        while self._line(before) == line:
            before -= 1
        while last < len(self._events) and self._line(last + 1) == line:
            last += 1
        return before, last

    def _line(self, step: int) -> int | None:
        """The row or column that is being swept."""
        event = self.event(step)
        if not isinstance(event, Slid | Blocked):
            return None
        down, _ = COMPASS[self.directions[bisect_left(self.ends, step)]]
        return event.cell[1] if down else event.cell[0]
