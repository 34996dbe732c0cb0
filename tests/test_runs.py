"""Runs: each step read back from a fast record is the step that the plain trace takes."""

from itertools import pairwise
from random import Random

import networkx
import pytest

from solvers import cat, doctor, maze, mouse, search
from solvers.estimates import estimator
from solvers.mistakes.cat import backtracking, off_by_one
from solvers.mistakes.doctor import any_order
from solvers.puzzles import COMPASS, LEAPS, Maze
from tests import oracles
from tests.samples import ALL_RUNS, puzzles, recorded, small_runs, spelled_out
from tui.editors import editor_for
from tui.model.lockstep import pair_of
from tui.model.pair import Pair
from tui.model.positions import PositionError, describe, locate
from tui.model.run import subject_of
from tui.model.scene import Role
from tui.model.timeline import END, Stride, finish
from tui.words import set_language

TRACES = {
    **{("cat", name): lambda p, name=name: cat.trace(p, name) for name in search.SEARCHES},
    **{("maze", name): lambda p, name=name: maze.trace(p, name) for name in search.SEARCHES},
    ("cat", "off-by-one"): lambda p: off_by_one(p.as_maze(), p.as_maze().start),
    ("cat", "backtracking"): lambda p: backtracking(p.as_maze(), p.as_maze().start),
    ("doctor", "sweep"): doctor.trace,
    ("doctor", "any-order"): any_order,
    ("mouse", "table"): mouse.trace,
}


def cells_of(run):
    return [(r, c) for r, row in enumerate(run.puzzle.rows) for c in range(len(row))]


@pytest.mark.parametrize(("problem", "algorithm"), TRACES)
def test_a_run_has_the_events_of_its_trace(problem, algorithm):
    for run in small_runs(problem, algorithm, 300):
        assert [run.event(n + 1) for n in range(run.length)] == list(
            TRACES[problem, algorithm](run.puzzle)
        )


