"""A search, packed so that any step can be read back without a replay."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from solvers.fast.board import Board
from solvers.puzzles import Cell, Route
from solvers.search import Event, Expanded, Finished, Improved, Queued, Refused, Retreated

NONE = -1


class Log(ABC):
    """Step n is the trace's nth event.

    An *entry* is one arrival of a cell in the queue, stack or heap. A cell has a second entry
    when a cheaper route replaces the first, or when backtracking comes to it again. The looks
    that are refused take up steps but no memory.
    """

    # For each entry:
    index: Sequence[int]  # its cell
    parent: Sequence[int]
    cost: Sequence[float]
    estimate: Sequence[float] = ()  # in best-first searches only
    came: Sequence[int]  # the step at which it came
    left: Sequence[int]  # the step at which it leaves, or is replaced
    # In order of time:
    expanded: Sequence[int]
    expanded_at: Sequence[int]
    departed: Sequence[int]
    replaced_at: Sequence[int] = ()

    def __init__(self, board: Board, moves: tuple[Cell, ...] | None = None) -> None:
        self.board, self.moves = board, board.maze.moves if moves is None else moves
        self.marks = bytearray(board.ground)
        self.wave_ends = array("i")  # in breadth-first searches only
        self.length, self.complete, self.winner = 0, False, NONE

    def finish(self, step: int, winner: int = NONE) -> None:
        self.length, self.complete, self.winner = step, True, winner

    def snapshot(self) -> bytes:
        """The marks as of the last step recorded."""
        return bytes(self.marks)

    @abstractmethod
    def entries_of(self, cell: Cell) -> Sequence[int]:
        """Oldest first."""

    @abstractmethod
    def most_waiting(self, first: int, stop: int, known: int) -> int:
        """The largest frontier that any of these entries made by coming, or `known` if more."""

    def entries_by(self, step: int) -> int:
        return bisect_right(self.came, step)

    def expansions_by(self, step: int) -> int:
        return bisect_right(self.expanded_at, step)

    def departures_by(self, step: int) -> int:
        return bisect_right(self.departed, step, key=self.left.__getitem__)

    def waiting_at(self, step: int) -> int:
        gone = self.departures_by(step) + bisect_right(self.replaced_at, step)
        return self.entries_by(step) - gone

    def cell(self, entry: int) -> Cell:
        return self.board.cell(self.index[entry])

    def entry_at(self, cell: Cell, step: int) -> int:
        entries = self.entries_of(cell)
        count = bisect_right(entries, step, key=self.came.__getitem__)
        return entries[count - 1] if count else NONE

    def ancestry(self, entry: int) -> Iterator[int]:
        parent = self.parent
        while entry != NONE:
            yield entry
            entry = parent[entry]

    def route(self, entry: int) -> Route:
        return tuple(map(self.cell, self.ancestry(entry)))[::-1]

    def move_number(self, entry: int) -> int:
        """Which move, from 1, led to `entry`."""
        (row, column), (from_row, from_column) = self.cell(entry), self.cell(self.parent[entry])
        return self.moves.index((row - from_row, column - from_column)) + 1

    def focus(self, step: int) -> tuple[int, int]:
        """The entry whose turn it is at `step`, and how many neighbours it has looked at."""
        turn, departures = self.expansions_by(step) - 1, self.departures_by(step - 1)
        if turn < 0:
            return NONE, 0
        if departures and self.left[gone := self.departed[departures - 1]] > self.expanded_at[turn]:
            if self.parent[gone] == NONE:
                return NONE, 0
            return self.parent[gone], self.move_number(gone) + step - self.left[gone]
        return self.expanded[turn], step - self.expanded_at[turn]

    def event(self, step: int) -> Event:
        if self.complete and step == self.length:
            return Finished(self.route(self.winner))
        entry = bisect_left(self.came, step)
        if entry < len(self.came) and self.came[entry] == step:
            return self._arrival(entry)
        entry, looks = self.focus(step)
        cell = self.cell(entry)
        if looks == 0:
            return Expanded(cell, self.cost[entry])
        if self.left[entry] == step:
            return Retreated(cell)
        down, right = self.moves[looks - 1]
        neighbour = cell[0] + down, cell[1] + right
        obstacle = self.board.maze.obstacle(cell, neighbour)
        if obstacle == "outside" and self.entry_at(neighbour, step) != NONE:
            obstacle = None  # a mistaken search has been there
        return Refused(cell, neighbour, obstacle or "seen")

    def _arrival(self, entry: int) -> Queued | Improved:
        cell, cost = self.cell(entry), self.cost[entry]
        earlier = self.entry_at(cell, self.came[entry] - 1)
        if self.parent[entry] == NONE:
            return Queued(cell, None, cost)
        parent = self.cell(self.parent[entry])
        if earlier != NONE and self.left[earlier] == self.came[entry]:
            return Improved(cell, parent, cost, self.cost[earlier])
        return Queued(cell, parent, cost)
