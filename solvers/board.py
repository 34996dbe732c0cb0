"""A maze as one flat array of bytes, framed so that no move needs a bounds check."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from operator import eq, sub
from typing import overload

from solvers.puzzles import Cell, Maze, Route, State, cell_of, size_of

OUTSIDE, WALL, OPEN, WAITING, DONE = range(5)
IS_OPEN = bytes(mark == OPEN for mark in range(256))  # for `translate`


class Board:
    """With `layers`, which gives each one's rows by its name, it is a framed plane a layer."""

    def __init__(
        self, maze: Maze, margin: int = 1, layers: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.maze, self.margin = maze, margin
        self.rows, self.columns = size_of(maze.rows)
        self.width = self.columns + 2 * margin
        self.plane = self.width * (self.rows + 2 * margin)  # the indexes of one layer
        self.layers = tuple(layers or ())
        self._origins = {layer: nth * self.plane for nth, layer in enumerate(self.layers)}
        self.ground = b"".join(map(self._framed, layers.values() if layers else [maze.rows]))

    def _framed(self, rows: Sequence[str]) -> bytes:
        frame = " " * (self.margin * self.width + self.margin)
        text = frame + (" " * 2 * self.margin).join(rows) + frame
        return text.encode().translate(bytes.maketrans(b" #.", bytes([OUTSIDE, WALL, OPEN])))

    def origin(self, layer: str) -> int:
        """The first index of a layer's plane, which is a corner of its frame."""
        return self._origins[layer]

    def index(self, state: State) -> int:
        """A plain cell is taken to be in the first layer."""
        index: int = (state[0] + self.margin) * self.width + state[1] + self.margin
        return index + self._origins[state[2]] if len(state) > 2 else index

    def holds(self, state: State) -> bool:
        """Whether `state` is on the map or its frame."""
        (row, column), margin = cell_of(state), self.margin
        if len(state) > 2 and state[2] not in self._origins:
            return False
        return -margin <= row < self.rows + margin and -margin <= column < self.columns + margin

    def cell(self, index: int) -> State:
        if not self.layers:
            return index // self.width - self.margin, index % self.width - self.margin
        layer, place = divmod(index, self.plane)
        row, column = divmod(place, self.width)
        return row - self.margin, column - self.margin, self.layers[layer]

    def states_at(self, cell: Cell) -> list[State]:
        """One in each layer."""
        return [(*cell, layer) for layer in self.layers] or [cell]

    def goals(self) -> set[int]:
        return set(map(self.index, self.maze.goals))

    def looks(self) -> list[tuple[int, int, int]]:
        """Each move's number from 1, its offset and, if it is diagonal, its sideways part."""
        return [
            (number, down * self.width + right, right if down else 0)
            for number, (down, right) in enumerate(self.maze.moves, 1)
        ]

    def open_cells(self) -> bytearray:
        """True or False for each index."""
        return bytearray(self.ground.translate(IS_OPEN))

    def cuts_corner(self, here: int, there: int, sideways: int) -> bool:
        return WALL in (self.ground[here + sideways], self.ground[there - sideways])

    def costs(self) -> Sequence[float]:
        """The cost of entering each index."""
        if not self.maze.costs:
            return bytes([1]) * len(self.ground)
        costs: list[float] = [1] * self.plane
        for row, values in enumerate(self.maze.costs):
            first = self.index((row, 0))
            costs[first : first + self.columns] = values
        return costs * len(self.layers) if self.layers else costs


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
        if self.board.layers:
            return map(self.board.cell, self.indexes)
        from_the_corner = map(sub, self.indexes, repeat(self.board.index((0, 0))))
        return map(divmod, from_the_corner, repeat(self.board.width))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | PackedRoute):
            return NotImplemented
        return self is other or (len(self) == len(other) and all(map(eq, self, other)))

    def __hash__(self) -> int:
        return hash(tuple(self))
