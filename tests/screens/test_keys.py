"""The footer, the help, and the page of the judge's output."""

from textual import events

from tests.lecturer import lecturing
from tests.samples import CAT, MAPS, write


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
        assert "Judge's output .. *. *." in await me.press("j") and "*X" not in me.text()
        assert "*. *X" in await me.press("end")
        assert await me.press("escape") == before


async def test_keys_still_work_after_the_window_loses_the_focus():
    async with lecturing(CAT) as me:
        me.app.post_message(events.AppBlur())
        assert "is not reached yet" in await me.press("i right")
