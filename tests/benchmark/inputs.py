"""The benchmark's maps, made from seeds, and the runs of them that several parts measure."""

from itertools import count
from random import Random

from solvers import doctor, maze
from solvers.puzzles import COMPASS
from tests.samples import MAPS

FAST_SEARCHES = "bfs", "dfs", "astar", "greedy"  # on a maze without costs, Dijkstra runs as bfs


def large_runs(maps):
    """By problem, the name and the arguments of each."""
    return {
        "doctor": {name: [maps[name]] for name in ("doctor, open", "doctor, walls")},
        "mouse": {"mouse": [maps["mouse"]]},
        "maze": {f"maze, {name}": [maps["maze"], "--algorithm", name] for name in FAST_SEARCHES},
    }


def write_maps(folder):
    """The path of each, by name."""
    texts = {
        "doctor, open": doctor_text(walls=0),
        "doctor, walls": doctor_text(walls=0.25),
        "mouse": mouse_text(200),
        "maze": maze_text(1024),
        "costs": costs_text(1024, 1024),
        "maze, 128×128": maze_text(128),
        "mouse, 128×128": mouse_text(58),  # 16,588 cells
        "paths, 128×128": paths_text(128, 128),
        "keys, 128×128": keys_text(64, 64),  # two keys make four states of a cell
        "cat, 50×50": cat_text(50),
        "maze, 12×20 with costs": costs_text(12, 20),
        "paths, 8×12": paths_text(8, 12),
        "keys, 6×8": keys_text(6, 8),
    }
    paths = {name: folder / f"{number}.txt" for number, name in enumerate(texts)}
    for name, text in texts.items():
        paths[name].write_text(text)
    for name in "cat/sample", "doctor/city", "mouse/long-march":
        paths[name.replace("/", ", ")] = MAPS / f"{name}.txt"
    return {name: str(path) for name, path in paths.items()}


def lines(*rows):
    return "".join(f"{row}\n" for row in rows)


def scattered(random, rows, columns, walls, symbols):
    """Rows of `.` and `#`, with `symbols` at their cells."""
    grid = [random.choices(".#", (1 - walls, walls), k=columns) for _ in range(rows)]
    for (row, column), symbol in symbols.items():
        grid[row][column] = symbol
    return ["".join(row) for row in grid]


def first_good(make, is_good):
    return next(text for seed in count() if is_good(text := make(Random(seed))))


def maze_text(side):
    def make(random):
        ends = {(0, 0): "S", (-1, -1): "G"}
        return lines(f"{side} {side}", *scattered(random, side, side, 0.25, ends))

    return first_good(make, lambda text: maze.solve(maze.parse(text)[0]).route)


def costs_text(rows, columns):
    random = Random(0)
    costs = ("".join(random.choices("123456789", k=columns)) for _ in range(rows))
    return lines(f"{rows} {columns}", *costs)


def cat_text(side):
    rows = maze_text(side).splitlines()[1:]
    return lines(1, f"{side} {side} 100", *rows).translate(str.maketrans(".SG", "*DM"))


def doctor_text(walls):
    def make(random):
        report = ["EAST"]
        while len(report) < 1000:
            report.append(random.choice([way for way in COMPASS if way != report[-1]]))
        rows = scattered(random, 200, 200, walls, {(100, 100): "*"})
        return lines("200 200", *rows, len(report), *report).replace("#", "X")

    return first_good(make, lambda text: doctor.solve(doctor.parse(text)[0]).value > 1000)


def mouse_text(rows):
    random = Random(0)
    cheeses = (random.choices(range(1, 101), k=1 + 10 * row) for row in range(rows))
    return lines(f"{rows} 10 1", *(" ".join(map(str, row)) for row in cheeses))


def paths_text(rows, columns):
    ends = {(0, 0): ".", (-1, -1): "."}
    return lines("gridviz problem: paths", *scattered(Random(0), rows, columns, 0.05, ends))


def keys_text(rows, columns):
    """The keys are near the start and the goal is far, so nearly every state is visited."""
    start = {(0, 0): "S", (0, 2): "a", (2, 0): "b"}
    goal = {(-2, -2): "#", (-2, -1): "#", (-1, -3): "A", (-1, -2): "B", (-1, -1): "G"}
    return lines("gridviz problem: keys", *scattered(Random(0), rows, columns, 0.05, start | goal))
