"""Making a lesson, and giving one."""

from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import CAT, MAPS, SHORT_LESSON, write
from tui.lessons.reading import read_lesson

TWELVE_BY_TWENTY = "/".join(["S" + "." * 19, *["." * 20] * 10, "#" + "." * 18 + "G"])


async def test_marking_arranging_saving_and_giving():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        for keys, note in (
            ("] ] m", "[red]late"),
            ("home right*6 m", "early"),
            ("e + escape end m", "spare"),
            ("m", ""),
        ):
            await me.press(keys)
            await me.type(note)
        await me.press("M d d u up [ e")
        await me.type("!")
        assert "Saved as lesson.toml" in await me.press("s enter")
    stops = read_lesson("lesson.toml").stops
    assert [(s.at, s.note[""], s.puzzle.hp) for s in stops] == [
        ("wave 0", "early!", 10),
        ("wave 1", "[red]late", 10),
        ("the end", "spare", 11),
    ]
    async with lecturing("lesson.toml") as me:
        assert "early!" in me.text() and me.step == 6
        assert "stop 1/3" in await me.press("pagedown*9")
        assert "[red]late" in await me.press("pagedown") and me.step == 16
        before = await me.press("pageup pageup")
        assert me.step == 14
        assert "off script" in await me.press("e - end")
        await me.press("backspace")
        assert (await me.press("escape")).replace("*", "") == before


async def test_a_stop_keeps_both_sides_of_an_edit_and_its_mode():
    async with lecturing(MAPS / "maze/swamp.txt") as me:
        await me.press("e / escape c enter p m enter ctrl+p")
        await me.type("stops as a lesson")
        await me.press("enter")
    (stop,) = read_lesson("lesson.toml").stops
    assert (stop.puzzle.diagonal, stop.original.diagonal, stop.predict) == (True, False, True)


async def test_backspace_returns_from_another_map_to_the_lessons_place():
    async with lecturing(SHORT_LESSON) as me:
        before = await me.press("n n pagedown")
        await me.press("o")
        assert "off script" in await me.type("swamp")
        assert await me.press("right e right space backspace") == before
        assert "stop 3 of" in await me.press("o s w a m p enter h")


@pytest.mark.parametrize("detour", ["e right space escape", "p", "o s e a l e d enter"])
async def test_a_clicker_alone_returns_from_the_end_of_a_detour(detour):
    async with lecturing(SHORT_LESSON) as me:
        before = await me.press("pagedown*6")  # where a question is due, so that p stays here
        assert "to the lesson" in await me.press(f"{detour} end")
        assert await me.press("pagedown") == before


async def test_a_comparison_of_a_class_sized_map_is_no_thumbnail():
    async with lecturing(write(TWELVE_BY_TWENTY)) as me:
        await me.press("c enter end m")
        await me.type("A note")
        await me.press("M enter")
        for grid in me.app.base.stage.grids:
            assert (grid.dot, grid.view.rows, grid.view.columns) == (None, 12, 20)


async def test_a_short_note_leaves_the_grid_its_row_and_column_numbers():
    async with lecturing(write(TWELVE_BY_TWENTY)) as me:
        await me.press("m")
        await me.type("A note")
        assert "A note 0 1 2 3 4 5" in await me.press("M enter")


async def test_a_heading_of_many_settings_is_whole():
    async with lecturing(MAPS / "maze/swamp.txt") as me:
        await me.press("e / escape a down t h x w 2 enter o R D L U enter enter p m enter M enter")
        heading = "A* (w 2, Euclidean, oldest, RDLU, corners)"
        assert heading in me.rows()[0] and "…" not in me.rows()[0]
        await me.press("p c down*3 o U D L R enter t x enter")
        assert "corners)" in me.rows()[2] and "…" not in me.text()


async def test_the_grid_stays_put_between_a_short_note_and_a_long_one():
    Path("l.toml").write_text(
        f"version = 1\n[[stop]]\npath = '{CAT}'\nnote = 'Short'\n[[stop]]\nnote = '{'long ' * 20}'"
    )
    async with lecturing("l.toml") as me:
        before = me.rows()[3:]
        assert "long long" in await me.press("n") and me.rows()[3:] == before
