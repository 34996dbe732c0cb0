"""`solve` through the real trace, beside a plain Python solution, and how it grows."""

import sys
from functools import partial
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory

from tests.benchmark.measures import Row, in_turn, median_turn, times_of, whole_process
from tests.terminal import GRIDVIZ

PLAIN = Path(__file__).with_name("plain")
PROBLEMS = "rooms", "spread", "knight", "dig", "triangle", "ski"
SIDE, HALF, TINY = 500, 250, 10
LIMIT, GROWTH_LIMIT = 6, 1.5
QUARTER = "4 × that of 250×250"


def course(maps):
    times, memory = {}, {}
    for problem in PROBLEMS:
        whole, plain, half, tiny = usages(problem)
        cases = {problem: times_of(whole, plain)}
        yield Row(f"`solve` on 500×500, {problem}", "plain Python", LIMIT, cases)
        turns = list(zip(tiny, half, whole, strict=True))
        times[problem] = median_turn(growth(*(each.time for each in turn)) for turn in turns)
        memory[problem] = median_turn(growth(*(each.memory for each in turn)) for turn in turns)
    yield Row("Growth of the time of `solve` on 500×500", QUARTER, GROWTH_LIMIT, times)
    yield Row("Growth of the memory of `solve` on 500×500", QUARTER, GROWTH_LIMIT, memory, "MB")


def usages(problem):
    """Of gridviz and the plain solution on the whole map, then of gridviz on the smaller ones."""
    plain, answers = str(PLAIN / f"{problem}.py"), set()
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{side}.txt") for side in (SIDE, HALF, TINY)]
        for path in paths:
            path.write_text(run_path(plain)["text"](int(path.stem)))
        whole, *smaller = ([GRIDVIZ, "solve", path, "--problem", problem] for path in paths)
        found = in_turn(
            LIMIT,
            partial(whole_process, whole, answers),
            partial(whole_process, [sys.executable, plain, paths[0]], answers),
            *(partial(whole_process, command, set()) for command in smaller),
        )
    assert len(answers) == 1, f"the answers differ for {problem}: {answers}"
    return found


def growth(tiny, half, whole):
    """A difference below 1 is too small to measure, and counts as 1."""
    return whole - tiny, 4 * max(1, half - tiny)
