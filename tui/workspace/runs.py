"""The runs that were recorded lately, so that going back to one costs nothing."""

import gc

from solvers.puzzles import Puzzle
from tui.problems.algorithm import AnyAlgorithm
from tui.problems.guest import start_run
from tui.problems.problem import AnyProblem
from tui.problems.run import Run

KEPT_RUNS, KEPT_STEPS = 6, 1_000_000

# The least recently used first. Each holds its puzzle, so that the id stays that puzzle's.
_runs: dict[tuple[int, AnyAlgorithm], tuple[Run, Puzzle]] = {}


def run_of(problem: AnyProblem, puzzle: Puzzle, algorithm: AnyAlgorithm) -> Run:
    key = id(puzzle), algorithm
    if key in _runs:
        run, _ = _runs.pop(key)
    else:
        make_room()
        run = start_run(problem, puzzle, algorithm)
        if not run.timeline.complete:
            run.timeline.record()
    _runs[key] = run, puzzle
    return run


def make_room() -> None:
    """Of long runs only one stays, which a comparison with the next may need."""
    while len(_runs) >= KEPT_RUNS or (len(_runs) > 1 and steps_kept() > KEPT_STEPS):
        oldest = next(iter(_runs))
        was_long = _runs.pop(oldest)[0].timeline.length > KEPT_STEPS
        if was_long:
            gc.collect()


def steps_kept() -> int:
    return sum(run.timeline.extent for run, _ in _runs.values())
