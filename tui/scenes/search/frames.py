"""The state of every cell at any step of a search: a nearby keyframe, and the changes since."""

from collections.abc import Sequence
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
        self._window = self._top = self._kept[0]

    def keep_up(self) -> None:
        log, last = self._log, self._kept[-1]
        if log.length - last.step >= self._spacing and not log.complete:
            self._kept.append(
                Frame(log.length, self._shaded(log.snapshot()), self._heap(last, log.length))
            )

    def roles(self, step: int) -> bytes:
        self._move_window(step)
        marks = self._marks(self._window, step)
        return marks.translate(TO_ROLES) if self._log.board.maze.costs else marks

    def heap(self, step: int, most: int) -> list[int]:
        """The first entries of the heap, in the order in which they would leave."""
        self._move_window(step)
        return sorted(self._heap(self._top, step), key=self._priority)[:most]

    def _move_window(self, step: int) -> None:
        """From the last keyframe before it, or from where the window is if that is nearer."""
        first = step - step % WINDOW
        if first != self._window.step:
            earlier = (frame for frame in (*self._kept, self._window) if frame.step <= first)
            base = max(earlier, key=lambda frame: frame.step)
            self._window = Frame(first, self._marks(base, first), self._heap(base, first))
            # One entry leaves a step at most, so only these can be listed within the window.
            top = sorted(self._window.heap, key=self._priority)[: WINDOW + LISTED]
            self._top = self._window._replace(heap=top)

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
