"""The commands that open no screen, each as a whole process."""

from statistics import median

from tests.benchmark.baselines import PLAIN
from tests.benchmark.measures import piped
from tests.benchmark.report import row
from tests.terminal import GRIDVIZ

UNITS = "ms", "MB"


def solving(paths, base):
    within_the_judges_limits(paths)
    against_baselines(paths, base)
    tenfold(paths)
    corridors(paths)


def solve(path):
    return [GRIDVIZ, "solve", path]


def in_turns(commands, turns):
    """As `piped` for each, but a slow spell of the machine falls on all."""
    rounds = [[piped(command, 1) for command in commands] for _ in range(turns)]
    results = []
    for runs in zip(*rounds, strict=True):
        times, megabytes, outputs = zip(*runs, strict=True)
        results.append((median(times), median(megabytes), outputs[0]))
    return results


def within_the_judges_limits(paths):
    time, megabytes, _ = piped(solve(paths["cat"]), 9)
    row("`solve`, 1,000 cat cases", time, "ms", ("judge", 1000), 1)
    row("`solve`, 1,000 cat cases", megabytes, "MB", ("judge", 64), 1)


def against_baselines(paths, base):
    for name, baseline, function, limit in [
        ("doctor, open", "plain", "doctor", 1 / 40),
        ("doctor, walls", "plain", "doctor", 1 / 40),
        ("mouse", "plain", "mouse", 1 / 1.5),
        ("maze", "networkx", "maze", 1 / 20),
        ("maze", "scipy", "scipy_walls", 0.6),
        ("costs", "scipy", "scipy_costs", 2),
        ("separated costs", "scipy", "scipy_costs", 2),
    ]:
        ours, theirs = in_turns([solve(paths[name]), [*PLAIN, function, paths[name]]], 7)
        assert ours[2] == theirs[2], f"the answers differ for {name}"
        row(f"`solve`, {name}", ours[0], "ms", (baseline, theirs[0]), limit)
        if baseline == "networkx":
            row(f"`solve`, {name}", ours[1], "MB", (baseline, base.networkx[1]), 0.1)


def tenfold(paths):
    for what, small, large in [
        ("cat cases", "cat", "cat cases ×10"),
        ("doctor directions", "doctor, walls", "doctor directions ×10"),
        ("doctor cells", "doctor, walls", "doctor cells ×10"),
        ("mouse cells", "mouse", "mouse cells ×10"),
        ("maze cells", "maze cells ÷10", "maze"),
    ]:
        tenth, whole = in_turns([solve(paths[small]), solve(paths[large])], 9)
        time_and_memory(f"`solve`, {what} ×10", whole, "a tenth", tenth, 12)


def corridors(paths):
    """A million cells in one row or one column, against as many in a square."""
    maps = paths["maze"], paths["row"], paths["column"]
    square, *thin = in_turns(list(map(solve, maps)), 7)
    for shape, figures in zip(("row", "column"), thin, strict=True):
        assert figures[2] == f"{2**20 - 1}\n", f"the answer is wrong for one {shape}"
        time_and_memory(f"`solve`, one {shape}", figures, "square", square, 2)
    for ending, turns in ("png", 5), ("svg", 5), ("gif", 1), ("html", 1):
        exports = [[GRIDVIZ, "export", path, "-o", f"{path}.{ending}", "--force"] for path in maps]
        square, *thin = in_turns(exports, turns)
        for shape, figures in zip(("row", "column"), thin, strict=True):
            time_and_memory(f"`export` to {ending}, one {shape}", figures, "square", square, 2)


def time_and_memory(what, figures, name, baseline, limit):
    for value, against, unit in zip(figures, baseline, UNITS, strict=False):
        row(what, value, unit, (name, against), limit)
