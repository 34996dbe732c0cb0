"""Keys and doors on the screen: a search over states."""

import re
from pathlib import Path
from random import Random

import pytest

from solvers.keys import Keys
from solvers.search import Expanded, Queued
from tests.lecturer import lecturing
from tests.samples import ALL_RUNS, MAPS, cells_of, recorded, small_runs, some_of
from tui.files.documents import load
from tui.paint.scene import Role, line
from tui.paint.text import wrap
from tui.playback.jobs import finish
from tui.playback.positions import locate
from tui.playback.timeline import Stride
from tui.problems.editor import Refusal
from tui.problems.keys import PROBLEM
from tui.words import set_language

BOARD = MAPS / "keys/board.txt"
NAMES = [name for problem, name in ALL_RUNS if problem == "keys"]


async def test_the_class_sees_why_marking_states_works():
    async with lecturing(BOARD) as me:
        assert "no keys" in me.text() and "if state seen: skip" in me.text()
        assert "it picks up key a, and moves to the map “a”" in await me.press("right*10")
        assert "door A is locked without key a" in await me.press("right*6")
        shown = await me.press("right*5")
        assert (
            "a new state, for (0,1) was seen only with other keys" in shown and "◀ 0,1,a ◀" in shown
        )
        assert "Key a opens door A" in await me.press("right*15")
        assert "a route of 7 moves, after expanding 9 states" in await me.press("end")
        assert "(0,1) has been reached as 2 states" in await me.press("i left*4")


async def test_the_class_sees_where_marking_cells_parts_from_it():
    async with lecturing(BOARD) as me:
        shown = await me.press("c end enter d")
        assert me.step == 21 and "× if cell seen: skip" in shown
        assert "…" not in shown and shown.count("no keys") == 2 and re.search(r"a 2\W*×", shown)
        assert "7 moves, with 9 states expanded" in await me.press("end")
        assert "no path, with 4 states expanded" in me.text()


async def test_the_mistake_says_which_state_it_loses():
    async with lecturing(BOARD) as me:
        shown = await me.press("a end enter right*21")
        assert "(0,1,a): this state is new, but its cell was marked as (0,1,–)" in shown
        assert "It never went on to (0,1,a)" in await me.press("end")


async def test_keys_and_doors_are_typed():
    async with lecturing(BOARD) as me:
        await me.press("e left b right*2 B v")
        assert "Expected one letter" in await me.type("z")
        await me.press("backspace")
        await me.type("e")
        assert me.case.puzzle.rows == ("abSeAG",)
        await me.press("B right A right g")
        assert me.case.puzzle.rows == ("abSB..",)
        assert "a route of 2 moves" in await me.press("e end")


def test_a_door_is_a_wall_on_the_maps_that_lack_its_key():
    picture = recorded("keys", Keys(("a.S.AG",)), "bfs").scene(0).picture
    assert [layer.title for layer in picture.layers] == ["no keys", "a"]
    assert [picture.small_map(n).role((0, 4)) for n in (0, 1)] == [Role.WALL, Role.OPEN]


def test_with_many_keys_a_map_appears_when_it_is_reached():
    run = recorded("keys", Keys(("Scba",)), "bfs")
    titles = [layer.title for layer in run.scene(run.timeline.length).picture.layers]
    assert len(run.scene(0).picture.layers) == 1 and titles == ["no keys", "c", "b c", "a b c"]


def test_a_position_counts_over_all_the_states_of_a_cell():
    timeline = recorded("keys", Keys(("a.S.AG",)), "bfs").timeline
    step = finish(locate(timeline, "cell 0,2 is expanded, time 2"))
    assert timeline.recording.event(step) == Expanded((0, 2, "a"), 4)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "iddfs"])
def test_the_maps_breakpoints_and_inspections_hold_every_state(name):
    for puzzle, run in small_runs("keys", name, 40):
        last = run.timeline.length
        events = {step: run.timeline.recording.event(step) for step in range(1, last + 1)}
        costs = {each.cell: each.cost for each in events.values() if isinstance(each, Queued)}
        picture = run.scene(last).picture
        shown = {
            (*cell, layer.name): float(text)
            for number, layer in enumerate(picture.layers)
            for cell in cells_of(puzzle)
            if (text := picture.small_map(number).value(cell))
        }
        assert shown == costs
        for cell in cells_of(puzzle):
            own = [
                step
                for step, event in events.items()
                if isinstance(event, Queued | Expanded) and event.cell[:2] == cell
            ]
            assert list(run.timeline.hits(cell, 0, last)) == own
            inspection = run.inspect(last, cell)
            told = inspection.text + repr(inspection.panels)
            states = [state for state in costs if state[:2] == cell]
            assert all(f"({r},{c},{held or '–'})" in told for r, c, held in states)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_sentence_fits_and_none_counts_states_as_cells(name, language):
    set_language(language)
    for path in some_of(sorted((MAPS / "keys").glob("*.txt"))):
        run = recorded("keys", load(str(path)).cases[0], name)
        last = run.timeline.length
        texts = {run.work(), *map(run.timeline.units.of, Stride)}
        texts |= {run.inspect(last, cell).text for cell in cells_of(run.presenter.puzzle)}
        for step in range(min(last, 250) + 1):
            texts |= {run.scene(step, stride).narration for stride in Stride}
            if question := run.presenter.question(step):
                texts |= {question.scene.narration, question.reason}
        for text in texts | {run.scene(last).narration}:
            assert not re.search(r"(\d|one|of|Which) cell|\d 格|\d 个格子|哪一格", text), text
            assert len(wrap(line(text), 78)) <= 3, text


def test_the_worksheet_has_a_grid_for_each_set_of_keys(gridviz):
    assert gridviz("export", BOARD, "--worksheet", "-o", "a.html")[0] == 0
    page = Path("a.html").read_text("utf-8")
    assert page.count("no keys") == 2 and "take the state at its front" in page
    assert "(0,2,–) (0,1,–) (0,0,a) (0,1,a) (0,2,a)" in page


def test_a_new_map_needs_its_key():
    for seed in range(30):
        puzzle = PROBLEM.editor.new((2 + seed % 5, 4 + seed % 7), Random(seed))
        keyless = Keys(tuple(row.replace("a", ".") for row in puzzle.rows))
        assert PROBLEM.solve(puzzle).route and not PROBLEM.solve(keyless).route


def test_an_edit_cannot_make_too_many_states():
    with pytest.raises(Refusal, match="2,000,000 states"):
        PROBLEM.editor.resize(Keys(("a.S.AG",)), (1000, 1000))
    with pytest.raises(Refusal, match="2,000,000 states"):
        PROBLEM.editor.letter(PROBLEM.editor.new((1000, 1000), None), (0, 1), "a")
