"""A start and a goal that a file gives as numbers."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.errors import Note, ParseError
from solvers.formats.marks import LABELLED_END, START_NAMES
from solvers.puzzles import Cell, Maze, on_map, size_of


class Ends(NamedTuple):
    """As they are written, row first."""

    start: Cell | None = None
    goal: Cell | None = None
    lines: Sequence[int] = ()  # their indexes
    usual_base: int = 0  # contests count from 1, and programs from 0

    def counted_from(self, base: int) -> "Ends":
        start, goal = (
            (cell[0] - base, cell[1] - base) if cell else None for cell in (self.start, self.goal)
        )
        return self._replace(start=start, goal=goal)

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell in (self.start, self.goal) if cell]


NO_ENDS = Ends()


def labelled_ends(lines: Sequence[str], indexes: Iterable[int]) -> Ends:
    """From lines such as `start = (0, 2)` and `Goal: 3 4`."""
    ends = NO_ENDS
    for index in indexes:
        found = re.match(LABELLED_END, lines[index]) if len(lines[index]) < 100 else None
        if not found:
            continue
        cell, is_start = (int(found[2]), int(found[3])), found[1].lower() in START_NAMES
        if ends.start if is_start else ends.goal:
            raise ParseError("second", index + 1, symbol=found[1])
        ends = ends._replace(start=cell) if is_start else ends._replace(goal=cell)
        ends = ends._replace(lines=[*ends.lines, index])
    return ends


def placed(maze: Maze, ends: Ends) -> tuple[Maze, Note]:
    """Counted from 0 or from 1: whichever puts them on the map, and then on open cells."""
    counted = {base: ends.counted_from(base) for base in (ends.usual_base, 1 - ends.usual_base)}
    bases = [base for base in counted if all(on_map(maze.rows, c) for c in counted[base].cells)]
    if not bases:
        rows, columns = size_of(maze.rows)
        raise ParseError("ends_off_map", ends.lines[0] + 1, rows=rows, columns=columns)
    base = max(bases, key=lambda base: all(map(maze.is_open, counted[base].cells)))
    start, goal, _, _ = counted[base]
    maze = maze._replace(start=start or maze.start, goals=(goal,) if goal else maze.goals)
    details = {"line": ends.lines[0] + 1, "base": base, "cells": counted[base].cells}
    return maze, Note("ends_from_numbers", details)
