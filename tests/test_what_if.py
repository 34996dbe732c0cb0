"""Editing, saving, comparing and the classic mistakes."""

import errno
import os
from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import MAPS, lines, write
from tui.model.documents import load

TWO_CASES = "2/3 3 10/D**/*#*/#M*/1 2 2/DM"


async def test_an_edit_runs_again_and_one_key_returns():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        before = await me.press("] ] right")
        await me.press("e")
        assert "wave 2" in await me.click((1, 1)) and "Δ" in me.text()
        assert (
            "Original: in time, 5 seconds" in await me.press("end")
            and "Edited: in time, 3 seconds" in me.text()
        )
        assert "They differ" in await me.press("escape c enter")
        await me.press("backspace")
        assert (await me.press("right left")).replace("*", "") == before
        assert "Edited: in time, 3" in await me.press("u end")
        assert "Edited" not in await me.press("u")
        assert "Edited" in await me.press("U")


async def test_the_numbers_change_live():
    async with lecturing(MAPS / "cat/last-breath.txt") as me:
        assert "Too late by 1 second" in await me.press("end e -")
        assert "HP 12" in await me.press("= 1 2 enter")
        assert "would cut off" in await me.press("x 2 x 2 enter")
        await me.press("escape x 4 x 5 enter")
        assert me.place.puzzle.rows == ("D****", "*#***", "#M***", "*****")
    async with lecturing(MAPS / "mouse/board.txt") as me:
        assert "least energy 3" in await me.press("end e +")
        await me.press("4 2 enter")
        assert me.place.puzzle.rows[2][0] == 42
    async with lecturing(MAPS / "doctor/sample.txt") as me:
        await me.press("e d backspace s space w enter")
        assert me.place.puzzle.directions == ("EAST", "NORTH", "SOUTH", "WEST")
    async with lecturing(MAPS / "maze/rooms.txt") as me:
        assert "Dijkstra" in await me.press("e right 9 enter")


async def test_a_drag_is_one_edit():
    async with lecturing(write("3 4/S.../..../...G")) as me:
        await me.press("e")
        await me.click((1, 0), (1, 3))
        await me.click((0, 0), (0, 2))
        assert (me.place.puzzle.rows, me.place.puzzle.start) == (("....", "####", "...."), (0, 2))
        await me.press("u u")
        assert not me.place.edited


async def test_saving_asks_keeps_the_other_cases_and_notices_a_change():
    path = Path(write(TWO_CASES))
    async with lecturing(path) as me:
        assert "exists already" in await me.press("e + ctrl+s enter")
        await me.press("enter")
        assert path.read_text() == lines(TWO_CASES)
        assert "Saved as" in await me.press("ctrl+s enter y")
        assert path.read_text() == lines(TWO_CASES.replace("10", "11"))
        write(TWO_CASES.replace("DM", "MD"))
        assert "changed on disk" in await me.press("+ ctrl+s enter")


async def test_a_failed_save_loses_nothing(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = Path(write(TWO_CASES))
    async with lecturing(path) as me:
        monkeypatch.setattr(os, "fsync", full)
        assert "No space left" in await me.press("e + ctrl+s enter y")
        assert "HP 11" in await me.press("escape")
        assert path.read_text() == lines(TWO_CASES) and not list(Path().glob(".gridviz*"))
        assert "unsaved changes in: map.txt" in await me.press("h q")
        assert "Resume" in await me.press("n") and me.app.is_running


async def test_a_bundled_map_is_never_overwritten():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        await me.press("e + ctrl+s")
        assert "comes with gridviz" in await me.type(str(MAPS / "cat/sample.txt"))
        await me.press("escape ctrl+s enter")
        assert load("sample.txt").cases[0].hp == 11


async def test_a_maze_that_outgrows_its_dialect_says_so():
    async with lecturing(write("%%%%%/%P .%/%%%%%")) as me:
        assert "(Pacman layout) cannot hold" in await me.press("e right 5 enter ctrl+s")
        await me.press("enter y")
        assert load("map.txt").cases == (me.place.puzzle,)


async def test_reading_again():
    async with lecturing(write(TWO_CASES)) as me:
        before = await me.press("]")
        write("2/3 3 10/D**")
        assert "map.txt:4:1" in await me.press("r")
        assert await me.press("escape") == before
        write(TWO_CASES.replace("10", "77"))
        assert "HP 77" in await me.press("r") and me.step == 6
        assert "drops your unsaved edits" in await me.press("e + r")


async def test_a_new_map_from_the_home_screen():
    async with lecturing() as me:
        assert "What if?" in await me.press("right up enter")
        assert me.place.puzzle.rows[0] == "D*******"


async def test_comparing_two_searches():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        assert me.text().count("expanded") == 1
        assert (await me.press("c enter")).count("expanded 0") == 2
        await me.press("d")
        assert me.step == 5
        assert "The same answer (in time, 5 seconds)" in await me.press("end")
        assert (await me.press("c")).count("expanded") == 1


@pytest.mark.parametrize(
    ("name", "keys", "words"),
    [
        (
            "cat/walled-off",
            "a down*5 enter right*3",
            "off the map, but the faulty check lets it through",
        ),
        ("cat/walled-off", "a down*5 enter end", "This map exposes the mistake"),
        ("cat/sample", "a down*6 enter end", "This map does not expose the"),
        (
            "cat/sample",
            "a down*7 enter a down enter end",
            "Stopped at the budget of 1,000,000 steps",
        ),
        ("doctor/order-matters", "a down enter end", "flooded 2 cells"),
        ("doctor/must-move", "a down*2 enter end", "This map exposes the mistake"),
        ("mouse/dry-bank", "a down enter end", "a cell that she never reached"),
        ("mouse/arrive-with-0", "a down*2 enter right*2", "The faulty test lets her eat"),
    ],
)
async def test_a_mistake_runs_and_is_labelled(name, keys, words):
    async with lecturing(MAPS / f"{name}.txt") as me:
        assert words in await me.press(keys) and "WRONG" in me.text()
        assert sum(code.faulty for code in me.app.base.frame.scenes[0].code) == 1
