"""A maze as one flat array of bytes, framed so that no move needs a bounds check."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import eq, sub
from typing import overload

from solvers.puzzles import Cell, Maze, Route, size_of

OUTSIDE, WALL, OPEN, WAITING, DONE = range(5)
IS_OPEN = bytes(mark == OPEN for mark in range(256))  # for `translate`


class Board:
    def __init__(self, maze: Maze, margin: int = 1) -> None:
        self.maze, self.margin = maze, margin
        self.rows, self.columns = size_of(maze.rows)
        self.width = self.columns + 2 * margin
        frame = " " * (margin * self.width + margin)
        text = frame + (" " * 2 * margin).join(maze.rows) + frame
        self.ground = text.encode().translate(bytes.maketrans(b" #.", bytes([OUTSIDE, WALL, OPEN])))

    def index(self, cell: Cell) -> int:
        return (cell[0] + self.margin) * self.width + cell[1] + self.margin

    def holds(self, cell: Cell) -> bool:
        """Whether `cell` is on the map or its frame."""
        (row, column), margin = cell, self.margin
        return -margin <= row < self.rows + margin and -margin <= column < self.columns + margin

    def cell(self, index: int) -> Cell:
        return index // self.width - self.margin, index % self.width - self.margin

    def looks(self) -> list[tuple[int, int, int]]:
        """Each move's number from 1, its offset and, if it is diagonal, its sideways part."""
        return [
            (number, down * self.width + right, right if down else 0)
            for number, (down, right) in enumerate(self.maze.moves, 1)
        ]

    def open_cells(self) -> list[int]:
        """True or False for each index: a list of these is what Python tests fastest."""
        return memoryview(self.ground.translate(IS_OPEN)).cast("?").tolist()

    def cuts_corner(self, here: int, there: int, sideways: int) -> bool:
        return WALL in (self.ground[here + sideways], self.ground[there - sideways])

    def costs(self) -> Sequence[float]:
        """The cost of entering each index."""
        if not self.maze.costs:
            return bytes([1]) * len(self.ground)
        costs: list[float] = [1] * len(self.ground)
        for row, values in enumerate(self.maze.costs):
            first = self.index((row, 0))
            costs[first : first + self.columns] = values
        return costs


class PackedRoute(Sequence[Cell]):
    """A route as indexes on a board. As a tuple, a million cells would take 100 MB."""

    def __init__(self, board: Board, indexes: Sequence[int]) -> None:
        self.board, self.indexes = board, indexes

    def __len__(self) -> int:
        return len(self.indexes)

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> Route: ...
    def __getitem__(self, at: int | slice) -> Cell | Route:
        if isinstance(at, int):
            return self.board.cell(self.indexes[at])
        return tuple(PackedRoute(self.board, self.indexes[at]))

    def __iter__(self) -> Iterator[Cell]:
        from_the_corner = map(sub, self.indexes, repeat(self.board.index((0, 0))))
        return map(divmod, from_the_corner, repeat(self.board.width))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | PackedRoute):
            return NotImplemented
        return self is other or (len(self) == len(other) and all(map(eq, self, other)))

    def __hash__(self) -> int:
        return hash(tuple(self))
