"""The benchmark's inputs, from seeds."""

from random import Random

from solvers import doctor, maze
from solvers.puzzles import COMPASS
from tui.problems.editor import put, scattered
from tui.problems.registry import problem_named


def as_text(problem, cases):
    return problem_named(problem).format.write(cases)


def first_with(make, good):
    return next(puzzle for seed in range(1000) if good(puzzle := make(Random(seed))))


def doctor_text(rows=200, directions=1000, walls=True):
    def make(random):
        report = ["EAST"]
        while len(report) < directions:
            report.append(random.choice([way for way in COMPASS if way != report[-1]]))
        grid = scattered((rows, 200), random if walls else None, ".", "X")
        return doctor.Doctor(put(grid, (rows // 2, 100), "*"), tuple(report))

    return as_text("doctor", [first_with(make, lambda puzzle: doctor.solve(puzzle).value > 1000)])


def mouse_text(n=200):
    return as_text("mouse", [problem_named("mouse").editor.new((n, 10), Random(0))])


def maze_text(side=1024):
    puzzle = first_with(
        lambda random: problem_named("maze").editor.new((side, side), random),
        lambda p: maze.solve(p).route,
    )
    return as_text("maze", [puzzle])


def costs_text(separator, side=1024):
    random = Random(0)
    rows = (separator.join(random.choices("123456789", k=side)) for _ in range(side))
    return "\n".join([f"{side} {side}", *rows, ""])


def corridor_text(rows, columns):
    """One row or one column with no wall, so that the route has every cell."""
    cells = "S" + "." * (rows * columns - 2) + "G"
    return "\n".join([f"{rows} {columns}", *([cells] if rows == 1 else cells), ""])


def cat_text(cases=1000):
    return as_text(
        "cat", [problem_named("cat").editor.new((10, 10), Random(seed)) for seed in range(cases)]
    )


def write_all(folder):
    texts = {
        "doctor, open": doctor_text(walls=False), "doctor, walls": doctor_text(),
        "mouse": mouse_text(), "maze": maze_text(), "cat": cat_text(),
        "cat cases ×10": cat_text(10_000), "doctor directions ×10": doctor_text(directions=10_000),
        "doctor cells ×10": doctor_text(rows=2000), "mouse cells ×10": mouse_text(632),
        "maze cells ÷10": maze_text(324),
        "costs": costs_text(""), "separated costs": costs_text(" "),
        "row": corridor_text(1, 2**20), "column": corridor_text(2**20, 1),
    }  # fmt: skip
    paths = {name: str(folder / f"{number}.txt") for number, name in enumerate(texts)}
    for name, text in texts.items():
        with open(paths[name], "w") as file:
            file.write(text)
    return paths
