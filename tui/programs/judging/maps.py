"""Maps of symbols: random ones, and simpler ones that keep their start and goal."""

from collections.abc import Iterator
from random import Random

from solvers.puzzles import Cell, size_of
from tui.programs.judging.contest import spans, without

Rows = tuple[str, ...]


def random_map(random: Random, rows: int, columns: int, ground: str, walls: float) -> Rows:
    """`ground` is the symbol of an open cell and then that of a wall."""
    weights = 1 - walls, walls
    return tuple("".join(random.choices(ground, weights, k=columns)) for _ in range(rows))


def random_cells(random: Random, rows: Rows, count: int) -> list[Cell]:
    height, width = size_of(rows)
    return [divmod(index, width) for index in random.sample(range(height * width), count)]


def with_symbol(rows: Rows, cell: Cell, symbol: str) -> Rows:
    r, c = cell
    return (*rows[:r], rows[r][:c] + symbol + rows[r][c + 1 :], *rows[r + 1 :])


def with_fewer_rows(rows: Rows, kept: str) -> Iterator[Rows]:
    for span in spans(len(rows)):
        if set(kept).isdisjoint("".join(rows[span])):
            yield without(rows, span)


def with_fewer_columns(rows: Rows, kept: str) -> Iterator[Rows]:
    return map(transposed, with_fewer_rows(transposed(rows), kept))


def with_fewer_walls(rows: Rows, ground: str) -> Iterator[Rows]:
    floor, wall = ground[0], ground[1]
    text, width = "".join(rows), len(rows[0])
    for span in spans(len(text)):
        if wall in text[span]:
            cleared = text[: span.start] + text[span].replace(wall, floor) + text[span.stop :]
            yield tuple(cleared[at : at + width] for at in range(0, len(text), width))


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))