def replay(puzzle, algorithm):
    """After each event: the cells waiting, in their order, with their costs; and those done."""
    waiting, done, h = {}, set(), estimator(puzzle)
    key = {
        "dijkstra": lambda c: waiting[c],
        "astar": lambda c: (waiting[c] + h(c), h(c)),
        "greedy": h,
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


@pytest.mark.parametrize("algorithm", search.SEARCHES)
@pytest.mark.parametrize("large", [False, True])
def test_the_picture_and_the_frontier_equal_a_replay(algorithm, large):
    """The large map has several keyframes, and a goal that cannot be reached."""
    random = Random(1)
    rows = ("#.#" + "." * 97, "###" + "." * 97, *editor_for("maze").new((90, 100), random).rows)
    costs = tuple(tuple(random.randint(1, 9) for _ in row) for row in rows)
    for puzzle in [Maze(rows, (1, 50), ((0, 1),), costs, True)] if large else puzzles("maze", 60):
        run, peak = recorded("maze", puzzle, algorithm), 0
        assert not large or run.length > 50_000
        for step, (waiting, done, order) in enumerate(replay(puzzle, algorithm), 1):
            peak = max(peak, len(waiting))
            if (large and step % 997) or step == run.length:
                continue
            picture = run.scene(step).picture._replace(spots={})
            roles = {cell: picture.role(cell) for cell in cells_of(run)}
            assert {cell for cell in roles if roles[cell] == Role.FRONTIER} == set(waiting)
            assert {cell for cell in roles if roles[cell].name.startswith("DONE")} == done
            assert [(run.log.cell(e), run.log.cost[e]) for e in run.waiting(step, 60)] == [
                (c, waiting[c]) for c in order()[:60]
            ]
            assert (run.log.waiting_at(step), run.largest_frontier(step)) == (len(waiting), peak)


def test_the_doctors_picture_equals_a_replay():
    for run in small_runs("doctor", "sweep", 200):
        old, new = set(), {run.puzzle.start}
        for step, event in enumerate(list(doctor.trace(run.puzzle))[:-1], 1):
            if isinstance(event, doctor.Turned):
                old, new = new, set()
            elif isinstance(event, doctor.Slid):
                new.add(event.ahead)
            picture = run.scene(step).picture._replace(spots={})
            assert {c for c in cells_of(run) if picture.role(c) == Role.FRONTIER} == new
            assert {c for c in cells_of(run) if picture.role(c) == Role.DONE} == old - new


def test_the_mouses_picture_equals_a_replay():
    for run in small_runs("mouse", "table", 100):
        values, roles, led = {}, {}, {(0, 0)}
        for step, event in enumerate(list(mouse.trace(run.puzzle))[:-1], 1):
            if isinstance(event, mouse.Tried) and event.arrival is not None:
                led.add(event.cell)
            elif isinstance(event, mouse.Settled) and event.energy:
                values[event.cell] = str(event.energy)
            elif isinstance(event, mouse.Settled):
                roles[event.cell] = Role.STARVED if event.cell in led else Role.UNREACHED
            picture = run.scene(step).picture._replace(spots={})
            assert {
                c: picture.label(c).value for c in cells_of(run) if picture.label(c).value
            } == values
            assert {
                c: picture.role(c)
                for c in cells_of(run)
                if picture.role(c) in (Role.STARVED, Role.UNREACHED)
            } == roles


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_going_back_shows_what_was_shown(problem, algorithm, language):
    set_language(language)
    for puzzle in puzzles(problem, 12, largest=3 if algorithm == "backtracking" else 5):
        for stride in Stride:
            run, step, shown = subject_of(problem).run(puzzle, algorithm), 0, []
            while not shown or shown[-1][0] != step:
                shown.append((step, spelled_out(run.scene(step, stride))))
                step = finish(run.forward(step, stride))
            for earlier, scene in reversed(shown):
                assert (step, spelled_out(run.scene(step, stride))) == (earlier, scene)
                step = run.stop_before(step, stride)


def test_a_wave_is_the_cells_at_one_distance():
    for run in small_runs("cat", "bfs", 200):
        for step in range(1, run.length):
            if isinstance(event := run.event(step), search.Expanded):
                assert run.phase_at(step) == event.cost


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_every_step_has_a_position_that_finds_it(problem, algorithm):
    for run in small_runs(problem, algorithm, 25):
        fresh = subject_of(problem).run(run.puzzle, algorithm)
        assert [
            finish(locate(fresh, describe(run, step))) for step in range(run.length + 1)
        ] == list(range(run.length + 1))
        for wrong in "cell 99,99 is expanded", "phase 999", "soon":
            with pytest.raises(PositionError):
                finish(locate(run, wrong))


@pytest.mark.parametrize("algorithm", search.SEARCHES)
def test_an_inspected_route_in_a_maze_is_legal_and_costs_what_is_claimed(algorithm):
    for run in small_runs("maze", algorithm, 60):
        graph = oracles.maze_graph(run.puzzle)
        for step in range(0, run.length + 1, 3):
            for cell in cells_of(run):
                found = run.inspect(step, cell)
                assert bool(found.route) == bool(run.scene(step).picture.label(cell).value)
                if found.route:
                    assert (found.route[0], found.route[-1]) == (run.puzzle.start, cell)
                    assert networkx.path_weight(
                        graph, list(found.route), "weight"
                    ) == pytest.approx(found.value)
                    assert found.step <= step and run.event(found.step).cost == found.value


def test_an_inspected_journey_follows_the_report():
    for run in small_runs("doctor", "sweep", 150):
        for step in range(run.length + 1):
            for cell in cells_of(run):
                found = run.inspect(step, cell)
                if not found.route:
                    continue
                assert (found.route[0], found.route[-1]) == (run.puzzle.start, cell)
                assert all(run.puzzle.rows[r][c] != "X" for r, c in found.route)
                moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(found.route)]
                lengths = [int(item[0].text.split()[2]) for item in reversed(found.panels[0].items)]
                legs = zip(run.directions[: found.value], lengths, strict=True)
                assert (
                    moves == [COMPASS[way] for way, length in legs for _ in range(length)]
                    and 0 not in lengths
                )
                assert found.step == 0 or (
                    found.step <= step and run.event(found.step).ahead == cell
                )


