"""What a user waits for: the start, the end of a run, playing it, and `solve`."""

import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from tests.benchmark.inputs import large_runs
from tests.benchmark.measures import (
    ENDED,
    NotMeasured,
    Row,
    Turn,
    Usage,
    floor_start,
    in_turn,
    memory_of,
    peak_megabytes,
    press,
    start_time,
    started,
    time_until,
    times_in_turn,
    times_of,
    whole_process,
)
from tests.benchmark.release import VERSION, earlier_release
from tests.samples import MAPS
from tests.terminal import END, GRIDVIZ

START = "the floor's start"
SCIPY = [sys.executable, str(Path(__file__).with_name("with_scipy.py"))]
SEARCHES = "bfs", "dfs", "stack-dfs", "dijkstra", "astar", "greedy", "bidirectional"
VISIT_ONCE = {
    "a search": [*(("maze", search) for search in SEARCHES), ("keys", "bfs")],
    "mouse": [("mouse", "table"), ("mouse", "push")],
    "paths": [("paths", "table"), ("paths", "memo")],
}
START_LIMIT, RUN_LIMIT, END_LIMIT, LARGE_LIMIT, SOLVE_LIMIT = 1.75, 4, 2, 1.25, 1
START_TURNS = 9
PLAY_SECONDS = 10


def start(maps):
    app = partial(start_time, [GRIDVIZ, maps["cat, sample"]])
    cases = {"cat, sample": times_in_turn(START_LIMIT, app, floor_start, START_TURNS)}
    yield Row("Start", START, START_LIMIT, cases)
    command = [GRIDVIZ, "run", str(MAPS / "programs/right.py"), maps["cat, 50×50"]]
    run = partial(start_time, command, b"Found in")  # not the frame that says to wait
    cases = {"cat, 50×50": times_in_turn(RUN_LIMIT, run, floor_start)}
    yield Row("`gridviz run`, to its first frame", START, RUN_LIMIT, cases)


def to_the_end(command):
    """The time that `End` takes, and the peak of memory by then."""
    with started(command) as (terminal, _):
        terminal.quiet(0.1)
        return Usage(time_until(terminal, END, ENDED), peak_megabytes(terminal))


def end(maps):
    def compared(problem, method):
        command = [GRIDVIZ, maps[f"{problem}, 128×128"], "--algorithm", method]
        return times_in_turn(END_LIMIT, partial(to_the_end, command), floor_start)

    for what, runs in VISIT_ONCE.items():
        cases = {", ".join(run): compared(*run) for run in runs}
        yield Row(f"`End` on 128×128 states, {what}", START, END_LIMIT, cases)


def large(maps):
    memory = {}
    with earlier_release() as earlier:
        for problem, runs in large_runs(maps).items():
            times = {}
            for name, arguments in runs.items():
                sides = (partial(to_the_end, [each, *arguments]) for each in (GRIDVIZ, earlier))
                ours, theirs = in_turn(LARGE_LIMIT, *sides)
                times[name], memory[name] = times_of(ours, theirs), memory_of(ours, theirs)
            yield Row(f"`End` on a large map, {problem}", VERSION, LARGE_LIMIT, times)
    yield Row("Memory on a large map", VERSION, LARGE_LIMIT, memory, "MB")


def play(maps):
    """Once each, since the clock sets the pace."""
    cases = {}
    for name in "doctor, open", "doctor, walls", "mouse", "maze":
        with started([GRIDVIZ, maps[name]]) as (terminal, _):
            press(terminal, "+" * 10)
            cases[name] = Turn(time_until(terminal, " ", ENDED) / 1000, PLAY_SECONDS)
    yield Row("Playing a whole large run at top speed", "the limit", 1, cases, "s")


def solve(maps):
    if not find_spec("scipy"):
        raise NotMeasured('it needs scipy, which `pip install ".[benchmark]"` installs.')
    cases = {}
    for kind, path in ("walls", maps["maze"]), ("costs", maps["costs"]):
        answers = set()
        ours = partial(whole_process, [GRIDVIZ, "solve", path], answers)
        theirs = partial(whole_process, [*SCIPY, kind, path], answers)
        cases[kind] = times_in_turn(SOLVE_LIMIT, ours, theirs)
        assert len(answers) == 1, f"the answers differ with {kind}: {answers}"
    yield Row("`solve` on 1024×1024, with walls or costs", "scipy", SOLVE_LIMIT, cases)
