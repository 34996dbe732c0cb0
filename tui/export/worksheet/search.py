"""The worksheet of a search, for cat and maze."""

from collections.abc import Sequence
from itertools import product

from solvers.puzzles import Cat, Cell, Maze, on_map, size_of
from solvers.search import Expanded, Finished
from tui.export.worksheet.limits import check_writing, rows_that_fit
from tui.export.worksheet.search_rules import cat_rules, code_of, maze_rules, method_rules
from tui.export.worksheet.sheet import Answer, Grid, Sheet, Square, Table
from tui.problems.answer_key import Row
from tui.problems.problem import P
from tui.problems.search.algorithm import GridSearch, Search
from tui.problems.search.problem import SearchProblem
from tui.words import show
from tui.words import worksheet as words


def search_sheet(
    problem: SearchProblem[P], puzzle: P, search: Search, table: Table, events: Sequence[object]
) -> Sheet:
    check_writing(table)
    maze = search.applied_to(problem.as_maze(puzzle))
    if isinstance(puzzle, Cat):
        rules, squares = cat_rules(puzzle), squares_of(maze, "D", "M", search.margin)
    else:
        rules, squares = maze_rules(maze), squares_of(maze, "S", "G", search.margin)
    route = next(event.route for event in events if isinstance(event, Finished))
    return Sheet(
        rules=[*rules, *method_rules(maze, search)],
        tasks=[what_a_row_is(search), words.SPARE_ROWS(), words.NUMBER_AND_DRAW()],
        map=Grid(words.MAP(), squares, costs_of(maze)),
        grids=[Grid(words.EXPANSIONS(), squares, first_turns(events), route)],
        answers=[
            Answer(words.ROUTE(), " ".join(map(show, route)) or words.NONE()),
            Answer(words.OUTPUT(), problem.judge(puzzle, route).output),
        ],
        table=table,
        prompts=empty_rows(table, squares, search),
        code=code_of(search),
    )


def squares_of(maze: Maze, start: str, goal: str, margin: int = 0) -> dict[Cell, Square]:
    def square(cell: Cell) -> Square:
        if not on_map(maze.rows, cell):
            return Square(is_outside=True)
        marks = (start if cell in maze.starts else "", goal if cell in maze.goals else "")
        return Square(is_wall=not maze.is_open(cell), mark="".join(marks))

    rows, columns = (range(-margin, size + margin) for size in size_of(maze.rows))
    return {cell: square(cell) for cell in product(rows, columns)}


def costs_of(maze: Maze) -> dict[Cell, str]:
    return {
        (row, column): show(cost)
        for row, costs in enumerate(maze.costs or ())
        for column, cost in enumerate(costs)
        if maze.is_open((row, column))
    }


def first_turns(events: Sequence[object]) -> dict[Cell, str]:
    turns: dict[Cell, str] = {}
    expanded = (event.cell for event in events if isinstance(event, Expanded))
    for number, cell in enumerate(expanded, 1):
        turns.setdefault(cell, str(number))
    return turns


def empty_rows(table: Table, squares: dict[Cell, Square], search: GridSearch[object]) -> list[Row]:
    """As many as any run on this map could fill, so that their number tells nothing."""
    frontier, count = search.frontier, rows_that_fit(table)
    if frontier.is_ordered and not (frontier.repeats or frontier.deepens or search.exhaustive):
        count = min(count, sum(not square.is_wall for square in squares.values()))
    rows: list[Row] = [(str(number),) for number in range(1, count + 1)]
    if len(table.rows) > 1:
        rows[0] = table.rows[0]  # as an example
    return rows


def what_a_row_is(search: GridSearch[object]) -> str:
    frontier = search.frontier
    if frontier.keeps_route:
        return words.ROW_OF_A_STACK()
    if frontier.two_sided:
        return words.ROW_OF_TWO_QUEUES()
    if not frontier.is_ordered:
        return words.ROW_OF_ANY_SEARCH()
    return words.ROW_OF_A_FRONTIER(number=frontier.first_by.name() if frontier.first_by else "g")
