"""With no hints, `gridviz run` understands programs written in many styles."""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.programs.pops import (
    breaking_fewest_walls,
    breaking_one_wall,
    cheapest_first,
    flood,
    no_frontier,
)
from tests.samples import some_of

FOLDER = Path(__file__).parent / "styles"

# No map is its own mirror image, so a row that is taken for a column shows.
MAZES = {
    "wide": "...#....#. .S.#.##.#. ...#..#... .#....#.## .#.##.#.G. ...#....#.",
    "square": ".S..# .#... .#.#. ...#G #....",
}
COSTS = {
    "wide": "13927418 21851936 74112852 39621147 58439211",
    "square": "1392 2185 7411 3962",
}


class Map(NamedTuple):
    rows: list[str]
    text: str


def lines(*parts):
    return "".join(f"{part}\n" for part in parts)


def size(rows):
    return f"{len(rows)} {len(rows[0])}"


def maze(shape):
    rows = MAZES[shape].split()
    return Map(rows, lines(size(rows), *rows))


def bare_maze(shape):
    rows = MAZES[shape].split()
    return Map(rows, lines(*rows))


def two_starts(shape):
    rows = MAZES[shape].split()
    rows[-1] = rows[-1].replace(".", "S", 1)
    return Map(rows, lines(size(rows), *rows))


def walled_off(shape):
    rows = MAZES[shape].split()
    rows[2] = "#" * len(rows[2])
    return Map(rows, lines(size(rows), *rows))


def numbers(shape):
    rows = COSTS[shape].split()
    return Map(rows, lines(size(rows), *map(" ".join, rows)))


def digits(shape):
    rows = COSTS[shape].split()
    return Map(rows, lines(*rows))


def cat(shape):
    rows = MAZES[shape].translate(str.maketrans("SG.", "DM*")).split()
    return Map(rows, lines(1, f"{size(rows)} 30", *rows))


def doctor(shape):
    rows = MAZES[shape].translate(str.maketrans("SG#", "*.X")).split()
    return Map(rows, lines(size(rows), *rows, 3, "EAST", "SOUTH", "WEST"))


def mouse(shape):
    widening = {"wide": 2, "square": 1}[shape]
    rows = [row[::-1][: 1 + i * widening] for i, row in enumerate(COSTS[shape].split()[:4])]
    return Map(rows, lines(f"{len(rows)} {widening} 1", *map(" ".join, rows)))


class Style(NamedTuple):
    name: str
    reads: Callable[[str], Map]
    tables: set[str]
    frontier: str | None = None
    pops: Callable[[list[str]], list[tuple[int, int]]] = no_frontier
    takes_path: bool = False


to_goal = partial(flood, until="G")
by_stack = partial(flood, newest_first=True)

STYLES = [
    Style("deque_search", maze, {"dist"}, "queue", to_goal),
    Style("head_index", maze, {"d"}, "q", partial(flood, order="URDL")),
    Style("growing_list", maze, {"used"}, "todo", partial(flood, order="DRUL")),
    Style("level_by_level", maze, {"when"}, "level", flood),
    Style("x_as_column", maze, {"steps"}, "points", partial(flood, order="RLDU")),
    Style("border", maze, {"cost"}, "Q", partial(flood, order="LRUD")),
    Style("large_table", maze, {"dis", "a"}, "que", partial(flood, order="RDLU")),
    Style("flat_index", maze, {"far"}, "pending", flood),
    Style("pairs", bare_maze, {"seen", "came_from"}, "fringe", partial(to_goal, order="URDL")),
    Style("map_overwritten", maze, {"graph"}, "dq", flood),
    Style("third_index", maze, {"visited"}, "states", breaking_one_wall),
    Style("library_queue", maze, {"marked"}, "waiting", partial(to_goal, order="DLRU")),
    Style("priority_queue", numbers, {"best"}, "pq", cheapest_first),
    Style("nested_heap", digits, {"total"}, "heap", partial(cheapest_first, until_corner=True)),
    Style("node_objects", maze, {"closed"}, "nodes", partial(to_goal, order="URDL")),
    Style("solver_class", maze, {"self.distance"}, "self.agenda", flood),
    Style("iterative_dfs", maze, {"reached"}, "stack", by_stack),
    Style("recursive_dfs", maze, {"room"}),
    Style("memoised", numbers, {"memo"}),
    Style("many_starts", two_starts, {"burns"}, "fires", flood),
    Style("zero_one", walled_off, {"walls"}, "deq", breaking_fewest_walls),
    Style("worker_thread", maze, {"order"}, "work", partial(by_stack, order="RLDU")),
    Style("open_zero", maze, {"t"}, "q", partial(flood, order="RDLU")),
    Style("path_argument", bare_maze, {"explored"}, "routes", to_goal, takes_path=True),
    Style("cat", cat, {"step"}, "q", partial(flood, start="D", until="M")),
    Style("doctor", doctor, {"possible"}),
    Style("mouse", mouse, {"energy"}),
]


def plain_output(program, path, takes_path):
    command = [sys.executable, "-S", program, *([path] if takes_path else [])]
    with path.open() as text:
        return subprocess.check_output(command, stdin=text, text=True, timeout=60)


def test_every_program_is_listed():
    assert {path.stem for path in FOLDER.glob("*.py")} == {style.name for style in STYLES}


@pytest.mark.parametrize("shape", some_of(["wide", "square"]))
@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.name)
def test_a_style_is_understood(gridviz, tmp_path, style, shape):
    program, path = FOLDER / f"{style.name}.py", tmp_path / "map.txt"
    rows, text = style.reads(shape)
    path.write_text(text)
    flags = ["--argument"] if style.takes_path else []

    status, printed, errors = gridviz("run", program, path, "--json", *flags)

    assert status == 0, errors
    found = json.loads(printed)
    assert found["output"] == plain_output(program, path, style.takes_path)
    assert style.tables <= set(found["tables"])
    assert found["frontier"] == style.frontier
    assert found["cells"] == [list(cell) for cell in style.pops(rows)]
