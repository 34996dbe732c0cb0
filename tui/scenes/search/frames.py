"""The state of every cell at any step of a search: a nearby keyframe, and the changes since."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple

from solvers.fast.board import DONE, OPEN, WAITING, Board
from solvers.fast.log import Log
from solvers.fast.recorders import WEIGHTS
from tui.model.scene import Role

KEYFRAMES = 16  # a run's, each a byte a cell
LISTED = 60  # the most entries that a panel lists
WINDOW = 1024  # steps that share one frame worked out on demand

# A byte holds a mark in its low three bits, and above them how dear the cell is.
SHADES = {
    OPEN: (Role.OPEN, Role.OPEN_1, Role.OPEN_2, Role.OPEN_3),
    DONE: (Role.DONE, Role.DONE_1, Role.DONE_2, Role.DONE_3),
}
TO_ROLES = bytes(SHADES[b & 7][b >> 3 & 3] if b & 7 in SHADES else b & 7 for b in range(256))


class Frame(NamedTuple):
    step: int
    marks: bytes
    heap: Sequence[int]  # the entries waiting, in a best-first search


class Frames:
    def __init__(self, log: Log, algorithm: str) -> None:
        self._log, self._weights = log, WEIGHTS.get(algorithm)
        self._shades = shades_of(log.board)
        self._spacing = max(8 * WINDOW, len(log.marks) * (1 + len(log.moves)) // KEYFRAMES)
        self._kept = [Frame(0, self._shaded(log.board.ground), ())]
        self._window = lru_cache(2)(self._from_keyframe)

    def keep_up(self) -> None:
        log, last = self._log, self._kept[-1]
        if log.length - last.step >= self._spacing and not log.complete:
            self._kept.append(
                Frame(log.length, self._shaded(log.snapshot()), self._heap(last, log.length))
            )

    def roles(self, step: int) -> bytes:
        marks = self._marks(self._window(step - step % WINDOW), step)
        return marks.translate(TO_ROLES) if self._log.board.maze.costs else marks

    def heap(self, step: int, most: int) -> list[int]:
        """The first entries of the heap, in the order in which they would leave."""
        return sorted(self._heap(self._window(step - step % WINDOW), step), key=self._priority)[
            :most
        ]

    def _from_keyframe(self, step: int) -> Frame:
        """Of the heap it keeps only those that can come near the top within the window."""
        frame = self._kept[bisect_right(self._kept, step, key=lambda frame: frame.step) - 1]
        top = nsmallest(WINDOW + LISTED, self._heap(frame, step), key=self._priority)
        return Frame(step, self._marks(frame, step), top)

    def _marks(self, frame: Frame, step: int) -> bytes:
        log, marks, shades = self._log, bytearray(frame.marks), self._shades
        index, left = log.index, log.left
        for entry in log.departed[log.departures_by(frame.step) : log.departures_by(step)]:
            at = index[entry]
            marks[at] = DONE | shades[at]
        for entry in range(log.entries_by(frame.step), log.entries_by(step)):
            if left[entry] > step:
                marks[index[entry]] = WAITING
        return bytes(marks)

    def _heap(self, frame: Frame, step: int) -> list[int]:
        if not self._weights:
            return []
        log, left = self._log, self._log.left
        since = range(log.entries_by(frame.step), log.entries_by(step))
        return [entry for entry in chain(frame.heap, since) if left[entry] > step]

    def _priority(self, entry: int) -> tuple[float, float, int]:
        g_weight, _ = self._weights or (0, 0)
        h = self._log.estimate[entry]
        return g_weight * self._log.cost[entry] + h, h, entry

    def _shaded(self, marks: bytes) -> bytes:
        if not self._log.board.maze.costs:
            return marks
        return (int.from_bytes(marks) | int.from_bytes(self._shades)).to_bytes(len(marks))


def shades_of(board: Board) -> bytes:
    least, greatest = board.maze.cost_range()
    if least == greatest:
        return bytes(len(board.ground))
    costs = board.costs()
    shade = {
        cost: max(0, min(3, -int(-3 * (cost - least) // (greatest - least)))) << 3
        for cost in set(costs)
    }
    return bytes(map(shade.__getitem__, costs))
