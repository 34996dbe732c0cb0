"""The home screen."""

from tests.lecturer import lecturing


async def test_a_new_map_from_the_home_screen():
    async with lecturing() as me:
        assert "What if?" in await me.press("right up enter")
        assert me.case.puzzle.rows[0] == "D*******"


async def test_a_clicker_goes_through_every_problem_and_a_click_opens():
    async with lecturing() as me:
        assert "Maze: choose a map" in await me.press("pageup")
        assert "Find the cat: choose a map" in await me.press("pagedown")
        assert "Mouse: choose a map" in await me.click_on("Cici must")
        assert "famine.txt" in await me.click_on("famine") and me.step == 0
