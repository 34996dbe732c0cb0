"""The command palette."""

import pytest

from tests.lecturer import lecturing
from tests.samples import CAT, some_of
from tui.problems.problem import PROBLEMS


async def test_the_palette_goes_to_a_step_or_a_phase():
    async with lecturing(CAT) as me:
        await me.press("ctrl+p")
        await me.type("12")
        assert me.step == 12
        await me.press("ctrl+p")
        await me.type("wave 0")
        assert me.step == 6
        await me.press("ctrl+p")
        assert "has no wave 77" in await me.type("wave 77") and me.step == 6


async def test_it_is_fuzzy_and_translated():
    async with lecturing(CAT) as me:
        await me.press("ctrl+p")
        await me.type("nxt case")
        assert "case 2 of 2" in me.text()
        await me.press("l ctrl+p")
        await me.type("结尾")
        assert "晚了 3 秒" in me.text()
        await me.press("ctrl+p")
        before = await me.type("wave 0")
        assert "第 6 步" in before
        await me.press("ctrl+p z z z q")
        await me.until("没有匹配的命令")
        assert await me.press("escape") == before


@pytest.mark.parametrize("opener", ["ctrl+p", "o"])
async def test_the_page_keys_work_in_a_list_that_has_no_room(opener):
    async with lecturing(CAT) as me:
        await me.pilot.resize_terminal(3, 3)
        await me.press(f"{opener} c down pagedown pageup escape")
        await me.pilot.resize_terminal(80, 24)
        assert "sample.txt" in await me.press("right") and me.step == 1


@pytest.mark.parametrize("typed", ["c", "z z z q"])
async def test_it_survives_a_window_with_no_room_for_a_letter(typed):
    async with lecturing(CAT) as me:
        await me.press(f"ctrl+p {typed}")
        for width in range(1, 9):
            await me.pilot.resize_terminal(width, 30)
            await me.look()
        await me.pilot.resize_terminal(80, 24)
        assert "sample.txt" in await me.press("escape right") and me.step == 1


@pytest.mark.parametrize(
    ("keys", "typed", "problem"),
    [
        ("", "new", "cat"),
        ("", "random", "cat"),
        ("", "maze", "maze"),
        ("h", "corridors", "maze"),
        ("l", "随机", "cat"),
        ("l h", "迷宫", "maze"),
    ],
)
async def test_it_finds_a_new_random_map(keys, typed, problem):
    async with lecturing(CAT) as me:
        await me.press(f"{keys} ctrl+p")
        assert f"new-{problem}" in await me.type(typed)


async def test_a_new_map_of_any_problem_leaves_unsaved_work_open():
    async with lecturing(CAT) as me:
        await me.press("e right space escape")
        edited = me.case.puzzle
        for problem in some_of(PROBLEMS):
            await me.press("ctrl+p")
            assert "unsaved work is still open" in await me.type(f"({problem})")
            assert me.case.problem.name == problem
        await me.press(f"h down*{len(some_of(PROBLEMS))} enter")
        assert me.case.puzzle is edited
