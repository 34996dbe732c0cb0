"""Seeded random puzzles, and where the maps are."""

import os
from math import ceil
from pathlib import Path
from random import Random

from solvers.dig import Dig
from solvers.keys import Keys
from solvers.knight import Knight
from solvers.paths import Paths
from solvers.puzzles import COMPASS, Cat, Doctor, Maze, Mouse
from solvers.rooms import Rooms
from solvers.ski import Ski
from solvers.spread import Spread
from solvers.triangle import Triangle
from tui.paint.appearance import appearance_for
from tui.paint.camera import Camera
from tui.paint.grid import paint
from tui.playback.jobs import finish
from tui.playback.timeline import END
from tui.problems.problem import problem_named

THOROUGH = bool(os.environ.get("GRIDVIZ_THOROUGH"))
ROOT = Path(__file__).parent.parent
MAPS = ROOT / "maps"
CAT = MAPS / "cat/sample.txt"
LESSONS = sorted(path for path in MAPS.glob("*/*.toml") if path.name != "index.toml")
FROZEN = ROOT / "tests" / "frozen"
SHORT_LESSON = ROOT / "tests" / "modes" / "cat-lesson.toml"
MOVING_AI = ROOT.parent / "shared" / "movingai"


def repeats(count):
    """How many random inputs a test tries: all `count` in a thorough run, or else a quarter."""
    return count if THOROUGH else ceil(count / 4)


def some_of(inputs, share=4):
    """Of inputs that differ only in their data: all in a thorough run, or else one in `share`."""
    return list(inputs)[:: 1 if THOROUGH else share]


def endless_job(*arguments):
    while True:
        yield


def lines(text):
    return text.replace("/", "\n") + "\n"


def write(text, name="map.txt"):
    Path(name).write_bytes(lines(text).encode())
    return name


def grid(random, floor, wall, marks, largest):
    rows, columns = random.randint(1, largest), random.randint(1, largest)
    density = random.choice([0, 0.2, 0.4])
    cells = [wall if random.random() < density else floor for _ in range(rows * columns)]
    for mark, at in zip(marks, random.sample(range(len(cells)), len(cells)), strict=False):
        cells[at] = mark
    return tuple("".join(cells[at : at + columns]) for at in range(0, len(cells), columns))


def random_cat(random, largest=6):
    return Cat(grid(random, "*", "#", "DM", largest), random.randint(0, 9))


def random_doctor(random, largest=6):
    directions = random.choices(list(COMPASS), k=random.randint(0, 5))
    return Doctor(grid(random, ".", "X", "*", largest), tuple(directions))


def random_mouse(random, largest=5):
    n, m = random.randint(1, largest), random.randint(1, 2)
    low = random.choice([-3, 0, 1])
    rows = (tuple(random.randint(low, 7) for _ in range(1 + row * m)) for row in range(n))
    return Mouse(tuple(rows), m, random.randint(0, 4))


def random_maze(random, largest=7):
    rows = grid(random, ".", "#", ".", largest)
    floor = [(r, c) for r, row in enumerate(rows) for c, kind in enumerate(row) if kind == "."]
    goals = sorted(random.sample(floor, min(len(floor), random.choice([1, 1, 3]))))
    prices = random.choice([[1], [1, 2, 9], [0, 1, 30], [0.1, 0.2, 2.5]])
    costs = tuple(
        tuple(1 if kind == "#" else random.choice(prices) for kind in row) for row in rows
    )
    costs = None if all(cost == 1 for row in costs for cost in row) else costs
    return Maze(rows, random.choice(floor), tuple(goals), costs, random.random() < 0.4)


def random_rooms(random, largest=6):
    return Rooms(grid(random, ".", "#", "##", largest), random.random() < 0.3)


def random_spread(random, largest=6):
    return Spread(grid(random, ".", "#", "S" * random.choice([0, 1, 2, 2, 3, 7]), largest))


def random_paths(random, largest=6):
    return Paths(grid(random, ".", "#", "", largest))


def random_knight(random, largest=6):
    rows = grid(random, ".", "#", "SG", largest)
    return Knight(rows) if "G" in "".join(rows) else random_knight(random, largest)


def random_keys(random, largest=5):
    marks = random.choice(["SGaA", "SaGA", "SabAB", "SGabAB", "SGA"])
    return Keys(grid(random, ".", "#", marks, min(largest, 4)))


