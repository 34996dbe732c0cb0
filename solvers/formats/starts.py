"""A maze may have several starts, but a second one can also show that a text was misread."""

from collections.abc import Sequence

from solvers.errors import Note, ParseError
from solvers.formats.dialects import Dialect
from solvers.formats.table import Table, double_spaced
from solvers.puzzles import Cell, Maze

FEW = 4  # so many are named in the note, and are never taken for a kind of floor


def check_starts(maze: Maze, table: Table, dialect: Dialect) -> None:
    """Raises ParseError where several starts are more likely something else."""
    if not maze.other_starts:
        return
    refuse_two_maps(maze.starts, table)
    if "start" not in dialect.named:
        refuse_two_symbols(maze.starts, table)
        refuse_a_floor(maze, table)


def refuse_two_maps(starts: Sequence[Cell], table: Table) -> None:
    """A blank line between two starts most likely ends one map and begins another."""
    source, indexes = table.source, table.indexes
    if table.listed or double_spaced(source, indexes):
        return
    rows = set(indexes)
    for index in range(indexes[starts[0][0]], indexes[starts[-1][0]]):
        is_blank = index not in rows or not source.lines[index]
        if is_blank and not source.is_left_out(index):
            raise ParseError("two_maps", index + 1)


def refuse_two_symbols(starts: Sequence[Cell], table: Table) -> None:
    """Beside S, an A is more likely a door, and an a its key."""
    first = symbol_at(table, starts[0])
    for cell in starts:
        if symbol_at(table, cell) != first:
            raise table.error("two_start_symbols", *cell, first=first, other=symbol_at(table, cell))


def refuse_a_floor(maze: Maze, table: Table) -> None:
    """S may stand for a space or a swamp, and P for a path."""
    starts, open_cells = maze.starts, sum(row.count(".") for row in maze.rows)
    if len(starts) > FEW and 2 * len(starts) > open_cells:
        raise table.error("mostly_starts", *starts[1], symbol=symbol_at(table, starts[0]))


def symbol_at(table: Table, cell: Cell) -> str:
    """Without the cost that may follow it."""
    return table.rows[cell[0]][cell[1]][0]


def starts_note(maze: Maze) -> list[Note]:
    starts = list(maze.starts)
    if len(starts) < 2:
        return []
    if len(starts) <= FEW:
        return [Note("few_starts", {"count": len(starts), "cells": starts})]
    return [Note("many_starts", {"count": len(starts)})]
