"""Whatever gridviz writes, it reads back as the same thing with no flags."""

from functools import cache
from random import Random

import pytest

from solvers.ends import with_starts
from solvers.formats.maze_writer import write
from solvers.puzzles import Maze
from tests.samples import FROZEN, lines, puzzles, repeats
from tui.files.documents import from_bytes, load
from tui.files.options import Options
from tui.files.rewriting import rewritten
from tui.problems.problem import PROBLEMS, problem_named

SIZES = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 3), (2, 4), (1, 40), (40, 1)]
PRICES = [[1], [1], [0, 1], [1, 2, 3], [0, 0, 1, 2, 3], [1, 10, 200], [0.5, 1e-7, 10**9]]
SOURCES = [
    ("S.#/..G", None), ("2 3/A.#/..B", None), ("A #/  B", None), ("A,,#/,,B", None),
    ("%%%%/%P.%/%%%%", None), ("-@/--", None), ("0 1/0 0", None), ("010/000", None),
    ("0,1/0,0", None), ("131/151", None), ("1,2,3/4,5,6/7,8,9", None), ("2 1 3/0 1 0/0 0 0", None),
    ("type octile/height 1/width 2/map/.T", None), ("1 0/1 1", "wall=0,open=1"),
    ("axz/ooo", "wall=x,open=o,start=a,goal=z"), ("1 -1/7 2", "wall=-1"),
    ("A#A/  B", None), ("%%%%%/%P.P%/%%%%%", None), ("S 0 S/1 0 G", None),
    ("202/013", "start=2,goal=3"),
]  # fmt: skip


def odd_maze(random):
    height, width = random.choice(SIZES)
    walls, prices = random.choice([0, 0.3, 0.8, 1]), random.choice(PRICES)
    rows = tuple("".join(random.choices("#.", [walls, 1 - walls], k=width)) for _ in range(height))
    floor = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "."]
    costs = tuple(tuple(1 if c == "#" else random.choice(prices) for c in row) for row in rows)
    start = random.choice([None, *floor[:1], *random.sample(floor, min(2, len(floor)))])
    goals = sorted(random.sample(floor, min(len(floor), random.choice([0, 1, 1, 2]))))
    has_costs = any(cost != 1 for row in costs for cost in row)
    maze = Maze(rows, start, tuple(goals), costs if has_costs else None)
    others = random.sample(floor, min(len(floor), random.choice([0, 0, 0, 1, 2, 30])))
    return with_starts(maze, [*maze.starts, *others])


@cache
def odd_mazes(seeds):
    """Each once: many seeds give the same tiny maze."""
    return list(dict.fromkeys(odd_maze(Random(seed)) for seed in range(seeds)))


def read_back(text):
    return from_bytes(text.encode(), "map").cases


def test_the_writer_that_holds_any_maze():
    for maze in odd_mazes(repeats(4000)):
        assert read_back(write([maze])) == (maze,)


@pytest.mark.parametrize(("text", "legend"), SOURCES)
def test_the_writer_that_keeps_a_dialect(text, legend):
    document = from_bytes(lines(text).encode(), "map", Options(legend=legend))
    assert rewritten(document, {0: document.cases[0]}).data == document.data
    for maze in odd_mazes(repeats(300)):
        if written := rewritten(document, {0: maze}):
            (found,) = from_bytes(written.data, "map", Options(legend=legend)).cases
            assert without_walled_ends(found) == maze


def without_walled_ends(maze):
    """A table of numbers runs from corner to corner, even if they are walls."""
    return with_starts(maze, maze.starts)._replace(goals=tuple(filter(maze.is_open, maze.goals)))


@pytest.mark.parametrize(("rows", "columns"), [(2048, 4), (4, 2048), (5000, 1), (1, 2), (2, 1)])
def test_a_new_maze(gridviz, rows, columns):
    (maze,) = read_back(gridviz("new", "maze", "--size", f"{rows}x{columns}", "--seed", 1)[1])
    assert (maze.start, maze.goals) == ((0, 0), ((rows - 1, columns - 1),))


def test_a_saved_legend_line_still_opens():
    expected = Maze(("..#", "..."), None, ((1, 2),), ((2, 3, 1), (7, 1, 5)))
    assert load(str(FROZEN / "maze-with-legend.txt")).cases == (expected,)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_writing_and_reading_gives_the_same_puzzle(problem):
    for puzzle in dict.fromkeys(puzzles(problem, 1500)):
        options = Options(diagonal=getattr(puzzle, "diagonal", False))
        text = problem_named(problem).format.write([puzzle])
        assert from_bytes(text.encode(), "map", options).cases == (puzzle,)


@pytest.mark.parametrize(
    "text",
    [
        "3 4/A.#./.#../...B", "0 1 0/0 1 0/0 0 0", "##  B/#  ##/A  ##", "%%%%%/%P o%/%G%.%/%%%%%",
        "type octile/height 2/width 4/map/.G@T/SOW.", "1 30 1/1 5 1/4 2 1", "-@-/---", "0,1/0,0",
        "S#S/..G",
    ],
)  # fmt: skip
def test_a_maze_keeps_its_dialect(text):
    document, editor = from_bytes(lines(text).encode(), "map"), problem_named("maze").editor
    (maze,) = document.cases
    edited = editor.wall(maze, (1, 0), not editor.is_wall(maze, (1, 0)))
    again = from_bytes(rewritten(document, {0: edited}).data, "map")
    assert (again.cases, again.families[0].dialect) == ((edited,), document.families[0].dialect)