def test_an_inspected_mouse_lives_to_have_the_energy_claimed():
    for run in small_runs("mouse", "table", 200):
        for cell in cells_of(run):
            found, energy = run.inspect(run.length, cell), run.puzzle.rows[0][0]
            assert bool(found.route) == bool(run.best[cell[0]][cell[1]])
            for a, b in pairwise(found.route):
                assert (b[0] - a[0], b[1] - a[1]) in LEAPS and energy > run.puzzle.k
                energy += run.puzzle.rows[b[0]][b[1]] - run.puzzle.k
            assert not found.route or energy == found.value == run.event(found.step).energy


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_a_question_is_answered_by_what_happens_next(problem, algorithm):
    asked = 0
    for run in small_runs(problem, algorithm, 20):
        step = 0
        while question := run.question(step):
            assert (
                step <= question.ask < question.reveal
                and run.question(question.ask).ask == question.ask
            )
            event, step, asked = run.event(question.reveal), question.reveal, asked + 1
            if question.wants == "number":
                right, wrong = event.energy, event.energy + 1
                assert not question.scene.picture.label(event.cell).value
            elif question.wants == "cell":
                right, wrong = frozenset([event.cell]), frozenset([(9, 9)])
                assert not any(
                    span.tone == Role.FRONTIER
                    for p in question.scene.panels
                    for item in p.items
                    for span in item
                )
            else:
                right = frozenset(
                    oracles.doctor_ends(
                        run.puzzle.rows, run.directions[: run.phase_at(step) + 1], not run.wrong
                    )
                )
                wrong = right ^ {(0, 0)}
            assert question.is_right(right) and not question.is_right(wrong)
    assert asked


@pytest.mark.parametrize("problem", ["cat", "doctor", "mouse", "maze"])
def test_the_first_difference_is_the_first(problem):
    random, names = (
        Random(2),
        [name for name in subject_of(problem).choices if name != "backtracking"],
    )
    for puzzle in puzzles(problem, 150):
        other = puzzle
        if problem != "mouse" and puzzle.rows[-1][-1] in ".*#X" and random.random() < 0.5:
            wall = editor_for(problem).walls
            other = (
                puzzle._replace(rows=(*puzzle.rows[:-1], puzzle.rows[-1][:-1] + wall))
                if problem != "doctor" or puzzle.rows[-1][-1] != "*"
                else puzzle
            )
        left, right = (
            recorded(problem, puzzle, random.choice(names)),
            recorded(problem, other, random.choice(names)),
        )
        events = [[*map(run.event, range(1, run.length)), run.answer] for run in (left, right)]
        expected = next(
            (n for n, (a, b) in enumerate(zip(*events, strict=False), 1) if a != b), None
        )
        assert finish(Pair(left, right).first_difference()) == expected


def test_a_pair_steps_to_the_end_of_the_longer_run_and_back():
    for puzzle in puzzles("maze", 40):
        for stride in Stride:
            pair = Pair(*(subject_of("maze").run(puzzle, name) for name in ("greedy", "dfs")))
            steps = [0]
            while (step := finish(pair.forward(steps[-1], stride))) != steps[-1]:
                steps.append(step)
            assert steps[-1] == max(pair.left.length, pair.right.length) == finish(pair.reach(END))
            assert [pair.stop_before(step, stride) for step in steps[1:]] == steps[:-1]
            assert [finish(locate(pair, describe(pair, step))) for step in steps] == steps


def test_two_sweeps_stay_in_the_same_direction():
    for puzzle in puzzles("doctor", 100):
        pair = pair_of(recorded("doctor", puzzle, "sweep"), recorded("doctor", puzzle, "may-stay"))
        for step in range(pair.length + 1):
            left, right = pair.steps_at(step)
            assert pair.left.phase_at(left) == pair.right.phase_at(right)
            assert (left in pair.left.phase_ends) == (right in pair.right.phase_ends)
        assert pair.right.is_over(right)
