"""The entries of a search in which every turn takes the same number of steps."""

from array import array
from collections.abc import Callable, Sequence
from typing import TypeVar, overload

from solvers.board import Board
from solvers.entries import Entries

T = TypeVar("T")

FIRST_TURN = 2  # its step


class Derived(Sequence[T]):
    """A value for each entry, worked out when it is asked for."""

    def __init__(self, entries: Sequence[int], value: Callable[[int], T]) -> None:
        self._entries, self._value = entries, value

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> list[T]: ...
    def __getitem__(self, at: int | slice) -> T | list[T]:
        if isinstance(at, int):
            return self._value(at)
        return [self._value(entry) for entry in range(len(self))[at]]


class EvenTurns(Entries):
    """So the step at which an entry came says whose turn it was."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.turn = 1 + len(board.maze.moves)  # steps
        self.index: array[int] = array("i")
        self.expanded_at = range(0)

    def have_turns(self, count: int) -> None:
        self.expanded_at = range(FIRST_TURN, FIRST_TURN + count * self.turn, self.turn)

    def turn_at(self, step: int) -> int:
        """Counted from 0, so the start comes in turn −1."""
        return (step - FIRST_TURN) // self.turn

    def expansions_by(self, step: int) -> int:
        return min(self.turn_at(step) + 1, len(self.expanded_at))

    def departures_by(self, step: int) -> int:
        return self.expansions_by(step)
