"""The cells and the frontier at any step of a search: a nearby keyframe, and the changes since."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, islice
from math import ceil
from typing import NamedTuple

from solvers.board import DONE, OPEN, WAITING, Board
from solvers.entries import NONE, Entries
from solvers.search import Priority
from tui.paint.scene import Role
from tui.problems.presenter import LISTED
from tui.problems.search.frontiers import Frontier

KEYFRAMES = 16  # a run's, each a byte a cell
WINDOW = 1024  # steps that share one keyframe worked out on demand
BLOCK = 1024  # entries that share one record of the largest frontier

# A byte holds a mark in its low three bits, and above them how costly the cell is.
SHADES = {
    OPEN: (Role.OPEN, Role.OPEN_1, Role.OPEN_2, Role.OPEN_3),
    DONE: (Role.DONE, Role.DONE_1, Role.DONE_2, Role.DONE_3),
}
TO_ROLES = bytes(SHADES[b & 7][b >> 3 & 3] if b & 7 in SHADES else b & 7 for b in range(256))


class Keyframe(NamedTuple):
    step: int
    marks: bytes
    waiting: Sequence[int]  # entries; none are kept for a stack, which is a chain of parents


class States:
    def __init__(self, entries: Entries, frontier: Frontier) -> None:
        self._entries, self._frontier = entries, frontier
        board = entries.board
        self._shades = shades_of(board)
        self._spacing = max(
            8 * WINDOW, len(board.ground) * (1 + len(board.maze.moves)) // KEYFRAMES
        )
        self._kept = [Keyframe(0, self._shaded(board.ground), ())]
        self._window = self._kept[0]
        self._front = self._kept[0]  # the window, with only the entries that may be listed in it
        self._ranks: dict[int, tuple[float, ...]] = {}
        self._peaks = [0]  # the largest frontier before each block

    def keep_up(self, step: int) -> None:
        """Call it with the last step recorded, so that no jump has much to work out."""
        last = self._kept[-1]
        if step - last.step >= self._spacing:
            marks = self._shaded(self._entries.snapshot())
            self._kept.append(Keyframe(step, marks, self._waiting(last, step)))
        self.peak(step)

    def roles(self, step: int) -> bytes:
        self._move_window(step)
        marks = self._marks(self._window, step)
        return marks.translate(TO_ROLES) if self._entries.board.maze.costs else marks

    def first_waiting(self, step: int) -> list[int]:
        """The first entries of the frontier, in the order in which they would leave."""
        if self._frontier.keeps_route:
            return self._stack(step)
        self._move_window(step)
        return self._in_order(self._waiting(self._front, step))[:LISTED]

    def peak(self, step: int) -> int:
        """The largest that the frontier has been."""
        most, peaks = self._entries.most_waiting, self._peaks
        count = self._entries.arrivals_by(step)
        blocks = count // BLOCK
        for block in range(len(peaks) - 1, blocks):
            peaks.append(most(block * BLOCK, (block + 1) * BLOCK, peaks[-1]))
        return most(blocks * BLOCK, count, peaks[blocks])

    def rank(self, entry: int) -> tuple[float, ...]:
        """Its priority in a heap; empty in any other frontier."""
        if self._priority is None:
            return ()
        if entry not in self._ranks:
            self._ranks[entry] = self._priority(
                self._entries.cost[entry], self._entries.cell(entry)
            )
        return self._ranks[entry]

    @cached_property
    def _priority(self) -> Priority | None:
        make = self._frontier.priority
        return make(self._entries.board.maze) if make else None

    def _in_order(self, waiting: Sequence[int]) -> list[int]:
        oldest_first = sorted(waiting)
        return sorted(oldest_first, key=self.rank) if self._frontier.priority else oldest_first

    def _stack(self, step: int) -> list[int]:
        entries = self._entries
        top = entries.arrivals_by(step) - 1
        if top != NONE and entries.left[top] <= step:
            top = entries.parent[entries.departed[entries.departures_by(step) - 1]]
        return list(islice(entries.ancestry(top), LISTED))

    def _move_window(self, step: int) -> None:
        """From the last keyframe before it, or from where the window is if that is nearer."""
        first = step - step % WINDOW
        if first == self._window.step:
            return
        earlier = (frame for frame in (*self._kept, self._window) if frame.step <= first)
        base = max(earlier, key=lambda frame: frame.step)
        waiting = self._waiting(base, first)
        self._window = Keyframe(first, self._marks(base, first), waiting)
        self._ranks = {entry: self._ranks[entry] for entry in waiting if entry in self._ranks}
        # One entry leaves a step at most, so only these can be listed within the window.
        self._front = self._window._replace(waiting=self._in_order(waiting)[: WINDOW + LISTED])

    def _marks(self, base: Keyframe, step: int) -> bytes:
        entries, marks, shades = self._entries, bytearray(base.marks), self._shades
        index, left = entries.index, entries.left
        departures = slice(entries.departures_by(base.step), entries.departures_by(step))
        for entry in entries.departed[departures]:
            at = index[entry]
            marks[at] = DONE | shades[at]
        for entry in range(entries.arrivals_by(base.step), entries.arrivals_by(step)):
            if left[entry] > step:
                marks[index[entry]] = WAITING
        return bytes(marks)

    def _waiting(self, base: Keyframe, step: int) -> list[int]:
        if self._frontier.keeps_route:
            return []
        entries, left = self._entries, self._entries.left
        since = range(entries.arrivals_by(base.step), entries.arrivals_by(step))
        # From the newest, so that the many that have long left a queue are never looked at.
        newest_first = chain(reversed(since), reversed(base.waiting))
        waiting = (entry for entry in newest_first if left[entry] > step)
        return list(islice(waiting, entries.waiting_at(step)))[::-1]

    def _shaded(self, marks: bytes) -> bytes:
        if not self._entries.board.maze.costs:
            return marks
        return (int.from_bytes(marks) | int.from_bytes(self._shades)).to_bytes(len(marks))


def shades_of(board: Board) -> bytes:
    least, greatest = board.maze.cost_range()
    if least == greatest:
        return bytes(len(board.ground))

    def shade(cost: float) -> int:
        return max(0, min(3, ceil(3 * (cost - least) / (greatest - least)))) << 3

    costs = board.costs()
    shades = {cost: shade(cost) for cost in set(costs)}
    return bytes(map(shades.__getitem__, costs))
