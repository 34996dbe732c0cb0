"""Making and changing a maze."""

from collections.abc import Iterator
from random import Random

from solvers.ends import with_starts
from solvers.limits import MAX_COST
from solvers.puzzles import Cell, Maze, on_map
from tui.problems.editor import (
    GoalEditor,
    Refusal,
    Size,
    check_cells,
    cropped,
    cropped_numbers,
    differences,
    put,
    put_number,
    scattered,
    whole_number,
)
from tui.problems.maze import words
from tui.problems.search.goals import FEW_GOALS, without
from tui.words import edits


class MazeEditor(GoalEditor[Maze]):
    instructions = words.EDITING
    usual_size = (12, 20)
    wall_symbol = "#"

    def new(self, size: Size, random: Random | None) -> Maze:
        check_cells(size[0] * size[1], least=2)
        goal = size[0] - 1, size[1] - 1
        return Maze(
            put(put(scattered(size, random, ".", "#"), (0, 0), "."), goal, "."), (0, 0), (goal,)
        )

    def changes(self, puzzle: Maze, original: Maze) -> Iterator[Cell]:
        yield from differences(puzzle.rows, original.rows)
        if puzzle.costs or original.costs:
            yield from differences(costs_of(puzzle), costs_of(original))
        if len(original.goals) <= FEW_GOALS:  # more would be slow, and could not all be marked
            yield from set(puzzle.goals) ^ set(original.goals)
        yield from set(puzzle.starts) ^ set(original.starts)

    def wall(self, puzzle: Maze, cell: Cell, build: bool) -> Maze:
        if puzzle.starts == (cell,) or puzzle.goals == (cell,):
            raise Refusal(edits.OCCUPIED())
        if build == self.is_wall(puzzle, cell):
            return puzzle
        if build and cell in puzzle.starts:
            puzzle = with_starts(puzzle, set(puzzle.starts) - {cell})
        goals = without(puzzle.goals, cell)
        return priced(
            puzzle._replace(rows=put(puzzle.rows, cell, "#" if build else "."), goals=goals),
            cell,
            1,
        )

    def start(self, puzzle: Maze, cell: Cell) -> Maze:
        return with_starts(puzzle._replace(rows=put(puzzle.rows, cell, ".")), [cell])

    def drag_start(self, puzzle: Maze, origin: Cell, cell: Cell) -> Maze:
        others = set(puzzle.starts) - {origin}
        return with_starts(self.start(puzzle, cell), [*others, cell])

    def goal(self, puzzle: Maze, cell: Cell) -> Maze:
        return puzzle._replace(rows=put(puzzle.rows, cell, "."), goals=(cell,))

    def cost(self, puzzle: Maze, cell: Cell, text: str) -> Maze:
        return priced(
            puzzle._replace(rows=put(puzzle.rows, cell, ".")), cell, whole_number(text, 0, MAX_COST)
        )

    def diagonal(self, puzzle: Maze) -> Maze:
        return puzzle._replace(diagonal=not puzzle.diagonal)

    def resize(self, puzzle: Maze, size: Size) -> Maze:
        check_cells(size[0] * size[1])
        widths = [size[1]] * size[0]
        rows = cropped(puzzle.rows, size, ".")
        goals = tuple(goal for goal in puzzle.goals if on_map(rows, goal))
        starts = [start for start in puzzle.starts if on_map(rows, start)]
        if (puzzle.goals and not goals) or (puzzle.starts and not starts):
            raise Refusal(edits.WOULD_CUT())
        costs = plain_or(cropped_numbers(puzzle.costs, widths, 1)) if puzzle.costs else None
        return with_starts(puzzle._replace(rows=rows, goals=goals, costs=costs), starts)


def costs_of(puzzle: Maze) -> tuple[tuple[float, ...], ...]:
    return puzzle.costs or ((1,) * len(puzzle.rows[0]),) * len(puzzle.rows)


def plain_or(costs: tuple[tuple[float, ...], ...]) -> tuple[tuple[float, ...], ...] | None:
    return None if all(row.count(1) == len(row) for row in costs) else costs


def priced(puzzle: Maze, cell: Cell, cost: int) -> Maze:
    if puzzle.cost(cell) == cost:
        return puzzle
    return puzzle._replace(costs=plain_or(put_number(costs_of(puzzle), cell, cost)))
