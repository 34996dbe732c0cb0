"""The footer, the help, and the page of the judge's output."""

import pytest
from textual import events

from tests.lecturer import lecturing
from tests.samples import CAT, MAPS, some_of, write
from tui.problems.problem import PROBLEMS


async def test_the_footer_can_be_clicked_and_follows_the_mode_and_the_language():
    async with lecturing(CAT) as me:
        await me.click_on("→ step")
        assert me.step == 1
        await me.press("e")
        assert me.rows()[-1].split()[:4] == ["Space", "wall", "s", "start"]
        await me.press("escape l")
        assert "→ 前进" in me.rows()[-1]
        await me.pilot.resize_terminal(40, 14)
        await me.look()
        assert "? 帮助" in me.rows()[-1]


async def test_the_help_has_this_problems_keys_and_a_clicker_gets_through_it():
    async with lecturing(MAPS / "doctor/sample.txt") as me:
        before = await me.press("e")
        assert "d Insert, change or delete directions" in await me.press("?")
        assert "Quit" in await me.press("end")
        pages = [await me.press("home")]
        while pages[-1] != before:
            pages.append(await me.press("pagedown"))
        assert 3 < len(pages) < 9 and not any("HP" in page for page in pages)


async def test_j_shows_the_whole_output_once_there_is_one():
    async with lecturing(write("40 2/*./" + "../" * 38 + ".X/1/SOUTH")) as me:
        assert "The output comes when the run is over" in await me.press("j")
        before = await me.press("end")
        assert "Contest output .. *. *." in await me.press("j") and "*X" not in me.text()
        assert "*. *X" in await me.press("end")
        assert await me.press("escape") == before


async def test_keys_still_work_after_the_window_loses_the_focus():
    async with lecturing(CAT) as me:
        me.app.post_message(events.AppBlur())
        assert "is not reached yet" in await me.press("i right")


def footer_keys(me):
    return [each.split()[0] for each in me.rows()[-1].split("  ") if each.strip()]


@pytest.mark.parametrize("problem", some_of(PROBLEMS))
async def test_the_footer_has_the_main_keys_and_the_way_out_of_an_edit(problem):
    async with lecturing(min((MAPS / problem).glob("*.txt"))) as me:
        for _ in "en", "zh":
            assert footer_keys(me)[:7] == ["→", "←", "Space", "a", "c", "e", "p"]
            assert footer_keys(me)[-1] == "?"
            await me.press("e")
            assert "Esc" in footer_keys(me)
            await me.press("escape l")


@pytest.mark.parametrize("language", ["", "l"])
async def test_the_first_page_of_help_has_the_main_keys(language):
    async with lecturing(write("S 1 5/1 # 9/1 1 G")) as me:
        page = await me.press(f"{language} a down enter ?")
        firsts = {word for row in me.rows() for word in row.replace("│", " ").split()[:1]}
        assert {"→", "←", "Space", *"acepioq", "Bksp", "Ctrl+P"} <= firsts
        assert not any(word in page for word in ("stride", "phase", "阶段", "Read as", "读取为"))
        assert ("读取为" if language else "Read as") in await me.press("end")
