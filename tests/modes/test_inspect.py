"""Asking a cell why."""

import pytest

from tests.lecturer import lecturing
from tests.samples import (
    MAPS,
)


@pytest.mark.parametrize(
    ("name", "cell", "words", "step"),
    [
        ("cat/sample", (1, 2), "3 seconds from Dudu: it was reached from (0,2)", 19),
        ("doctor/sample", (0, 0), "3←WEST by 1 to (0,0)", 13),
        ("mouse/board", (1, 1), "The best energy at (1,1) is 8", 5),
        ("maze/shortcut", (1, 1), "0 + 4 = 4", 6),
    ],
)
async def test_a_click_says_why_and_enter_goes_there(name, cell, words, step):
    async with lecturing(MAPS / f"{name}.txt") as me:
        await me.press("end")
        assert words in await me.click(cell)
        await me.press("enter")
        assert me.step == step


async def test_inspecting_by_keyboard_says_why_not():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        assert "(0,1) is not reached yet" in await me.press("i right")
        assert "(1,1) is a wall" in await me.press("down")
        await me.press("pagedown escape right")
        assert me.step == 2
