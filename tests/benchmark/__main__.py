"""Run the benchmark and print its table in Markdown. Name sections to run only those."""

import platform
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from types import SimpleNamespace

from tests.benchmark import inputs
from tests.benchmark.measures import (
    COLUMNS,
    ROWS,
    bytes_within,
    frames_since,
    latency,
    p95,
    peak_megabytes,
    piped,
    start_time,
    started,
    time_until,
)  # fmt: skip
from tests.benchmark.report import missed, row
from tests.samples import MAPS
from tests.terminal import END, ENTER, GRIDVIZ, LEFT, RIGHT, click

HERE = Path(__file__).parent
FLOOR, PLAIN = [sys.executable, str(HERE / "floor.py")], [sys.executable, str(HERE / "plain.py")]
PEER = shutil.which("lastcode", path=Path(sys.executable).parent)
SAMPLE = str(MAPS / "cat/sample.txt")
LARGE = ("doctor, open", "doctor, walls", "mouse", "maze")
OPENED, ENDED = rb"step 0", "· the end".encode()


def baselines(paths):
    base = SimpleNamespace(start=("floor", start_time(FLOOR, b"floor")))
    with started(FLOOR, b"floor") as (terminal, _):
        terminal.quiet(0.5)
        base.repaint = "floor", median(latency(terminal, RIGHT) for _ in range(60))
        base.memory = "floor", peak_megabytes(terminal)
        began = terminal.send(" ")
        bytes_within(terminal, 3)
        base.rate = "floor", frames_since(terminal, began) / 3
    base.networkx = piped([*PLAIN, "maze", paths["maze"]], 3)
    return base


def peer():
    """Its first problem, 01 Matrix, is a breadth-first search of a grid."""
    starts, steps = [], []
    for _ in range(5):
        with started([PEER], b"01 Matrix") as (terminal, home):
            starts.append(home + time_until(terminal, ENTER, rb"playback"))
            terminal.quiet(0.5)
            steps += [latency(terminal, key) for key in [RIGHT, RIGHT, LEFT] * 3]
    return ("peer", median(starts)), ("peer", p95(steps))


def starting(paths, base):
    for name, path in {"sample": SAMPLE, **{name: paths[name] for name in LARGE}}.items():
        # In turns, so that a slow spell of the machine falls on both.
        turns = [
            (start_time([GRIDVIZ, path], OPENED, 1), start_time(FLOOR, b"floor", 1))
            for _ in range(11)
        ]
        time, floor = map(median, zip(*turns, strict=True))
        row(f"Start, {name}", time, "ms", ("floor", floor), 1.5 if name == "sample" else 2.5)
        if name == "sample":
            row("Start, sample", time, "ms", base.peer_start, 1)


def runs(paths):
    yield from ((name, [GRIDVIZ, paths[name]]) for name in LARGE)
    for search in "dfs", "dijkstra", "astar", "greedy":
        yield f"maze, {search}", [GRIDVIZ, paths["maze"], "--algorithm", search]


def moving(paths, base):
    random, slowest = Random(0), 0
    for name, command in [("sample", [GRIDVIZ, SAMPLE]), *runs(paths)]:
        with started(command, OPENED) as (terminal, _):
            end = time_until(terminal, END, ENDED)
            terminal.quiet(0.5)
            jumps, steps = [], []
            for column in random.sample(range(6, COLUMNS - 36, 6), 12):
                jumps.append(latency(terminal, click(ROWS - 2, column)))
                steps += [latency(terminal, key) for key in [RIGHT, RIGHT, LEFT, LEFT, LEFT, RIGHT]]
            jumps.append(latency(terminal, END))
            idle, memory = bytes_within(terminal, 1), peak_megabytes(terminal)
        slowest = max(slowest, p95(steps))
        row(f"Step, 95th percentile, {name}", p95(steps), "ms", base.repaint, 1)
        if name != "sample":
            row(f"Slowest jump, {name}", max(jumps), "ms", base.repaint, 4)
            maze = name.startswith("maze")
            against, limit = (
                (("networkx", base.networkx[0]), 0.1 if name == "maze" else 0.5)
                if maze
                else (base.start, 2)
            )
            row(f"`End` after opening, {name}", end, "ms", against, limit)
            row(f"Peak memory, {name}", memory, "MB", base.memory, 5 if maze else 2.5)
        base.idle = getattr(base, "idle", 0) + idle
    row("Step, 95th percentile, the slowest run", slowest, "ms", base.peer_step, 1)
    row("Output while idle, all runs", base.idle, "bytes", ("one byte", 1), 0)


def playing(paths, base):
    for name, command in runs(paths):
        with started(command, OPENED) as (terminal, _):
            terminal.send("+" * 10)
            began = terminal.quiet(0.3) + 0.3
            seconds = time_until(terminal, " ", ENDED) / 1000
            rate = frames_since(terminal, began) / seconds
        row(f"Play, {name}", rate, "frames/s", base.rate, 0.5, at_least=True)
        row(f"Play, whole run, {name}", seconds, "s", ("limit", 10), 1)


def solving(paths, base):
    ours = {name: piped([GRIDVIZ, "solve", path], 9) for name, path in paths.items()}
    row("`solve`, 1,000 cat cases", ours["cat"][0], "ms", ("judge", 1000), 1)
    row("`solve`, 1,000 cat cases", ours["cat"][1], "MB", ("judge", 64), 1)
    for name, factor in zip(LARGE, (40, 40, 1.5, 20), strict=True):
        # In turns, so that a slow spell of the machine falls on both.
        commands = [GRIDVIZ, "solve", paths[name]], [*PLAIN, name.split(",")[0], paths[name]]
        turns = [(piped(commands[0], 5), piped(commands[1], 1)) for _ in range(5)]
        assert all(mine[2] == plain[2] for mine, plain in turns), f"the answers differ for {name}"
        mine, plain = (median(turn[side][0] for turn in turns) for side in (0, 1))
        row(
            f"`solve`, {name}",
            mine,
            "ms",
            ("networkx" if name == "maze" else "plain", plain),
            1 / factor,
        )
    row("`solve`, maze", ours["maze"][1], "MB", ("networkx", base.networkx[1]), 0.1)
    for small, large in [
        ("cat", "cat cases ×10"),
        ("doctor, walls", "doctor directions ×10"),
        ("doctor, walls", "doctor cells ×10"),
        ("mouse", "mouse cells ×10"),
        ("maze cells ÷10", "maze"),
    ]:
        for index, unit in enumerate(("ms", "MB")):
            what = large if "×" in large else "maze cells ×10"
            row(f"`solve`, {what}", ours[large][index], unit, ("a tenth", ours[small][index]), 12)


def main():
    if not PEER:
        sys.exit("The peer is missing. Install it beside gridviz: pip install lastcode-tui")
    with tempfile.TemporaryDirectory() as folder:
        paths = inputs.write_all(Path(folder))
        base = baselines(paths)
        base.peer_start, base.peer_step = peer()
        print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
        print("| What | gridviz | Baseline | Ratio | Target | |", "| --- " * 6 + "|", sep="\n")
        for section in starting, moving, playing, solving:
            if section.__name__ in sys.argv or len(sys.argv) == 1:
                section(paths, base)
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
