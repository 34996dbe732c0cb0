"""A search as a timeline: its strides, its phases, and the moments of each cell."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any, Literal

from solvers.fast.board import OPEN
from solvers.fast.log import NONE
from solvers.fast.recorders import Recorder
from solvers.puzzles import SLANTED, STRAIGHT, Cell
from solvers.search import Event, Finished
from tui.model.run import Run
from tui.scenes.search.frames import Frames

Store = Literal["queue", "stack", "heap"]
STORES: dict[str, Store] = {
    "bfs": "queue",
    "dfs": "stack",
    "dijkstra": "heap",
    "astar": "heap",
    "greedy": "heap",
}
WAYS = ("up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right")
WAY_OF = dict(zip(STRAIGHT + SLANTED, WAYS, strict=True))
BLOCK = 1024


class Recording(Run):
    example_position = "cell 2,1 is expanded"

    def __init__(self, puzzle: Any, algorithm: str, recorder: Recorder, search: str):
        """`search` is the one of the five that the algorithm is, or is a faulty form of."""
        super().__init__(puzzle, algorithm)
        log, self._work = recorder
        self.log, self.search, self.maze = log, search, log.board.maze
        self.store = STORES[search]
        self.frames = Frames(log, search)
        self.phase_word, self.first_phase = ("wave", 0) if self.store == "queue" else ("round", 1)
        self.stride_words = ("look", "cell", self.phase_word)
        # A cell's turn is over after this many more steps; on a stack it is over at once.
        self.turn = 0 if self.store == "stack" else len(log.moves)
        self._open_cells = log.board.ground.count(OPEN)
        self._round_ends: list[int] = []
        self._peaks = [0]  # the largest frontier before each block of entries

    @property
    def length(self) -> int:
        return self.log.length

    @property
    def complete(self) -> bool:
        return self.log.complete

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.log.wave_ends if self.store == "queue" else self._round_ends

    def estimate(self) -> int:
        return self._open_cells * (len(self.log.moves) + 1 + (self.store == "stack")) + 2

    def record(self) -> None:
        log, ends = self.log, self._round_ends
        next(self._work, None)
        self.frames.keep_up()
        self.largest_frontier(log.length)  # now, so that no jump has to
        while self.store != "queue" and (turns := self.turns_in(len(ends) + 1)) <= len(
            log.expanded
        ):
            if (end := log.expanded_at[turns - 1] + self.turn) > log.length - log.complete:
                break
            ends.append(end)

    def turns_in(self, rounds: int) -> int:
        """A search without waves goes in rounds, of about as many cells as a wave would have."""
        return rounds * max(3, isqrt(self._open_cells))

    def middle_after(self, step: int) -> int | None:
        turns = self.log.expanded_at
        index = bisect_right(turns, step - self.turn)
        return turns[index] + self.turn if index < len(turns) else None

    def middle_before(self, step: int) -> int:
        index = bisect_left(self.log.expanded_at, step - self.turn)
        return self.log.expanded_at[index - 1] + self.turn if index else 0

    def event(self, step: int) -> Event:
        return self.log.event(step)

    def digest(self, phase: int) -> object:
        log = self.log
        before = self.phase_ends[phase - 1] if phase else 0
        entries = slice(log.entries_by(before), log.entries_by(self.phase_ends[phase]))
        turns = slice(log.expansions_by(before), log.expansions_by(self.phase_ends[phase]))
        board = log.board.width, log.board.rows
        return board, *map(
            list, (log.index[entries], log.came[entries], log.cost[entries], log.expanded[turns])
        )

    def result(self, cell: Cell) -> float | None:
        entries = self.entries_of(cell)
        return self.log.cost[entries[-1]] if entries else None

    def largest_frontier(self, step: int) -> int:
        most, peaks, entries = self.log.most_waiting, self._peaks, self.log.entries_by(step)
        blocks = entries // BLOCK
        for block in range(len(peaks) - 1, blocks):
            peaks.append(most(block * BLOCK, (block + 1) * BLOCK, peaks[-1]))
        return most(blocks * BLOCK, entries, peaks[blocks])

    def waiting(self, step: int, most: int) -> list[int]:
        """The first entries of the queue, stack or heap."""
        log = self.log
        if self.store == "heap":
            return self.frames.heap(step, most)
        entries, departures = log.entries_by(step), log.departures_by(step)
        if self.store == "queue":
            return list(range(departures, min(entries, departures + most)))
        top = entries - 1
        if entries and log.left[top] <= step:
            top = log.parent[log.departed[departures - 1]]
        return [entry for entry, _ in zip(log.ancestry(top), range(most), strict=False)]

    def entries_of(self, cell: Cell) -> Sequence[int]:
        """Oldest first."""
        board = self.log.board
        inside = -1 <= cell[0] <= board.rows and -1 <= cell[1] <= board.columns
        return self.log.entries_of(cell) if inside else []

    def expansion_of(self, entry: int) -> int | None:
        """The step at which an entry has its turn, if that is recorded."""
        log = self.log
        step = log.came[entry] + 1 if self.store == "stack" else log.left[entry]
        turn = log.expansions_by(step) - 1
        return step if turn >= 0 and log.expanded[turn] == entry else None

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        for entry in self.entries_of(cell):
            for step in self.log.came[entry], self.expansion_of(entry):
                if step is not None and after < step <= until:
                    yield step

    def subject(self, step: int) -> Cell | None:
        event = self.event(step)
        return None if isinstance(event, Finished) else event.cell

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        log, last = self.log, self.length - self.complete
        for entry in self.entries_of(cell):
            yield log.came[entry], "is reached"
            if (step := self.expansion_of(entry)) is None:
                continue
            yield step, "is expanded"
            for move in () if cell in self.maze.goals else log.moves:
                if (step := step + 1) > last:
                    return
                yield step, f"looks {WAY_OF[move]}"
                newest = log.entries_by(step) - 1
                if self.store == "stack" and newest != NONE and log.came[newest] == step:
                    step = log.left[newest]
            if self.store == "stack" and log.left[entry] <= last:
                yield log.left[entry], "is left"
