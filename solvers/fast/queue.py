"""The entries of a queue, from only the order of the cells and when each came.

Every turn takes the same number of steps, and entries leave in the order in which they came.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import TypeVar, overload

from solvers.board import Board
from solvers.entries import Entries
from solvers.puzzles import Cell

T = TypeVar("T")


class Derived(Sequence[T]):
    """A value for each entry, worked out when it is asked for."""

    def __init__(self, entries: Sequence[int], value: Callable[[int], T]) -> None:
        self._entries, self._value = entries, value

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> list[T]: ...
    def __getitem__(self, at: int | slice) -> T | list[T]:
        if isinstance(at, int):
            return self._value(at)
        return [self._value(entry) for entry in range(len(self))[at]]


class QueueEntries(Entries):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.turn = 1 + len(board.maze.moves)  # steps
        self.index: array[int] = array("i")
        self.came_at = array("i", [0]) * len(board.ground)  # by cell
        self._costs = array("d", [0])  # kept only where moves differ in cost
        self._uniform = not (board.maze.costs or board.maze.diagonal)
        self.came = Derived(self.index, lambda entry: self.came_at[self.index[entry]])
        self.parent = Derived(self.index, lambda entry: (self.came[entry] - 2) // self.turn)
        self.cost = Derived(self.index, self._wave) if self._uniform else self._costs
        self.left = range(2, 2 + self.turn * len(board.ground), self.turn)
        self.catch_up(turns=0)

    def _wave(self, entry: int) -> float:
        return bisect_left(self.wave_ends, self.came[entry]) + 1.0 if entry else 0.0

    def of(self, cell: Cell) -> Sequence[int]:
        step = self.came_at[self.board.index(cell)]
        return [self.arrivals_by(step) - 1] if step else []

    def arrivals_by(self, step: int) -> int:
        return bisect_right(self.index, step, key=self.came_at.__getitem__)

    def most_waiting(self, first: int, stop: int, known: int) -> int:
        """Entry e makes a queue of e − parent(e), so most ranges are ruled out by their ends."""
        if first == stop:
            return known
        bound = stop - 1 - (self.came_at[self.index[first]] - 2) // self.turn
        if bound <= known or first + 1 == stop:
            return max(bound, known)
        middle = (first + stop) // 2
        return self.most_waiting(first, middle, self.most_waiting(middle, stop, known))

    def catch_up(self, turns: int) -> None:
        """Bring all that follows from `index` and `came_at` up to date."""
        self.expanded = self.departed = range(turns)
        self.expanded_at = self.left[:turns]
        self.find_waves()
        if not self._uniform:
            for entry in range(len(self._costs), len(self.index)):
                parent = self.parent[entry]
                move = self.board.maze.move_cost(self.cell(parent), self.cell(entry))
                self._costs.append(self._costs[parent] + move)

    def shade(self, marks: bytearray, departures: slice, band: float, shades: bytes) -> None:
        """Where all moves cost the same, a whole wave has one shade."""
        if not self._uniform:
            super().shade(marks, departures, band, shades)
            return
        first, stop = departures.start, departures.stop
        while first < stop:
            wave = bisect_left(self.wave_ends, self.left[first])
            end = self.expansions_by(self.wave_ends[wave]) if wave < len(self.wave_ends) else stop
            shade = shades[int(wave / band) % len(shades)]
            for index in self.index[first : min(end, stop)]:
                marks[index] = shade
            first = end
