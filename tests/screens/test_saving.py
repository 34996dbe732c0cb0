"""Saving a map, and reading it again."""

import errno
import os
from pathlib import Path

from tests.lecturer import lecturing
from tests.samples import (
    MAPS,
    lines,
    write,
)
from tui.files.documents import load

TWO_CASES = "2/3 3 10/D**/*#*/#M*/1 2 2/DM"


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
        assert load("map.txt").cases == (me.case.puzzle,)


async def test_reading_again():
    async with lecturing(write(TWO_CASES)) as me:
        before = await me.press("]")
        write("2/3 3 10/D**")
        assert "map.txt:4:1" in await me.press("r")
        assert await me.press("escape") == before
        write(TWO_CASES.replace("10", "77"))
        assert "HP 77" in await me.press("r") and me.step == 6
        assert "drops your unsaved edits" in await me.press("e + r")
