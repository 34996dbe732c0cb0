"""The maps that only the screen's measurements need, from seeds."""

from random import Random

from solvers import maze
from solvers.puzzles import Maze
from tests.benchmark.inputs import as_text, first_with, maze_text
from tests.samples import MAPS
from tui.problems.registry import problem_named

LARGE = ("doctor, open", "doctor, walls", "mouse", "maze")


def costly_text(rows, columns):
    def make(random):
        puzzle = problem_named("maze").editor.new((rows, columns), random)
        costs = (
            tuple(1 if symbol == "#" else random.randint(1, 9) for symbol in row)
            for row in puzzle.rows
        )
        return puzzle._replace(costs=tuple(costs))

    return as_text("maze", [first_with(make, lambda puzzle: maze.solve(puzzle).route)])


def many_goals_text(side=1024):
    """Every cell of the lower half is a goal."""
    goals = tuple((row, column) for row in range(side // 2, side) for column in range(side))
    return as_text("maze", [Maze(("." * side,) * side, (0, 0), goals)])


def slow_text(side=2048):
    """Separated costs with decimals, which take the longest to read."""
    random = Random(0)
    rows = [",".join(f"{random.randint(10, 99) / 10}" for _ in range(side)) for _ in range(16)]
    return "\n".join(rows * (side // 16)) + "\n"


def write_all(folder):
    texts = {
        "12×20 with costs": costly_text(12, 20),
        "50×50": maze_text(50),
        "128×128": maze_text(128),
        "half a million goals": many_goals_text(),
        "2048×2048 separated costs": slow_text(),
        "cat, 50×50": as_text("cat", [problem_named("cat").editor.new((50, 50), Random(1))]),
    }
    paths = {name: str(folder / f"screen-{number}.txt") for number, name in enumerate(texts)}
    for name, text in texts.items():
        with open(paths[name], "w") as file:
            file.write(text)
    bundled = {
        "sample": "cat/sample.txt",
        "doctor, city": "doctor/city.txt",
        "mouse, long march": "mouse/long-march.txt",
    }
    return paths | {name: str(MAPS / file) for name, file in bundled.items()}


def large_runs(paths):
    """A name and the arguments for each."""
    yield from ((name, [paths[name]]) for name in LARGE)
    for search in "dfs", "dijkstra", "astar", "greedy":
        yield f"maze, {search}", [paths["maze"], "--algorithm", search]
