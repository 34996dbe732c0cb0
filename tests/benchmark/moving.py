"""Jumps, `End` and play."""

from random import Random
from statistics import median

from tests.benchmark.measures import (
    COLUMNS,
    ENDED,
    OPENED,
    ROWS,
    bytes_within,
    frames_since,
    latency,
    peak_megabytes,
    started,
    time_until,
)
from tests.benchmark.report import row
from tests.benchmark.screen_inputs import large_runs
from tests.terminal import END, GRIDVIZ, click

EXPAND_ONCE = ("bfs", "dfs", "stack-dfs", "dijkstra", "astar", "greedy", "bidirectional")


def jumping(paths, base):
    random, idle = Random(0), 0
    for name, arguments in large_runs(paths):
        floor = base.repaint()
        with started([GRIDVIZ, *arguments], OPENED) as (terminal, _):
            end = time_until(terminal, END, ENDED)
            terminal.quiet(0.5)
            columns = random.sample(range(6, COLUMNS - 36, 6), 12)
            jumps = [latency(terminal, click(ROWS - 2, column)) for column in columns]
            jumps.append(latency(terminal, END))
            idle, memory = idle + bytes_within(terminal, 1), peak_megabytes(terminal)
        row(f"Slowest jump, {name}", max(jumps), "ms", floor, 4)
        if name.startswith("maze"):
            networkx = "networkx", base.networkx[0]
            row(f"`End`, {name}", end, "ms", networkx, 0.1 if name == "maze" else 0.5)
            row(f"Peak memory, {name}", memory, "MB", base.memory, 5)
        else:
            row(f"`End`, {name}", end, "ms", base.start(), 2)
            row(f"Peak memory, {name}", memory, "MB", base.memory, 2.5)
    row("Output while idle, all runs", idle, "bytes", ("one byte", 1), 0)


def ending(paths, base):
    """A map of this size always runs on the real trace."""

    def end(search):
        with started([GRIDVIZ, paths["128×128"], "--algorithm", search], OPENED) as (terminal, _):
            return time_until(terminal, END, ENDED)

    for search in EXPAND_ONCE:
        turns = [(end(search), base.start(1)[1]) for _ in range(5)]
        time, floor = map(median, zip(*turns, strict=True))
        row(f"`End`, 128×128, {search}", time, "ms", ("floor", floor), 2)


def playing(paths, base):
    for name, arguments in large_runs(paths):
        floor = base.frame_rate()
        with started([GRIDVIZ, *arguments], OPENED) as (terminal, _):
            terminal.send("+" * 10)
            began = terminal.quiet(0.3) + 0.3
            seconds = time_until(terminal, " ", ENDED) / 1000
            rate = frames_since(terminal, began) / seconds
        row(f"Play, {name}", rate, "frames/s", floor, 0.5, at_least=True)
        row(f"Play, whole run, {name}", seconds, "s", ("limit", 10), 1)
