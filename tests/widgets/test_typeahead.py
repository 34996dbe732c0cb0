"""Keys that come all at once do what they would do one by one."""

from pathlib import Path

from tests.lecturer import lecturing
from tests.samples import CAT, lines, write


async def test_a_quick_save_saves_the_real_file():
    path = Path(write("1/1 2 5/DM"))
    async with lecturing(path) as me:
        assert "HP 7" in await me.press("e + escape ctrl+s enter y e +", all_at_once=True)
    assert path.read_text() == lines("1/1 2 6/DM") and not Path("y").exists()


async def test_through_the_palette_the_picker_and_the_home_screen():
    write("S./.G", "mine.txt")
    async with lecturing(CAT) as me:
        await me.press("ctrl+p 1 2 enter right a down enter right right", all_at_once=True)
        assert "depth-first" in me.text() and me.step == 2
        await me.press("o m i n e enter right . right right h enter right", all_at_once=True)
        assert "mine.txt" in me.text() and me.step == 3
