"""The cells and the frontier at any step of a search: a nearby keyframe, and the changes since."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from solvers.entries import NONE, Entries
from solvers.puzzles import Maze
from solvers.settings import Heuristic
from tui.paint.scene import SHADES, Role
from tui.problems.presenter import LISTED
from tui.problems.search.frontiers import Frontier
from tui.problems.search.ground import ground_of, typical_cost

KEYFRAMES = 32  # a run's, each a byte a cell
WINDOW = 1024  # steps that share one keyframe worked out on demand
BLOCK = 1024  # entries that share one record of the largest frontier
RANKS = 20_000  # that are remembered

LONGEST_RAMP = 48  # moves from the first shade to the last, on a small map
RAMPS_ACROSS = 6  # a large one
# The shades go up and down again, so that waves show however far the search goes.
CYCLE = (*SHADES, *SHADES[-2:0:-1])


class Keyframe(NamedTuple):
    step: int
    marks: bytes
    waiting: Sequence[int]  # entries; none are kept for a stack, which is a chain of parents


class States:
    def __init__(self, entries: Entries, frontier: Frontier, unmarks: bool) -> None:
        """A search that `unmarks` leaves a cell as it found it."""
        self._entries, self._frontier = entries, frontier
        self._shades = bytes([Role.OPEN] if unmarks else CYCLE)
        board = entries.board
        self.has_fractions = board.maze.diagonal or not board.maze.has_whole_costs()
        self.estimates_have_fractions = self.has_fractions or estimates_have_fractions(board.maze)
        across = board.rows + board.columns
        moves = max(len(SHADES), min(across, LONGEST_RAMP), across // RAMPS_ACROSS)
        self._cost_a_shade = typical_cost(board.maze) * moves / len(SHADES)
        self._spacing = max(
            8 * WINDOW, len(board.ground) * (1 + len(board.maze.moves)) // KEYFRAMES
        )
        self._kept = [Keyframe(0, ground_of(board), ())]
        self._window = self._kept[0]  # its entries are in the order in which they would leave
        self._latest: Keyframe | None = None  # with only the first entries; a pan shows it again
        self._peaks = [0]  # the largest frontier before each block

    def keep_up(self, step: int) -> None:
        """Call it with the last step recorded, so that no jump has much to work out."""
        last = self._kept[-1]
        if step - last.step >= self._spacing:
            self._kept.append(Keyframe(step, self._marks(last, step), self._waiting(last, step)))
        self.peak(step)

    def roles(self, step: int) -> bytes:
        return self._at(step).marks

    def roles_at_the_end(self, step: int) -> bytes:
        """What is left on a stack is the route, and is shaded like the finished cells."""
        entries, marks = self._entries, bytearray(self.roles(step))
        if self._frontier.keeps_route and (stack := self._stack(step)):
            entries.shade_each(marks, entries.ancestry(stack[0]), self._cost_a_shade, self._shades)
        return bytes(marks)

    def first_waiting(self, step: int) -> Sequence[int]:
        """The first entries of the frontier, in the order in which they would leave."""
        return self._at(step).waiting

    def peak(self, step: int) -> int:
        """The largest that the frontier has been."""
        most, peaks = self._entries.most_waiting, self._peaks
        count = self._entries.arrivals_by(step)
        blocks = count // BLOCK
        for block in range(len(peaks) - 1, blocks):
            peaks.append(most(block * BLOCK, (block + 1) * BLOCK, peaks[-1]))
        return most(blocks * BLOCK, count, peaks[blocks])

    def is_backward(self, entry: int) -> bool:
        """Whether it belongs to a search from the goals."""
        return False

    @cached_property
    def rank(self) -> Callable[[int], tuple[float, ...]]:
        """Of an entry. The least leaves first. In a heap it begins with the priority."""
        entries, order = self._entries, self._frontier.order(self._entries.board.maze)
        return lru_cache(RANKS)(
            lambda entry: order(entries.cost[entry], entries.cell(entry), entry)
        )

    def _at(self, step: int) -> Keyframe:
        if self._latest is None or self._latest.step != step:
            self._move_window(step)
            first = self._stack(step) if self._frontier.keeps_route else self._first_to_leave(step)
            self._latest = Keyframe(step, self._marks(self._window, step), first)
        return self._latest

    def _first_to_leave(self, step: int) -> list[int]:
        older = islice(self._still_waiting(self._window, step), LISTED)
        return self._in_order([*older, *self._newly_waiting(self._window, step)])[:LISTED]

    def _in_order(self, waiting: Sequence[int]) -> list[int]:
        if self._frontier.priority:
            return sorted(waiting, key=self.rank)
        return sorted(waiting, reverse=self._frontier.newest_first)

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
        waiting = self._in_order(self._waiting(base, first))
        self._window = Keyframe(first, self._marks(base, first), waiting)

    def _marks(self, base: Keyframe, step: int) -> bytes:
        if step == base.step:
            return base.marks
        entries, marks = self._entries, bytearray(base.marks)
        departures = slice(entries.departures_by(base.step), entries.departures_by(step))
        entries.shade(marks, departures, self._cost_a_shade, self._shades)
        for entry in self._newly_waiting(base, step):
            marks[entries.index[entry]] = Role.FRONTIER
        return bytes(marks)

    def _still_waiting(self, base: Keyframe, step: int) -> Iterator[int]:
        left = self._entries.left
        return (entry for entry in base.waiting if left[entry] > step)

    def _newly_waiting(self, base: Keyframe, step: int) -> Iterator[int]:
        """From the newest, so that the many that have long left a queue are never looked at."""
        entries, left = self._entries, self._entries.left
        since = range(entries.arrivals_by(base.step), entries.arrivals_by(step))
        waiting = (entry for entry in reversed(since) if left[entry] > step)
        return islice(waiting, entries.waiting_at(step))

    def _waiting(self, base: Keyframe, step: int) -> list[int]:
        if self._frontier.keeps_route:
            return []
        return [*self._still_waiting(base, step), *self._newly_waiting(base, step)]


def estimates_have_fractions(maze: Maze) -> bool:
    has_roots = maze.settings.heuristic in (Heuristic.OCTILE, Heuristic.EUCLIDEAN)
    return has_roots or maze.settings.weight % 1 != 0
