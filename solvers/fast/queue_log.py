"""The log of a queue. It holds only the order of the cells and when each came: the rest follows.

Every turn takes the same number of steps, and entries leave in the order in which they came.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from solvers.fast.board import DONE, WAITING, Board
from solvers.fast.log import NONE, Log
from solvers.puzzles import Cell
from solvers.search import Event, Expanded, Finished, Queued

BATCH = 2048  # cells: a few milliseconds' work


class Derived(Sequence[Any]):
    """A value for each entry, worked out when it is asked for."""

    def __init__(self, entries: Sequence[int], value: Callable[[int], float]) -> None:
        self._entries, self._value = entries, value

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, at: int | slice) -> Any:
        return (
            self._value(at) if isinstance(at, int) else list(map(self._value, range(len(self))[at]))
        )


class QueueLog(Log):
    def __init__(self, board: Board, moves: tuple[Cell, ...] | None = None) -> None:
        super().__init__(board, moves)
        self.turn = turn = 1 + len(self.moves)
        self.index: array[int] = array("i")
        self._came_at = array("i", [0]) * len(board.ground)  # by cell
        self._costs = array("d", [0])  # kept only where moves differ in cost
        self._uniform = not (board.maze.costs or board.maze.diagonal)
        self.came = Derived(self.index, lambda entry: self._came_at[self.index[entry]])
        self.parent = Derived(self.index, lambda entry: (self.came[entry] - 2) // turn)
        self.cost = Derived(self.index, self._wave) if self._uniform else self._costs
        self.left = range(2, 2 + turn * len(board.ground), turn)
        self._catch_up(0)

    def _wave(self, entry: int) -> float:
        return bisect_left(self.wave_ends, self.came[entry]) + 1.0 if entry else 0.0

    def entries_of(self, cell: Cell) -> Sequence[int]:
        step = self._came_at[self.board.index(cell)]
        return [self.entries_by(step) - 1] if step else []

    def entries_by(self, step: int) -> int:
        return bisect_left(self.index, step + 1, key=self._came_at.__getitem__)

    def most_waiting(self, first: int, stop: int, known: int) -> int:
        """Entry e makes a queue of e − parent(e), so most ranges are ruled out by their ends."""
        if first == stop:
            return known
        bound = stop - 1 - (self._came_at[self.index[first]] - 2) // self.turn
        if bound <= known or first + 1 == stop:
            return max(bound, known)
        middle = (first + stop) // 2
        return self.most_waiting(first, middle, self.most_waiting(middle, stop, known))

    def arrive(self, step: int, index: int) -> None:
        self._came_at[index] = step
        self.index.append(index)

    def _catch_up(self, step: int) -> None:
        """Bring everything else up to `step`."""
        turns, ends = (step - 2) // self.turn + 1 if step > 1 else 0, self.wave_ends
        self.length, self.expanded_at = step, self.left[:turns]
        self.expanded = self.departed = range(turns)
        # A wave is the cells that were waiting when the wave before it ended.
        while (
            (ends[-1] if ends else 1)
            < (end := 1 + self.turn * self.entries_by(ends[-1] if ends else 1))
            <= step
        ):
            ends.append(end)
        for entry in () if self._uniform else range(len(self._costs), len(self.index)):
            parent = self.parent[entry]
            self._costs.append(
                self._costs[parent] + self.board.maze.move_cost(self.cell(parent), self.cell(entry))
            )

    def search(self, start: Cell) -> Iterator[None]:
        """`solvers.search.breadth_first`, without the events."""
        board, marks, came_at, turn = self.board, self.marks, self._came_at, self.turn
        seen, goals, width, slanted = board.unseen(), board.goals, board.width, board.looks()[4:]
        self.arrive(1, board.index(start))
        seen[self.index[0]], step = 0, 2 - turn
        while (head := len(self.expanded)) < len(self.index):
            queue = self.index[head : head + BATCH].tolist()
            known = len(queue)
            for here in islice(queue, BATCH):  # a short queue goes on into what it gains
                step += turn
                marks[here] = DONE
                if here in goals:
                    break
                if seen[there := here - width] is None:
                    seen[there], came_at[there] = 0, step + 1
                    queue.append(there)
                if seen[there := here + width] is None:
                    seen[there], came_at[there] = 0, step + 2
                    queue.append(there)
                if seen[there := here - 1] is None:
                    seen[there], came_at[there] = 0, step + 3
                    queue.append(there)
                if seen[there := here + 1] is None:
                    seen[there], came_at[there] = 0, step + 4
                    queue.append(there)
                if slanted:
                    for number, offset, sideways in slanted:
                        there = here + offset
                        if seen[there] is None and not board.cuts_corner(here, there, sideways):
                            seen[there], came_at[there] = 0, step + number
                            queue.append(there)
            self.index.fromlist(queue[known:])
            if here in goals:
                self._catch_up(step)
                return self.finish(step + 1, self.expanded[-1])
            self._catch_up(step + turn - 1)
            if len(self.expanded) < len(self.index):
                yield
        self.finish(self.length + 1)

    def snapshot(self) -> bytes:
        for index in self.index[len(self.expanded) :]:
            self.marks[index] = WAITING
        return bytes(self.marks)

    def follow(self, events: Iterable[Event]) -> Iterator[None]:
        """Write down the trace of a search that keeps a queue, and has no fast road."""
        for step, event in enumerate(events, 1):
            match event:
                case Queued(cell):
                    self.arrive(step, self.board.index(cell))
                case Expanded(cell):
                    self.marks[self.board.index(cell)] = DONE
                case Finished(route):
                    self._catch_up(step - 1)
                    return self.finish(step, self.expanded[-1] if route else NONE)
            if step % BATCH == 0:
                self._catch_up(step)
                yield
