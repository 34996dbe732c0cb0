"""The turns and the offers, by the cell that they are about."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from solvers.mouse import Finished, Offered, PushEvent, Pushing, Skipped, Started
from solvers.puzzles import LEAPS, Cell, Mouse, size_of
from solvers.river import NO_WAY_IN, OFFERED, REACHED, STARVED
from tui.playback.recording import TraceRecording
from tui.playback.timeline import END

FURTHEST_DOWN = max(down for down, _ in LEAPS)


class TracedPush(TraceRecording[PushEvent]):
    def __init__(self, trace: Iterator[PushEvent], puzzle: Mouse) -> None:
        super().__init__(trace, Finished)
        self._puzzle = puzzle
        self._rows, self._columns = size_of(puzzle.rows)
        self.row_ends: list[int] = []
        self.turns: list[int] = []  # the step at which each begins
        self._turn_of: dict[Cell, int] = {}
        self._offers_to: defaultdict[Cell, list[int]] = defaultdict(list)
        self._states = bytearray(self._rows * self._columns)  # of those that have had their turn
        self._alive_at = [END] * len(self._states)  # the step of each one's first energy

    def write(self, step: int, event: PushEvent) -> None:
        match event:
            case Pushing((row, column), energy) | Skipped((row, column), energy):
                if row > len(self.row_ends):
                    self.row_ends.append(step - 1)
                self.turns.append(step)
                self._turn_of[row, column] = step
                self._states[row * self._columns + column] = self._state((row, column), energy)
            case Offered(target=target):
                self._offers_to[target].append(step)
                self._hold(step, target, event.energy if event.kept else 0)
            case Started():
                self._hold(step, event.cell, event.energy)
            case Finished():
                self.row_ends.append(step - 1)
        super().write(step, event)

    def _hold(self, step: int, cell: Cell, energy: int) -> None:
        place = cell[0] * self._columns + cell[1]
        if energy > 0:
            self._alive_at[place] = min(self._alive_at[place], step)

    def _state(self, cell: Cell, energy: int) -> int:
        if energy > 0:
            return REACHED
        sources = (self._states[r * self._columns + c] for r, c in self._puzzle.sources(cell))
        return STARVED if cell == (0, 0) or REACHED in sources else NO_WAY_IN

    def turn_of(self, cell: Cell) -> int | None:
        return self._turn_of.get(cell)

    def turn_at(self, step: int) -> list[tuple[int, Pushing | Skipped | Offered]]:
        """The recorded events of the turn that is under way, each with its step."""
        index = bisect_right(self.turns, step)
        if index == 0:
            return []
        first = self.turns[index - 1]
        stop = self.turns[index] if index < len(self.turns) else len(self._events) + 1
        events = enumerate(self._events[first - 1 : stop - 1], first)
        return [(at, each) for at, each in events if not isinstance(each, Started | Finished)]

    def offers_to(self, cell: Cell, step: int) -> list[tuple[int, Offered]]:
        """Those made by `step`, each with its step."""
        events = ((at, self.event(at)) for at in self._offers_to.get(cell, ()) if at <= step)
        return [(at, event) for at, event in events if isinstance(event, Offered)]

    def kept(self, cell: Cell, step: int) -> tuple[int, Offered] | None:
        """The offer that `cell` holds at `step`."""
        return next((each for each in reversed(self.offers_to(cell, step)) if each[1].kept), None)

    def held(self, cell: Cell, step: int) -> int:
        if kept := self.kept(cell, step):
            return kept[1].energy
        first = self.event(1) if step else None
        return first.energy if isinstance(first, Started) and first.cell == cell else 0

    def states(self, step: int) -> bytes:
        """Up to the cell whose turn it is they are final; only a few rows more hold offers."""
        turn = self.turn_at(step)
        row, column = turn[0][1].cell if turn else (0, -1)
        done = row * self._columns + column + 1
        states = self._states[:done].ljust(len(self._states), b"\0")
        until = min(row + FURTHEST_DOWN + 1, self._rows) * self._columns
        states[done:until] = [OFFERED if at <= step else 0 for at in self._alive_at[done:until]]
        return bytes(states)
