"""The doctor's sweep on bit masks: a set of positions is one integer, a direction a few shifts."""

from collections.abc import Iterator, Sequence

from solvers.puzzles import COMPASS, Answer, Cell, Doctor, Route, size_of


class Roads:
    """Cell (r, c) is bit r·width + c. A spare, blocked column stops slides at the map's sides."""

    SHORTEST_LEG = 1

    def __init__(self, puzzle: Doctor) -> None:
        self.puzzle = puzzle
        self.rows, self.columns = size_of(puzzle.rows)
        self.width = self.columns + 1
        self.size = self.rows * self.width
        self.symbols = ("X".join(puzzle.rows) + "X").replace("*", ".")
        self.open = int(self.symbols.translate(str.maketrans(".X", "10"))[::-1], 2)
        self.start = 1 << self.index(puzzle.start)
        self._leaps: dict[str, list[tuple[int, int]]] = {}

    def index(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def holds(self, positions: int, cell: Cell) -> bool:
        return not self.puzzle.obstacle(cell) and bool(positions >> self.index(cell) & 1)

    def digits(self, positions: int) -> str:
        """A "0" or "1" for every bit, the top left first."""
        return f"{positions:0{self.size}b}"[::-1]

    def cells(self, positions: int) -> Iterator[Cell]:
        digits, index = self.digits(positions), -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield divmod(index, self.width)

    def offset(self, direction: str) -> int:
        return self.index(COMPASS[direction])

    def leaps(self, direction: str) -> list[tuple[int, int]]:
        """For 1, 2, 4… cells: the shift, and the cells that end a clear road of that length."""
        if direction not in self._leaps:
            leaps, offset, clear = [], self.offset(direction), self.open
            while clear:
                leaps.append((offset, clear))
                clear &= shift(clear, offset)
                offset *= 2
            self._leaps[direction] = leaps
        return self._leaps[direction]

    def slide(self, positions: int, direction: str) -> int:
        reached = shift(positions, self.offset(direction)) & self.open
        if direction == "EAST":  # towards the high bits, where a carry runs to the next wall
            return reached | ((self.open + reached) ^ self.open) & self.open
        for offset, clear in self.leaps(direction):
            further = reached | shift(reached, offset) & clear
            if further == reached:
                break
            reached = further
        return reached

    def draw(self, positions: int) -> str:
        """The judge's output."""
        stars = self.digits(positions).encode().translate(bytes.maketrans(b"01", b"\0\4"))
        # "." and "*" differ in one bit, so the stars are put in all at once.
        drawn = (int.from_bytes(self.symbols.encode()) ^ int.from_bytes(stars)).to_bytes(self.size)
        text = drawn.decode()
        return "\n".join(text[at : at + self.columns] for at in range(0, self.size, self.width))

    def journey(self, history: Sequence[int], end: Cell) -> Route:
        """The start and the end of each leg, on one way through `history` to `end`."""
        route = [end]
        for leg in reversed(range(len(history) - 1)):
            before = history[leg].to_bytes(self.size // 8 + 1, "little")
            offset = self.offset(self.puzzle.directions[leg])
            index = self.index(route[-1]) - offset * self.SHORTEST_LEG
            while not before[index >> 3] >> (index & 7) & 1:
                index -= offset
            route.append(divmod(index, self.width))
        return tuple(reversed(route))

    def judge(self, history: Sequence[int]) -> Answer:
        """`history` holds the positions at the start and after each direction."""
        last = history[-1]
        if not last:
            return Answer(self.draw(0), "impossible", 0, ())
        route = self.journey(history, next(self.cells(last)))
        return Answer(self.draw(last), "found", last.bit_count(), route)


def shift(bits: int, offset: int) -> int:
    return bits << offset if offset > 0 else bits >> -offset


def solve(puzzle: Doctor) -> Answer:
    roads = Roads(puzzle)
    history = [roads.start]
    for direction in puzzle.directions:
        history.append(roads.slide(history[-1], direction))
    return roads.judge(history)


def output(puzzle: Doctor) -> str:
    """The judge's output alone, which needs no history."""
    roads = Roads(puzzle)
    positions = roads.start
    for direction in puzzle.directions:
        positions = roads.slide(positions, direction)
    return roads.draw(positions)
