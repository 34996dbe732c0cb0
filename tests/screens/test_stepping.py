"""Stepping through each problem, as a lecturer would."""

import re
import sys
from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import (
    CAT,
    MAPS,
    some_of,
    write,
)


async def test_from_the_home_screen_to_the_answer():
    async with lecturing() as me:
        opening = await me.press("right down enter")
        assert me.step == 0 and "playing" not in opening
        assert "Can Dudu get there in time?" in opening and "output" not in opening
        assert "is the edge" in await me.press("right*3")
        assert "Queue out ◀ 1,0 0,1 ◀ in" in await me.press("pagedown*3")
        assert "already seen" in await me.press("right*2")
        assert "a wall" in await me.press("right")
        assert "In time! Dudu reaches the cat in 5 seconds" in await me.press("end")
        assert "Contest output" in me.text()
        assert (
            "Too late by 3 seconds" in await me.press("n end")
            and "OMG! DUDU is bound to Kneel" in me.text()
        )


@pytest.mark.parametrize(
    ("name", "keys", "words"),
    [
        ("cat/walled-off", "end", "No way through"),
        ("cat/sample", "g right", "It adds (1,0), (0,1) to the queue"),
        (
            "cat/sample",
            "g g right",
            "Wave 0 is done: 1 cell, 0 moves from the start.",
        ),
        ("cat/next-door", "a down enter end", "But the shortest route takes only 1"),
        ("doctor/sample", "right*2", "can go EAST to (2,1)"),
        ("doctor/sample", "g right*2", "Row 2 is swept EAST, and gives 2 new positions"),
        ("doctor/sample", "] ]", "After NORTH the car can be in 2 cells"),
        ("doctor/sample", "end", "the car can be in 2 cells"),
        ("doctor/impossible", "end", "The report is impossible. At direction 2"),
        ("mouse/board", "right*4", "4 − 2 + 6 = 8 ★"),
        ("mouse/arrive-with-0", "right*2", "she would arrive with 0"),
        ("mouse/arrive-with-0", "end", "what a pity mouse!!"),
        ("mouse/dry-bank", "end", "She cannot reach 1 of its 2 cells"),
        ("maze/shortcut", "a down enter right*16", "The cheaper route takes over"),
        ("maze/swamp", "end", "costs 9"),
        ("maze/sealed", "end", "No path"),
    ],
)
async def test_the_narration_says_what_happened(name, keys, words):
    async with lecturing(MAPS / f"{name}.txt") as me:
        assert words in await me.press(keys)


@pytest.mark.parametrize("name", ["cat/board", "doctor/board", "mouse/board", "maze/swamp"])
async def test_going_back_shows_the_same_screen(name):
    async with lecturing(MAPS / f"{name}.txt") as me:
        shown = [me.rows()]
        for key in ["right", "right", "]", "]"]:
            await me.press(key)
            shown.append(me.rows())
        await me.press("[")
        assert me.rows() == shown[3]
        await me.press("home right*3 pageup")
        assert me.rows() == shown[2]
        await me.press("left*9")
        assert me.rows() == shown[0]


async def test_play_pause_and_speed():
    async with lecturing(MAPS / "cat/labyrinth.txt") as me:
        assert "playing" in await me.press("f5")
        while me.step < 2:
            await me.look()
        assert "playing" not in await me.press("escape")
        stopped = me.step
        await me.press("escape escape")
        assert me.step == stopped
        assert "10000/s" in await me.press("+*6")
        await me.press("space")
        assert "playing" not in await me.until("In time!")


async def test_the_timeline_can_be_clicked_and_dragged():
    async with lecturing(CAT) as me:
        bar = me.app.base.stage.timeline.content_region
        await me.drag((bar.right - 1, bar.y))
        assert me.step == 33
        await me.drag((bar.right - 5, bar.y), (50, 3), (bar.x + 20, bar.y))
        assert me.step == round(33 * 20 / (bar.width - 1))


async def test_the_place_outlasts_everything_else():
    async with lecturing(CAT) as me:
        before = await me.press("right*7")
        assert await me.press(".") == ""
        assert await me.press("pagedown") == before
        assert await me.press("n right N") == before
        assert "Resume" in await me.press("h")
        assert await me.press("enter") == before
        assert "Step back" in await me.press("?")
        assert await me.press("escape") == before
        await me.pilot.resize_terminal(20, 5)
        assert "Too small" in await me.look()
        await me.pilot.resize_terminal(80, 24)
        assert await me.look() == before
        assert "Queue" not in await me.press("f")
    async with lecturing() as me:
        assert await me.press("enter") == before


async def test_zoom_follows_the_action_and_pans():
    async with lecturing(MAPS / "maze/caves.txt") as me:
        grid = me.app.base.stage.grids[0]
        assert grid.view.scale.dot and grid.view.rows == 40
        for _ in range(3):
            await me.press("z ]*20")
            row, column = me.app.base.frame.scenes[0].picture.focus
            assert 0 <= row - grid.view.top < grid.view.rows
            assert 0 <= column - grid.view.left < grid.view.columns < 72
        left = grid.view.left
        await me.press("shift+right")
        assert grid.view.left > left
        await me.press("Z*3")
        assert grid.view.rows == 40


async def test_a_map_without_ends_says_what_was_chosen():
    async with lecturing(write("A title/type octile/height 2/width 3/map/.../@..")) as me:
        await me.press("escape")
        assert (
            "using (0,0)" in me.text() and "Moving AI map" in me.text() and "skipped" in me.text()
        )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such a name")
async def test_a_file_name_is_never_an_escape_sequence():
    Path("\x1b[31m.txt").write_text("1\n1 2 5\nDM\n")
    async with lecturing("\x1b[31m.txt") as me:
        assert "?[31m.txt" in me.text() and "\x1b" not in await me.press("o") + await me.press(
            "escape h"
        )


async def test_long_work_shows_progress_and_can_be_cancelled():
    async with lecturing(MAPS / "cat/open-room.txt") as me:
        await me.press("a down*10 enter right")
        await me.send("end")
        await me.pilot.pause(0.05)
        assert "working" in me.text()
        assert "working" not in await me.press("escape") and me.step == 1


async def test_numbers_in_small_cells_never_run_together():
    async with lecturing(MAPS / "mouse/sample.txt") as me:
        assert "11 27 27 27 31 35 40 42 44 43 45 47 50" in await me.press("end")
        assert not any(re.search(r"\d{3}", row[:44]) for row in me.rows()[1:17])


async def test_the_judges_largest_cat_map_shows_distances_and_parents():
    path = write("1/10 10 99/D*********" + "/**********" * 8 + "/*********M")
    async with lecturing(path) as me:
        assert re.search("9─+10─+11─+12", await me.press("end"))


@pytest.mark.parametrize(
    "size", some_of([(1, 1), (2, 30), (39, 13), (40, 14), (67, 15), (300, 3)], 3)
)
async def test_nothing_crashes_at_any_size(size):
    async with lecturing(size=size) as me:
        await me.press(
            "right down enter right*6 z i ? escape o escape c enter e x escape m enter M escape "
            "ctrl+p escape"
        )
        await me.pilot.resize_terminal(80, 24)
        await me.look()
        assert me.step == 6
