"""A search, packed into arrays from which any step can be read back without a replay."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from solvers.fast.board import DONE, WAITING, Board
from solvers.puzzles import Cell, Route
from solvers.search import Event, Expanded, Finished, Improved, Queued, Refused, Retreated

NONE = -1
NEVER = 2**31 - 1


class Log:
    """Step n is the trace's nth event.

    An *entry* is one arrival of a cell in the queue, stack or heap. A cell has a second entry
    when a cheaper route replaces the first, or when backtracking comes to it again. The looks
    that are refused take up steps but no memory.
    """

    def __init__(self, board: Board, moves: tuple[Cell, ...] | None = None) -> None:
        self.board, self.moves = board, board.maze.moves if moves is None else moves
        self.marks = bytearray(board.ground)  # as of the last step recorded
        self.latest = array("i", [NONE]) * len(board.ground)  # each cell's newest entry
        self.visits: dict[int, list[int]] = {}  # backtracking comes to a cell thousands of times
        # For each entry:
        self.index = array("i")  # its cell
        self.parent = array("i")
        self.earlier = array("i")  # the same cell's previous entry
        self.cost = array("d")
        self.estimate = array("d")  # in best-first searches only
        self.came = array("i")  # the step at which it came
        self.left = array("i")  # the step at which it left, or was replaced
        self.crowd = array("i")  # how many were waiting once it had come
        # In order of time:
        self.expanded = array("i")
        self.expanded_at = array("i")
        self.departed = array("i")
        self.replaced_at = array("i")
        self.wave_ends = array("i")  # in breadth-first searches only
        self.length = 0
        self.complete = False
        self.winner = NONE

    # Writing

    def arrive(self, step: int, index: int, parent: int, cost: float) -> int:
        entry, earlier = len(self.index), self.latest[index]
        if self.marks[index] == WAITING:
            self.left[earlier] = step
            self.replaced_at.append(step)
        elif earlier != NONE:
            self.visits.setdefault(index, [earlier]).append(entry)
        self.marks[index], self.latest[index] = WAITING, entry
        self.index.append(index)
        self.parent.append(parent)
        self.earlier.append(earlier)
        self.cost.append(cost)
        self.came.append(step)
        self.left.append(NEVER)
        self.crowd.append(entry + 1 - len(self.departed) - len(self.replaced_at))
        return entry

    def expand(self, step: int, entry: int) -> None:
        self.expanded.append(entry)
        self.expanded_at.append(step)

    def depart(self, step: int, entry: int) -> None:
        self.marks[self.index[entry]] = DONE
        self.left[entry] = step
        self.departed.append(entry)

    def finish(self, step: int, winner: int = NONE) -> None:
        self.length, self.complete, self.winner = step, True, winner

    # Reading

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

    def entries_of(self, cell: Cell) -> Iterator[int]:
        """Newest first."""
        entry = self.latest[self.board.index(cell)]
        while entry != NONE:
            yield entry
            entry = self.earlier[entry]

    def entry_at(self, cell: Cell, step: int) -> int:
        if visits := self.visits.get(self.board.index(cell)):
            count = bisect_right(visits, step, key=self.came.__getitem__)
            return visits[count - 1] if count else NONE
        return next((entry for entry in self.entries_of(cell) if self.came[entry] <= step), NONE)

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
        cell, cost, earlier = self.cell(entry), self.cost[entry], self.earlier[entry]
        if self.parent[entry] == NONE:
            return Queued(cell, None, cost)
        parent = self.cell(self.parent[entry])
        if earlier != NONE and self.left[earlier] == self.came[entry]:
            return Improved(cell, parent, cost, self.cost[earlier])
        return Queued(cell, parent, cost)
