"""A fast implementation shows what its trace shows, and only a large map takes one."""

from random import Random

import pytest

from solvers.puzzles import Maze
from tests.samples import (
    ALL_RUNS,
    CLASSIC_SEARCHES,
    algorithm_of,
    cells_of,
    puzzles,
    recorded,
    repeats,
    spelled_out,
)
from tui.playback.recording import TraceRecording
from tui.playback.timeline import Stride
from tui.problems.problem import problem_named

WITH_FAST_ONES = [
    (problem, name)
    for problem, name in ALL_RUNS
    if getattr(algorithm_of(problem, name), "fast", None)
    and problem in ("cat", "doctor", "mouse", "maze")
]


def recorded_fast(monkeypatch, problem, puzzle, name):
    with monkeypatch.context() as patch:
        patch.setattr(type(problem_named(problem)), "is_small", lambda self, puzzle: False)
        return recorded(problem, puzzle, name)


def events_of(run):
    return [run.timeline.recording.event(step + 1) for step in range(run.timeline.length)]


@pytest.mark.parametrize(("problem", "name"), WITH_FAST_ONES)
def test_it_has_the_events_of_its_trace(monkeypatch, problem, name):
    fast_ones = 0
    for puzzle in puzzles(problem, 200):
        traced = recorded(problem, puzzle, name)
        fast = recorded_fast(monkeypatch, problem, puzzle, name)
        assert isinstance(traced.timeline.recording, TraceRecording)
        fast_ones += not isinstance(fast.timeline.recording, TraceRecording)
        assert events_of(fast) == events_of(traced) and fast.answer == traced.answer
    assert fast_ones > repeats(150)


def all_that_is_shown(run, cells):
    timeline = run.timeline
    for cell in cells:
        yield list(timeline.moments(cell)), list(timeline.hits(cell, 0, timeline.length))
    for step in range(timeline.length + 1):
        for stride in Stride:
            yield timeline.stop_after(step, stride), timeline.stop_before(step, stride)
            yield spelled_out(run.scene(step, stride))
        yield run.inspect(step, cells[step % len(cells)])


@pytest.mark.parametrize(("problem", "name"), WITH_FAST_ONES)
def test_it_has_the_scenes_strides_and_answers_of_its_trace(monkeypatch, problem, name):
    for puzzle in puzzles(problem, 15, largest=5):
        traced = recorded(problem, puzzle, name)
        fast = recorded_fast(monkeypatch, problem, puzzle, name)
        cells = cells_of(puzzle)
        assert list(all_that_is_shown(fast, cells)) == list(all_that_is_shown(traced, cells))


@pytest.mark.parametrize("name", CLASSIC_SEARCHES)
def test_a_search_is_the_same_wherever_it_pauses(monkeypatch, name):
    monkeypatch.setattr("solvers.fast.queue.BATCH", 3)
    monkeypatch.setattr("solvers.fast.stack.BATCH", 3)
    monkeypatch.setattr("solvers.fast.heap.PAUSE_EVERY", 0)
    monkeypatch.setattr("tui.problems.search.snapshots.BLOCK", 4)
    for puzzle in puzzles("maze", 40, largest=14):
        traced = recorded("maze", puzzle, name)
        fast = recorded_fast(monkeypatch, "maze", puzzle, name)
        assert events_of(fast) == events_of(traced)
        assert fast.timeline.phase_ends == traced.timeline.phase_ends
        for step in [*range(0, traced.timeline.length, 61), traced.timeline.length]:
            assert spelled_out(fast.scene(step)) == spelled_out(traced.scene(step))


@pytest.mark.parametrize("block", [1, 2, 3, 5, 8])
def test_the_longest_queue_where_a_corridor_forks_and_widens(monkeypatch, block):
    monkeypatch.setattr("tui.problems.search.snapshots.BLOCK", block)
    rows = ("#########.##########...", "." * 23, "####################...")
    puzzle = Maze(rows, (1, 0), ((0, 22),))
    traced = recorded("maze", puzzle, "bfs").timeline
    fast = recorded_fast(monkeypatch, "maze", puzzle, "bfs").timeline
    peaks = [fast.snapshots.peak(step) for step in range(fast.length)]
    assert peaks == [traced.snapshots.peak(step) for step in range(traced.length)]
    assert {1, 2, 3} <= set(peaks)


@pytest.mark.parametrize(
    ("problem", "size", "traced"),
    [
        ("maze", (141, 141), True),
        ("maze", (142, 142), False),
        ("cat", (141, 141), True),
        ("doctor", (200, 200), True),
        ("doctor", (201, 200), False),
        ("mouse", (141, 1), True),
        ("mouse", (142, 1), False),
    ],
)
def test_the_size_decides_which_runs(problem, size, traced):
    problem = problem_named(problem)
    puzzle = problem.editor.new(size, Random(0))
    run = problem.start(puzzle, problem.usual(puzzle))
    assert isinstance(run.timeline.recording, TraceRecording) == traced
