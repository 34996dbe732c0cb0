"""The doctor's answer with no events. On bit masks, a direction is a few shifts."""

from solvers.puzzles import Answer, Doctor
from solvers.roads import STAMP_OF, Roads


class Slides:
    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._leaps: dict[str, list[tuple[int, int]]] = {}

    def slide(self, positions: int, direction: str) -> int:
        road = self._roads.open
        reached = shift(positions, self._roads.offset(direction)) & road
        if direction == "EAST":  # towards the high bits, where a carry runs to the next wall
            return reached | ((road + reached) ^ road) & road
        for offset, clear in self._leaps_of(direction):
            further = reached | shift(reached, offset) & clear
            if further == reached:
                break
            reached = further
        return reached

    def _leaps_of(self, direction: str) -> list[tuple[int, int]]:
        """For 1, 2, 4… cells: the shift, and the cells that end a clear road of that length."""
        if direction not in self._leaps:
            leaps, offset, clear = [], self._roads.offset(direction), self._roads.open
            while clear:
                leaps.append((offset, clear))
                clear &= shift(clear, offset)
                offset *= 2
            self._leaps[direction] = leaps
        return self._leaps[direction]


def shift(bits: int, offset: int) -> int:
    return bits << offset if offset > 0 else bits >> -offset


def solve(puzzle: Doctor) -> Answer:
    roads = Roads(puzzle)
    slides, history = Slides(roads), [roads.start]
    for direction in puzzle.directions:
        history.append(slides.slide(history[-1], direction))
    return roads.judge(history, puzzle.directions)


def output(puzzle: Doctor) -> str:
    """The judge's output alone, which needs no history."""
    roads = Roads(puzzle)
    slides, positions = Slides(roads), roads.start
    for direction in puzzle.directions:
        positions = slides.slide(positions, direction)
    return roads.draw(positions)


def solve_by_stamps(puzzle: Doctor) -> Answer:
    """A slide stops at a cell that holds p already, for so does every cell beyond it."""
    roads, wall = Roads(puzzle), STAMP_OF["X"]
    # The extra row of walls is both below the map and, at negative indexes, above it.
    table = [STAMP_OF[symbol] for symbol in roads.symbols] + [wall] * roads.width
    table[roads.index(puzzle.start)] = STAMP_OF["*"]
    history = [roads.start]
    for p, direction in enumerate(puzzle.directions, 1):
        offset, last, digits = roads.offset(direction), p - 1, bytearray(b"0" * roads.size)
        one = ord("1")
        for index, held in enumerate(table):
            if held == last:
                ahead = index + offset
                while wall < table[ahead] < p:
                    table[ahead], digits[ahead] = p, one
                    ahead += offset
        history.append(int(digits[::-1], 2))
    return roads.judge(history, puzzle.directions)
