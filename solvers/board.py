"""A maze as one flat array of bytes, framed so that no move needs a bounds check."""

from solvers.puzzles import Cell, Maze, size_of

OUTSIDE, WALL, OPEN, WAITING, DONE = range(5)


class Board:
    def __init__(self, maze: Maze, margin: int = 1) -> None:
        self.maze, self.margin = maze, margin
        self.rows, self.columns = size_of(maze.rows)
        self.width = self.columns + 2 * margin
        frame = " " * (margin * self.width + margin)
        text = frame + (" " * 2 * margin).join(maze.rows) + frame
        self.ground = text.encode().translate(bytes.maketrans(b" #.", bytes([OUTSIDE, WALL, OPEN])))
        self.goals = set(map(self.index, maze.goals))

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

    def unseen(self) -> list[int | None]:
        """None for each open cell, and 0 for the rest: the test that Python makes fastest."""
        values = [0, 0, None]
        return [values[mark] for mark in self.ground]

    def cuts_corner(self, here: int, there: int, sideways: int) -> bool:
        return WALL in (self.ground[here + sideways], self.ground[there - sideways])

    def costs(self) -> list[float]:
        """The cost of entering each index."""
        costs: list[float] = [1] * len(self.ground)
        for row, values in enumerate(self.maze.costs or ()):
            first = self.index((row, 0))
            costs[first : first + self.columns] = values
        return costs
