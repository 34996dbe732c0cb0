"""Breakpoints on cells."""

from tests.lecturer import lecturing
from tests.samples import (
    MAPS,
)


async def test_play_stops_at_a_breakpoint_and_keys_jump_between_hits():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        assert "Breakpoint set on (0,2)" in await me.press("i right right b")
        await me.press("escape +*6 space")
        await me.until("step 16 ")
        assert "playing" not in await me.look()
        assert me.step == 16
        await me.press("}")
        assert me.step == 17
        assert "No breakpoint is hit" in await me.press("}")
        await me.press("end { {")
        assert me.step == 16
