"""The published methods, against simulations that are written straight from their rules."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from solvers import doctor, mouse
from solvers.puzzles import LEAPS, Doctor, Mouse
from tests import oracles
from tests.lecturer import lecturing
from tests.samples import (
    MAPS,
    algorithm_of,
    cells_of,
    puzzles,
    random_doctor,
    recorded,
    small_runs,
    started,
)
from tests.screens.test_nothing_is_cut import assert_whole
from tui.paint.scene import Role
from tui.playback.jobs import finish
from tui.playback.pair import pair_of
from tui.playback.positions import describe, locate
from tui.playback.timeline import END, Stride
from tui.problems.problem import problem_named
from tui.words import set_language

METHODS = [("doctor", "stamps"), ("mouse", "push")]


def tables_of_stamps(puzzle):
    """At first, and after each write."""
    table = [[{"X": -2, ".": -1, "*": 0}[symbol] for symbol in row] for row in puzzle.rows]
    yield [row[:] for row in table]
    for p, direction in enumerate(puzzle.directions, 1):
        dr, dc = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}[direction[0]]
        for r, c in cells_of(puzzle):
            if table[r][c] == p - 1:
                y, x = r + dr, c + dc
                while 0 <= y < len(table) and 0 <= x < len(table[0]) and table[y][x] != -2:
                    table[y][x] = p
                    yield [row[:] for row in table]
                    y, x = y + dr, x + dc


def tables_of_push(puzzle):
    """At first, and after each offer."""
    table = [[0] * len(row) for row in puzzle.rows]
    table[0][0] = puzzle.rows[0][0]
    yield [row[:] for row in table]
    for r, c in cells_of(puzzle):
        for y, x in (r + 1, c), (r, c + 1), (r + 1, c + 2), (r + 2, c + 1):
            if table[r][c] > puzzle.k and y < len(table) and x < len(table[y]):
                table[y][x] = max(table[y][x], table[r][c] - puzzle.k + puzzle.rows[y][x])
                yield [row[:] for row in table]


def test_every_step_of_stamps_shows_the_table():
    for puzzle, run in small_runs("doctor", "stamps", 120):
        tables = tables_of_stamps(puzzle)
        table = next(tables)
        for step, event in enumerate([None, *doctor.trace(puzzle, "stamps")]):
            if isinstance(event, doctor.Stamped):
                table = next(tables)
            picture = run.scene(step).picture._replace(spots={})
            p = min(run.timeline.phase_at(step) + 1, len(puzzle.directions)) if step else 0
            for r, c in cells_of(puzzle):
                assert picture.value((r, c)) == str(table[r][c])
                assert (picture.role((r, c)) == Role.FRONTIER) == (table[r][c] == p)
        assert next(tables, None) is None
        assert event.positions == oracles.doctor_ends(puzzle.rows, puzzle.directions)
        assert run.answer == doctor.solve(puzzle, "stamps") == doctor.solve(puzzle)


def test_every_step_of_push_shows_the_table():
    for puzzle, run in small_runs("mouse", "push", 100):
        tables = tables_of_push(puzzle)
        for step, event in enumerate(mouse.trace(puzzle, "push"), 1):
            if isinstance(event, mouse.Started | mouse.Offered):
                table = next(tables)
            picture = run.scene(step).picture
            for r, c in cells_of(puzzle):
                shown = str(table[r][c]) if table[r][c] > 0 else f"{puzzle.rows[r][c]:+}"
                assert picture.value((r, c)) == shown
            if isinstance(event, mouse.Offered):
                assert picture.links[-1] == (event.cell, event.target, event.kept)
        assert next(tables, None) is None
        best = [[max(energy, 0) for energy in row] for row in table]
        assert best == oracles.mouse_table(puzzle.rows, puzzle.k)
        assert run.answer == mouse.solve(puzzle, "push") == mouse.solve(puzzle)
        usual = recorded("mouse", puzzle, "table")
        assert picture.plane == usual.scene(usual.timeline.length).picture.plane


def test_an_unknown_method_is_refused_by_name():
    with pytest.raises(ValueError, match="'push': choose from sweep, stamps"):
        doctor.trace(Doctor(("*",), ()), "push")


def test_an_inspected_offer_is_one_that_she_can_earn():
    for puzzle, run in small_runs("mouse", "push", 30):
        for step in range(run.timeline.length + 1):
            for cell in cells_of(puzzle):
                found, energy = run.inspect(step, cell), puzzle.rows[0][0]
                for a, b in pairwise(found.route):
                    assert (b[0] - a[0], b[1] - a[1]) in LEAPS and energy > puzzle.k
                    energy += puzzle.rows[b[0]][b[1]] - puzzle.k
                shown = run.scene(step).picture.value(cell)  # or else its cheese, with a sign
                assert found.value == (int(shown) if shown.isdigit() else None)
                assert not found.route or (energy == found.value and found.step <= step)


def test_an_inspected_stamp_is_named():
    for puzzle, run in small_runs("doctor", "stamps", 30):
        for step in range(run.timeline.length + 1):
            picture = run.scene(step).picture
            for cell in cells_of(puzzle):
                assert f"holds {picture.value(cell)}" in run.inspect(step, cell).text


@pytest.mark.parametrize(("problem", "name"), METHODS)
def test_each_step_is_at_one_line_of_the_code(problem, name):
    seen = set()
    for _, run in small_runs(problem, name, 80):
        for step in range(0 if problem == "doctor" else 1, run.timeline.length + 1):
            (line,) = (line.text for line in run.scene(step).code if line.current)
            seen.add(line)
    statements = run.algorithm.code.statements
    assert seen == {each.text.text for each in statements if each.tags}
    assert all(len(each.text.text) <= 26 for each in statements)


@pytest.mark.parametrize(("problem", "name"), METHODS)
def test_a_comparison_keeps_both_methods_in_one_phase(problem, name):
    usual = problem_named(problem).algorithms[0].name
    for puzzle in puzzles(problem, 40):
        for names in (name, usual), (usual, name):
            pair = pair_of(*(recorded(problem, puzzle, each).timeline for each in names))
            for step in range(pair.length + 1):
                left, right = pair.steps_at(step)
                assert pair.left.phase_at(left) == pair.right.phase_at(right)
                assert pair.left.ends_phase(left) == pair.right.ends_phase(right)
                assert finish(locate(pair, describe(pair, step))) == step


def large(problem):
    if problem == "doctor":
        return Doctor(("*" + "." * 29, *["." * 30] * 29), ("EAST", "SOUTH", "WEST", "NORTH"))
    return Mouse(tuple((5,) * (1 + 3 * row) for row in range(30)), 3, 1)


@pytest.mark.parametrize(("problem", "name"), METHODS)
def test_a_comparison_is_the_same_while_it_is_recorded(problem, name, monkeypatch):
    monkeypatch.setattr("tui.playback.recording.BATCH", 3)
    usual = problem_named(problem).algorithms[0].name
    for puzzle in puzzles(problem, 40):
        for names in (name, usual), (usual, name):
            whole = pair_of(*(recorded(problem, puzzle, each).timeline for each in names))
            pair = pair_of(*(started(problem, puzzle, each).timeline for each in names))
            for step in range(whole.length + 1):
                assert pair.steps_at(finish(pair.reach(step))) == whole.steps_at(step)


@pytest.mark.parametrize("side", [0, 1])
def test_a_compared_step_does_not_wait_for_the_end_of_its_direction(side):
    puzzle = Doctor(("*" + "." * 59, *["." * 60] * 59), ("EAST", "SOUTH", "WEST"))
    sweep, stamps = (started("doctor", puzzle, name).timeline for name in ("sweep", "stamps"))
    pair = pair_of(sweep, stamps) if side else pair_of(stamps, sweep)
    second_ends = finish(pair.forward(finish(pair.forward(0, Stride.PHASE)), Stride.PHASE))
    assert finish(pair.reach(second_ends + 5)) == second_ends + 5
    assert len(stamps.phase_ends) == 2


@pytest.mark.parametrize(("problem", "name"), METHODS)
def test_a_run_stops_at_its_budget_but_its_answer_needs_none(problem, name, monkeypatch):
    monkeypatch.setattr("tui.problems.method.BUDGET", 5000)
    puzzle, solver = large(problem), problem_named(problem)
    assert solver.solve(puzzle, algorithm_of(problem, name)) == solver.solve(puzzle)
    for stride in Stride:
        run, step = started(problem, puzzle, name), 0
        while not run.timeline.is_over(step):
            step = finish(run.timeline.forward(step, stride))
        assert "budget of 5,000 steps" in run.scene(step, stride).narration
        assert run.scene(run.timeline.stop_before(step, stride), stride).narration
        assert run.inspect(step, (1, 1)).text and run.presenter.question(step) is None


@pytest.mark.parametrize("name", ["sweep", "stamps", "may-stay"])
def test_a_question_about_a_large_map_holds_all_that_is_needed(name):
    asked = 0
    for seed in range(30):
        run, step = started("doctor", random_doctor(Random(seed), largest=20), name), 0
        finish(run.timeline.reach(END))
        while question := run.presenter.question(step):
            step = question.reveal
            if question.wants == "number":
                (road,) = re.findall(r"\[([*.X]+)\]", question.scene.narration)
                slides = re.findall(r"\*[*.]*", road)
                right = sum(len(slide) - (name != "may-stay") for slide in slides)
                assert question.is_right(right) and not question.is_right(right + 1)
                asked += 1
    assert asked


async def test_stamps_by_the_keys():
    async with lecturing(MAPS / "doctor/board.txt") as me:
        assert "a wall holds -2, road -1 and the start 0" in await me.press("a down enter")
        assert "The scan finds 0 at (3,0)" in await me.press("right*2")
        assert "reach (2,0): write 1 over its -1" in await me.press("right")
        assert "(1,0) is not a position so far" in await me.press("i up")
        assert "reach (1,0): write 1" in await me.press("b escape }")
        assert "3 cells hold 1" in await me.press("]")
        assert "Which cells will hold 2?" in await me.press("p")
        await me.click((0, 1), (0, 1))
        await me.press("right p c enter")
        assert re.search(r"1 +2 +-2 +-1 +-1", "\n".join(me.rows()))
        await me.press("d")
        assert me.step == 2
        assert "The same answer" in await me.press("end")
        await me.press("c e")
        await me.click((1, 2))
        assert me.app.base.frame.scenes[0].picture.value((1, 2)) == "-2"


async def test_push_by_the_keys():
    async with lecturing(MAPS / "mouse/board.txt") as me:
        assert "It is the turn of (0,0)" in await me.press("a down enter right*2")
        assert "offer to (1,0): 5 − 2 + 1 = 4" in await me.press("right")
        assert "(1,2) has cheese 2, and holds 0" in await me.press("p")
        await me.press("5 enter")
        assert "Right" in await me.press("right")
        assert "(1,0) holds 4 so far, from (0,0)" in await me.press("p i down")
        assert "It is the turn of (1,0)" in await me.press("b escape }")
        assert "The same answer (least energy 5)" in await me.press("c enter end")
        await me.press("c e +")
        assert me.case.run.algorithm.name == "push" and me.case.run.finish().value == 3


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("path", ["doctor/city", "mouse/long-march"])
async def test_nothing_is_cut_from_a_step_or_a_question(path, language):
    set_language(language)
    async with lecturing(MAPS / f"{path}.txt") as me:
        for keys in (
            "] ] ] right*9 p",
            "p a down enter",
            "] ] right*5",
            "p",
            "p c enter ] p",
            "p end",
        ):
            await me.press(keys, all_at_once=True)
            assert_whole(me)


@pytest.mark.parametrize(("problem", "name"), METHODS)
@pytest.mark.parametrize("suffix", ["png", "svg", "gif", "html"])
def test_a_method_is_exported(gridviz, problem, name, suffix):
    path, out = MAPS / problem / "board.txt", Path(f"out.{suffix}")
    moment = ["--stride", "phase"] if suffix in ("gif", "html") else ["--at", "step 3"]
    flags = ["--algorithm", name, *moment]
    assert gridviz("export", path, "-o", out, *flags)[0] == 0
    if suffix in ("svg", "html"):
        assert ("t[car] = p" if name == "stamps" else "best[target] = e") in out.read_text("utf-8")
    else:
        assert out.read_bytes().startswith(b"GIF" if suffix == "gif" else b"\x89PNG")
