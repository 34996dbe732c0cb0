"""How a maze looks before any search."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from solvers.board import Board
from solvers.puzzles import Maze
from tui.paint.scene import GROUNDS, Role


class Prices:
    """A row's costs as a key that is quick to hash: equal only if it is the very same row."""

    def __init__(self, costs: Sequence[float]) -> None:
        self.costs = costs

    def __hash__(self) -> int:
        return id(self.costs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prices) and self.costs is other.costs


def ground_of(board: Board) -> bytes:
    """Each cell's role."""
    maze = board.maze
    least, greatest = maze.cost_range()
    if not maze.costs or greatest <= least:
        return board.ground
    plane = bytearray(board.ground)
    for row, (symbols, costs) in enumerate(zip(maze.rows, maze.costs, strict=True)):
        first = board.index((row, 0))
        plane[first : first + board.columns] = roles_of(symbols, Prices(costs), least, greatest)
    return bytes(plane)


@lru_cache(4096)  # an edit leaves nearly every row as it was
def roles_of(symbols: str, prices: Prices, least: float, greatest: float) -> bytes:
    def role(cost: float) -> Role:
        level = ceil(3 * (cost - least) / (greatest - least))
        return GROUNDS[max(0, min(level, 3))]

    roles = {cost: role(cost) for cost in set(prices.costs)}
    cells = zip(symbols, prices.costs, strict=True)
    return bytes([Role.WALL if symbol == "#" else roles[cost] for symbol, cost in cells])


def typical_cost(maze: Maze) -> float:
    """Of a move that a search would choose: a rather cheap one."""
    if not maze.costs:
        return 1
    sample = sorted(cost for row in maze.costs[:: 1 + len(maze.rows) // 32] for cost in row[:256])
    return sample[len(sample) // 3] or 1
