"""A search's settings, live in the app."""

from tests.lecturer import lecturing
from tests.samples import MAPS, write

SWAMP = MAPS / "maze/swamp.txt"


async def test_the_order_is_typed_and_named_in_the_title():
    async with lecturing(write("S./.G")) as me:
        await me.press("a o")
        assert "expected each of U, D, L and R once" in await me.type("rdl")
        await me.type("u")
        assert "breadth-first (RDLU)" in await me.press("enter")
        assert "looking right, down, left, up" in me.text()
        assert "Right of (0,0) is (0,1)" in await me.press("right*3")
        assert "(RDLU)" not in await me.press("backspace")


async def test_a_setting_that_the_search_cannot_use_is_refused():
    async with lecturing(SWAMP) as me:
        assert "weight: not a setting of Dijkstra" in await me.press("a w")
        assert "Only diagonal moves can cut corners" in await me.press("x")


async def test_one_search_beside_itself_under_another_setting():
    async with lecturing(SWAMP) as me:
        await me.press("a down enter")
        assert "Change a setting first" in await me.press("c up enter")
        shown = await me.press("down w 9 enter enter end")
        assert "On the left, A*: cost 9" in shown and "A* (weight 9): cost" in shown


async def test_a_new_setting_at_the_end_shows_the_new_end_and_is_resumed():
    async with lecturing(SWAMP) as me:
        assert "Overestimating" in await me.press("a down enter end a h t w 9 enter enter")
    async with lecturing() as me:
        assert "A* (ties oldest, h octile, weight 9)" in await me.press("enter")


async def test_the_slow_mistakes_show_their_waste():
    async with lecturing(MAPS / "maze/courtyard.txt") as me:
        assert "holds 4 entries, for 3 cells" in await me.press("a down*8 enter ] ]")
        assert "This map exposes it" in await me.press("end")
        shown = await me.press("a down enter a end enter end")
        assert "locked-in.txt" in shown and "Stopped at the budget of 100,000 steps" in shown
