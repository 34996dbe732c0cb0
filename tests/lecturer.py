"""Someone at the keyboard, for tests that drive the app through Textual's pilot."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from tui.app import Gridviz
from tui.model.desk import Desk


class Lecturer:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, keys):
        """Keys by name, such as `right*3 ] end`. It returns when the screen has caught up."""
        for word in keys.split():
            key, times = re.fullmatch(r"(.+?)(?:\*(\d+))?", word).groups()
            for _ in range(int(times or 1)):
                await self.send(key)
        return await self.look()

    async def send(self, key):
        character = key if len(key) == 1 else " " if key == "space" else None
        self.app.post_message(
            events.Key(_character_to_key(key) if len(key) == 1 else key, character)
        )
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def type(self, text):
        for character in text:
            await self.send(character)
        return await self.press("enter")

    async def look(self):
        for _ in range(3000):
            await self.pilot.pause(0)
            await self.pilot.pause(0)
            base = self.app.base
            if not (
                getattr(base, "_draw_pending", False) or (hasattr(base, "work") and base.work.busy)
            ):
                break
            await asyncio.sleep(0.01)
        await self.pilot.pause(0.02)
        return self.text()

    async def until(self, words):
        for _ in range(1500):
            if words in await self.look():
                return self.text()
        raise AssertionError(f"no {words!r} on:\n{self.text()}")

    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    def text(self):
        """The screen, with runs of spaces closed up so that a wrapped sentence is found whole."""
        return " ".join(" ".join(self.rows()).replace("│", " ").split())

    @property
    def step(self):
        return int(re.search(r"step (\d+)", self.rows()[-2])[1])

    @property
    def place(self):
        return self.app.base.place

    def spot(self, cell):
        grid = self.app.base.grids[0]
        view, scale = grid.view, grid.view.scale
        x = grid.region.x + view.x + (cell[1] - view.left) * scale.width + scale.width // 2
        return x, grid.region.y + view.y + (cell[0] - view.top) * scale.height

    async def mouse(self, kind, x, y):
        self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def drag(self, *spots):
        await self.mouse(events.MouseDown, *spots[0])
        for spot in spots[1:]:
            await self.mouse(events.MouseMove, *spot)
        await self.mouse(events.MouseUp, *spots[-1])
        return await self.look()

    async def click(self, *cells):
        return await self.drag(*map(self.spot, cells))


@asynccontextmanager
async def lecturing(path=None, size=(80, 24), **options):
    desk = Desk()
    app = Gridviz(desk, desk.open(str(path)) if path else None, **options)
    async with app.run_test(size=size) as pilot:
        lecturer = Lecturer(pilot)
        await lecturer.look()
        yield lecturer
    desk.remember()
