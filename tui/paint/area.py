"""A rectangle of cells."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from solvers.puzzles import Cell


class Area(NamedTuple):
    rows: range
    columns: range

    @property
    def is_empty(self) -> bool:
        return not self.rows or not self.columns

    def cells(self) -> Iterator[Cell]:
        return product(self.rows, self.columns)

    def cells_outside(self, other: "Area") -> Iterator[Cell]:
        beside = [column for column in self.columns if column not in other.columns]
        for row in self.rows:
            yield from product([row], beside if row in other.rows else self.columns)

    def widened(self, by: int) -> "Area":
        return Area(*(range(each.start - by, each.stop + by) for each in self))

    def shared_with(self, other: "Area") -> "Area":
        return Area(overlap(self.rows, other.rows), overlap(self.columns, other.columns))

    def place_of(self, columns: range) -> slice:
        """Where some of its columns are in a list of them all."""
        return slice(columns.start - self.columns.start, columns.stop - self.columns.start)


def overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))
