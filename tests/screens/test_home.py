"""The home screen."""

from tests.lecturer import lecturing


async def test_a_new_map_from_the_home_screen():
    async with lecturing() as me:
        assert "What if?" in await me.press("right down*10 enter")
        assert me.case.puzzle.rows[0] == "D*******"


async def test_a_clicker_goes_through_every_problem_and_a_click_opens():
    async with lecturing() as me:
        assert "Dudu must reach" in me.text() and "Cici must" not in me.text()
        assert "slip.py" in await me.press("pagedown*60")
        assert "Lessons" in await me.press("pageup*60")
        assert "Cici must" in await me.press("right*3")
        assert "famine.txt" in await me.click_on("famine") and me.step == 0


async def test_the_first_choice_is_a_lesson():
    async with lecturing() as me:
        assert "stop 1/" in await me.press("f5")


async def test_a_problems_second_lesson_is_listed_by_its_own_name():
    async with lecturing() as me:
        assert "maze Five searches, one idea" in me.text()
        assert "heuristics What an estimate saves and costs" in me.text()
        assert "estimates the cost left" in await me.press("down*4 enter")
