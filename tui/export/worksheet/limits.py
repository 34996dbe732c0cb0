"""What is too much for a sheet of paper and a pencil."""

from itertools import islice
from math import ceil

from solvers.puzzles import Puzzle, size_of
from tui.export.worksheet.sheet import Table
from tui.problems.answer_key import AnswerKey
from tui.words import worksheet as words

TALLEST, WIDEST = 16, 20  # of a map whose cells can still be written in
MOST_ROWS, MOST_PAGES = 40, 3  # of a table
PAGE_HEIGHT = 240  # millimetres
MOST_SQUARES = 1000  # of all the doctor's grids
MOST_ENERGIES = 100  # of the mouse's table
COUNTED_ROWS = 1000  # a run may never end


class Unsuitable(Exception):
    """It says why a run makes no worksheet."""


def check_map(puzzle: Puzzle) -> None:
    rows, columns = size_of(puzzle.rows)
    if rows > TALLEST or columns > WIDEST:
        raise Unsuitable(
            words.MAP_TOO_LARGE(rows=rows, columns=columns, tallest=TALLEST, widest=WIDEST)
        )


def check_cells(count: int, most: int) -> None:
    if count > most:
        raise Unsuitable(words.TOO_MANY_CELLS(count=count, most=most))


def table_of(key: AnswerKey) -> Table:
    rows = list(islice(key.rows, COUNTED_ROWS + 1))
    if not rows:
        raise Unsuitable(words.NOTHING_TO_DO())
    if len(rows) > COUNTED_ROWS:
        raise Unsuitable(words.FAR_TOO_MANY_ROWS(count=COUNTED_ROWS, most=MOST_ROWS))
    if len(rows) > MOST_ROWS:
        raise Unsuitable(words.TOO_MANY_ROWS(count=len(rows), most=MOST_ROWS))
    return Table(key.columns, rows)


def rows_that_fit(table: Table) -> int:
    return min(MOST_ROWS, MOST_PAGES * PAGE_HEIGHT // table.row_height)


def check_writing(table: Table) -> None:
    rows = len(table.rows)
    if rows > rows_that_fit(table):
        pages = ceil(rows * table.row_height / PAGE_HEIGHT)
        raise Unsuitable(words.TOO_MUCH_WRITING(rows=rows, pages=pages, most=MOST_PAGES))