def random_ski(random, largest=6):
    rows, columns, high = (
        random.randint(1, largest),
        random.randint(1, largest),
        random.choice([1, 4, 30]),
    )
    return Ski(tuple(tuple(random.randint(-2, high) for _ in range(columns)) for _ in range(rows)))


def random_dig(random, largest=6):
    floor, wall = random.choice([".#", "#.", "#."])
    rows = grid(random, floor, wall, random.choice(["SG", "SG", "SGG", "SGS"]), largest)
    return Dig(rows if rows != ("S",) else ("S#G",))


def random_triangle(random, largest=5):
    n, low = random.randint(1, largest), random.choice([-20, -3, 0, 1])
    rows = (tuple(random.randint(low, 9) for _ in range(row + 1)) for row in range(n))
    return Triangle(tuple(rows))


def with_more_starts(random, maze):
    floor = [cell for cell in cells_of(maze) if maze.is_open(cell)]
    start, *others = sorted(random.sample(floor, min(len(floor), random.choice([1, 1, 3]))))
    return maze._replace(start=start, other_starts=tuple(others))


def random_settings(random, usable, diagonal):
    settings = {
        "order": "".join(random.sample("UDLR", 4)),
        "ties": random.choice(["oldest", "newest", "least-h"]),
        "heuristic": random.choice(["manhattan", "octile", "euclidean", "chebyshev", "zero"]),
        "weight": random.choice([0, 0.5, 1, 1.5, 3]),
        "cut_corners": diagonal,
    }
    return {name: settings[name] for name in usable if random.random() < 0.7}


RANDOM = {
    "cat": random_cat,
    "doctor": random_doctor,
    "mouse": random_mouse,
    "maze": random_maze,
    "rooms": random_rooms,
    "spread": random_spread,
    "paths": random_paths,
    "knight": random_knight,
    "keys": random_keys,
    "ski": random_ski,
    "dig": random_dig,
    "triangle": random_triangle,
}
CLASSIC_SEARCHES = ["bfs", "dfs", "dijkstra", "astar", "greedy"]
ALL_RUNS = [(name, each.name) for name in RANDOM for each in problem_named(name).algorithms]


def puzzles(problem, count, **size):
    return (RANDOM[problem](Random(seed), **size) for seed in range(repeats(count)))


def cells_of(puzzle):
    return [(r, c) for r, row in enumerate(puzzle.rows) for c in range(len(row))]


def algorithm_of(problem, name):
    return next(each for each in problem_named(problem).algorithms if each.name == name)


def started(problem, puzzle, algorithm):
    return problem_named(problem).start(puzzle, algorithm_of(problem, algorithm))


def recorded(problem, puzzle, algorithm):
    run = started(problem, puzzle, algorithm)
    finish(run.timeline.reach(END))
    assert run.timeline.fault is None
    return run


def small_puzzles(problem, algorithm, count):
    """Those on which it ends soon, each once."""
    is_exponential = algorithm in ("backtracking", "mark-late", "no-marks", "no-memo")
    for puzzle in dict.fromkeys(puzzles(problem, count, largest=3 if is_exponential else 5)):
        if algorithm != "no-marks" or problem_named(problem).solve(puzzle).route:
            yield puzzle


def small_runs(problem, algorithm, count):
    for puzzle in small_puzzles(problem, algorithm, count):
        yield puzzle, recorded(problem, puzzle, algorithm)


def drawn(picture, width, height, depth="none"):
    """As text, at the scale that fits."""
    appearance = appearance_for("dark", depth)
    rows = paint(picture, Camera().view(picture, width, height, appearance.plain), appearance)
    return " ".join("".join(text for text, _ in row) for row in rows)


def spelled_out(scene):
    """A scene as plain data: its picture is asked for every number and every line."""
    picture = scene.picture
    if picture.layers:
        maps = map(picture.small_map, range(len(picture.layers)))
        return [picture.layer, *(spelled_out(scene._replace(picture=each)) for each in maps)]
    cells = [(r, c) for r in range(picture.rows) for c in range(picture.columns)]
    numbers = {kind: list(map(each.of, cells)) for kind, each in picture.numberings.items()}
    route = list(picture.route), [list(picture.route.sources(cell)) for cell in cells]
    picture = picture._replace(
        numberings=numbers, parent=list(map(picture.parent, cells)), route=route, version=None
    )
    return scene._replace(picture=picture)
