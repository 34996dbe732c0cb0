"""A search's scenes, against a plain replay of its trace."""

from random import Random

import networkx
import pytest

from solvers import maze, search
from solvers.estimates import estimator
from solvers.puzzles import Maze
from tests import oracles
from tests.samples import (
    CLASSIC_SEARCHES,
    THOROUGH,
    cells_of,
    puzzles,
    recorded,
    small_runs,
)
from tui.paint.scene import Role
from tui.problems.maze.editor import MazeEditor
from tui.problems.problem import problem_named


def replay(puzzle, algorithm):
    """After each event: the cells waiting, in their order, with their costs; and those done."""
    waiting, done, h = {}, set(), estimator(puzzle)
    key = {
        "dijkstra": lambda c: round(waiting[c], 8),
        "astar": lambda c: (round(waiting[c] + h(c), 8), round(h(c), 8)),
        "greedy": lambda c: round(h(c), 8),
    }
    for event in maze.trace(puzzle, algorithm):
        if isinstance(event, search.Queued | search.Improved):
            waiting.pop(event.cell, None)
            waiting[event.cell] = event.cost
        elif isinstance(event, search.Retreated if algorithm == "dfs" else search.Expanded):
            del waiting[event.cell]
            done.add(event.cell)
        yield (
            waiting,
            done,
            lambda: (
                sorted(waiting, key=key[algorithm])
                if algorithm in key
                else list(waiting)[:: -1 if algorithm == "dfs" else 1]
            ),
        )


@pytest.mark.parametrize("algorithm", CLASSIC_SEARCHES)
@pytest.mark.parametrize(("large", "fast"), [(False, False), (True, False), (True, True)])
def test_the_picture_and_the_frontier_equal_a_replay(monkeypatch, algorithm, large, fast):
    """The large map has several keyframes, and a goal that cannot be reached."""
    monkeypatch.setattr(type(problem_named("maze")), "is_small", lambda self, puzzle: not fast)
    random = Random(1)
    rows = (
        "#.#" + "." * 97,
        "###" + "." * 97,
        *problem_named("maze").editor.new((90, 100), random).rows,
    )
    costs = tuple(tuple(random.randint(1, 9) for _ in row) for row in rows)
    for puzzle in [Maze(rows, (1, 50), ((0, 1),), costs, True)] if large else puzzles("maze", 60):
        run, peak = recorded("maze", puzzle, algorithm), 0
        entries, snapshots = run.timeline.entries, run.timeline.snapshots
        assert not large or run.timeline.length > 50_000
        for step, (waiting, done, order) in enumerate(replay(puzzle, algorithm), 1):
            peak = max(peak, len(waiting))
            if (large and step % (997 if THOROUGH else 3989)) or step == run.timeline.length:
                continue
            picture = run.scene(step).picture._replace(spots={})
            roles = {cell: picture.role(cell) for cell in cells_of(puzzle)}
            assert {cell for cell in roles if roles[cell] == Role.FRONTIER} == set(waiting)
            assert {cell for cell in roles if roles[cell].name.startswith("DONE")} == done
            assert [(entries.cell(e), entries.cost[e]) for e in snapshots.first_waiting(step)] == [
                (c, waiting[c]) for c in order()[:60]
            ]
            assert (entries.waiting_at(step), snapshots.peak(step)) == (len(waiting), peak)


@pytest.mark.parametrize("algorithm", CLASSIC_SEARCHES)
def test_an_inspected_route_in_a_maze_is_legal_and_costs_what_is_claimed(algorithm):
    for puzzle, run in small_runs("maze", algorithm, 60):
        graph = oracles.maze_graph(puzzle)
        for step in range(0, run.timeline.length + 1, 3):
            for cell in cells_of(puzzle):
                found = run.inspect(step, cell)
                assert bool(found.route) == bool(run.scene(step).picture.value(cell))
                if found.route:
                    assert (found.route[0], found.route[-1]) == (puzzle.start, cell)
                    assert networkx.path_weight(
                        graph, list(found.route), "weight"
                    ) == pytest.approx(found.value)
                    assert (
                        found.step <= step
                        and run.timeline.recording.event(found.step).cost == found.value
                    )


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar", "greedy"])
def test_a_diagonal_is_said_in_two_decimals(algorithm):
    run = recorded("maze", Maze(("...",) * 3, (0, 0), ((2, 2),), None, True), algorithm)
    said = " ".join(run.scene(step).narration for step in range(run.timeline.length))
    assert "2.41" in said and ".414" not in said


def test_an_edit_among_many_goals_keeps_the_others():
    goals = tuple((row, column) for row in range(20, 60) for column in range(40))
    maze = MazeEditor().wall(Maze(("." * 40,) * 60, (0, 0), goals), (30, 7), build=True)
    pins = recorded("maze", maze, "astar").outline.pins
    assert set(pins) == {(0, 0), *goals} - {(30, 7)} and len(pins) == len(goals)
    assert (0, 0) in pins and (30, 6) in pins and (30, 7) not in pins and (19, 39) not in pins
