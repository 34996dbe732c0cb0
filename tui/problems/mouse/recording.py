"""The mouse's events, by the cell that they are about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from solvers.mouse import Event, Finished, Settled, Tried
from solvers.puzzles import Cell, Mouse, size_of
from solvers.river import NO_WAY_IN, REACHED, STARVED
from tui.playback.recording import Recording, TraceRecording


class TableRecording(Recording[Event], Protocol):
    @property
    def row_ends(self) -> Sequence[int]:
        """The steps at which a row has been settled."""

    def events_of(self, cell: Cell) -> Sequence[tuple[int, Tried | Settled]]:
        """Those recorded so far, each with its step."""

    def energy(self, cell: Cell, step: int) -> int:
        """0 for a cell that is not reached, or not yet."""

    def states(self, step: int) -> bytes:
        """A state of `solvers.river` for each cell, with every row as long as the last."""


class TracedTable(TraceRecording[Event]):
    def __init__(self, trace: Iterator[Event], puzzle: Mouse) -> None:
        super().__init__(trace, Finished)
        self._puzzle = puzzle
        self._rows, self._columns = size_of(puzzle.rows)
        self.row_ends: list[int] = []
        self._by_cell: dict[Cell, list[tuple[int, Tried | Settled]]] = {}
        self._settled: list[tuple[int, int, int]] = []  # the step, the cell's place, its state
        self._settled_in: Counter[int] = Counter()  # each row

    def write(self, step: int, event: Event) -> None:
        if not isinstance(event, Finished):
            self._by_cell.setdefault(event.cell, []).append((step, event))
        if isinstance(event, Settled):
            row, column = event.cell
            self._settled.append((step, row * self._columns + column, self._state(event)))
            self._settled_in[row] += 1
            if self._settled_in[row] == len(self._puzzle.rows[row]):
                self.row_ends.append(step)
        super().write(step, event)

    def _state(self, event: Settled) -> int:
        if event.energy:
            return REACHED
        tries = [each for _, each in self._by_cell[event.cell] if isinstance(each, Tried)]
        led = event.cell == (0, 0) or any(each.arrival is not None for each in tries)
        return STARVED if led else NO_WAY_IN

    def events_of(self, cell: Cell) -> Sequence[tuple[int, Tried | Settled]]:
        return self._by_cell.get(cell, ())

    def energy(self, cell: Cell, step: int) -> int:
        so_far = (event for at, event in reversed(self.events_of(cell)) if at <= step)
        return next((event.energy for event in so_far if isinstance(event, Settled)), 0)

    def states(self, step: int) -> bytes:
        states = bytearray(self._rows * self._columns)
        for settled_at, place, state in self._settled:
            if settled_at > step:
                break
            states[place] = state
        return bytes(states)
