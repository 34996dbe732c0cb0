"""The log of a stack or a heap, in which every entry is written down."""

from array import array
from collections.abc import Iterable, Iterator, Sequence

from solvers.fast.board import DONE, WAITING, Board
from solvers.fast.log import NONE, Log
from solvers.puzzles import Cell
from solvers.search import Event, Expanded, Finished, Queued, Retreated

NEVER = 2**31 - 1
BATCH = 512  # a few milliseconds' work


class EntryLog(Log):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.index: array[int] = array("i")
        self.parent: array[int] = array("i")
        self.cost: array[float] = array("d")
        self.estimate: array[float] = array("d")
        self.came: array[int] = array("i")
        self.left: array[int] = array("i")
        self.expanded: array[int] = array("i")
        self.expanded_at: array[int] = array("i")
        self.departed: array[int] = array("i")
        self.replaced_at: array[int] = array("i")
        self.latest = array("i", [NONE]) * len(board.ground)  # each cell's newest entry
        self._earlier = array("i")  # for each entry, the same cell's entry before it
        self._crowd = array("i")  # and how many were waiting once it had come
        self._visits: dict[int, list[int]] = {}  # backtracking comes to a cell thousands of times
        self._waiting = 0

    def arrive(self, step: int, index: int, parent: int, cost: float) -> int:
        entry, earlier = len(self.index), self.latest[index]
        if self.marks[index] == WAITING:
            self.left[earlier] = step
            self.replaced_at.append(step)
        else:
            self._waiting += 1
            if earlier != NONE:
                self._visits.setdefault(index, [earlier]).append(entry)
        self.marks[index], self.latest[index] = WAITING, entry
        self.index.append(index)
        self.parent.append(parent)
        self.cost.append(cost)
        self.came.append(step)
        self.left.append(NEVER)
        self._earlier.append(earlier)
        self._crowd.append(self._waiting)
        return entry

    def expand(self, step: int, entry: int) -> None:
        self.expanded.append(entry)
        self.expanded_at.append(step)

    def depart(self, step: int, entry: int) -> None:
        self.marks[self.index[entry]] = DONE
        self.left[entry] = step
        self.departed.append(entry)
        self._waiting -= 1

    def take(self, step: int, entry: int) -> int:
        """Off a heap, an entry departs as it is expanded. This gives its cell."""
        self.marks[index := self.index[entry]], self.left[entry] = DONE, step
        self.expanded.append(entry)
        self.expanded_at.append(step)
        self.departed.append(entry)
        self._waiting -= 1
        return index

    def entries_of(self, cell: Cell) -> Sequence[int]:
        index = self.board.index(cell)
        if index in self._visits:
            return self._visits[index]
        entries = [self.latest[index]]
        while entries[-1] != NONE:
            entries.append(self._earlier[entries[-1]])
        return entries[-2::-1]

    def most_waiting(self, first: int, stop: int, known: int) -> int:
        return max(known, max(self._crowd[first:stop], default=0))

    def follow(self, events: Iterable[Event]) -> Iterator[None]:
        """Write down the trace of a search that keeps a stack, and has no fast road."""
        index, latest = self.board.index, self.latest
        for step, event in enumerate(events, 1):
            match event:
                case Queued(cell, parent, cost):
                    self.arrive(step, index(cell), latest[index(parent)] if parent else NONE, cost)
                case Expanded(cell):
                    self.expand(step, latest[index(cell)])
                case Retreated(cell):
                    self.depart(step, latest[index(cell)])
                case Finished(route):
                    arrivals = self.entries_of(route[-1]) if route else [NONE]
                    return self.finish(step, min(arrivals, key=self.cost.__getitem__))
            if step % (2 * BATCH) == 0:
                self.length = step
                yield
