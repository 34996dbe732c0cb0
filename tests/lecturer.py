"""Someone at the keyboard, for tests that drive the app through Textual's pilot."""

import asyncio
import re
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

from tui.app import Gridviz
from tui.dialogs.slides import SlideView
from tui.dialogs.stops import StopList
from tui.files.scripts import load_search
from tui.lessons.opening import open_path
from tui.modes.code import CodeMode
from tui.screens.problem import ProblemScreen
from tui.widgets.typeahead import drain
from tui.workspace.open_case import View
from tui.workspace.workspace import Workspace

MOST_FRAMES = 6  # more than any key causes; during play there is no end to them


def is_frame_due(screen):
    needs = screen._layout_required, screen._repaint_required, screen._scroll_required
    return any([*needs, screen._dirty_widgets, screen._callbacks])


def is_filling_in(worker):
    return isinstance(worker.node, SlideView | StopList | CodeMode) and not worker.is_finished


class Lecturer:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, keys, all_at_once=False):
        """Keys by name, such as `right*3 ] end`. It returns when the screen has caught up."""
        for word in keys.split():
            key, times = re.fullmatch(r"(.+?)(?:\*(\d+))?", word).groups()
            for _ in range(int(times or 1)):
                self.post_key(key)
                if not all_at_once:
                    await self.caught_up()
        return await self.look()

    def post_key(self, key):
        character = key if len(key) == 1 else " " if key == "space" else None
        name = _character_to_key(key) if len(key) == 1 else key
        self.app.post_message(events.Key(name, character))

    async def handled(self):
        await drain(self.app)
        await asyncio.wait_for(self.app.input_handled(), 30)
        assert self.app._exception is None

    async def send(self, key):
        self.post_key(key)
        await self.handled()

    async def type(self, text):
        for character in text:
            await self.send(character)
        return await self.press("enter")

    async def caught_up(self):
        for _ in range(30_000):
            await self.handled()
            base = self.app.base
            if not (isinstance(base, ProblemScreen) and (base._draw_pending or base.player.busy)):
                break
            await asyncio.sleep(0.002)

    async def look(self):
        """The screen, once it is whole. Play and a watched program may go on."""
        await self.caught_up()
        await self.drawn()
        await self.caught_up()  # a new layout has the stage drawn again
        async with asyncio.timeout(60):
            while any(map(is_filling_in, self.app.workers)):
                await asyncio.sleep(0.002)
        await self.drawn()
        return self.text()

    async def drawn(self):
        """It draws each frame as soon as it is due, where Textual would wait for its clock."""
        for _ in range(MOST_FRAMES):
            await self._messages_handled()
            if not is_frame_due(self.app.screen):
                break
            self.app.screen._on_timer_update()
        else:
            await self._messages_handled()

    async def _messages_handled(self):
        """A message may be on its way for a turn or two of the event loop, and in no queue."""
        quiet_turns = 0
        while quiet_turns < 3:
            await asyncio.sleep(0)
            await self.app.animator.wait_for_idle()
            nodes = self.app, *self.app._registry
            is_busy = self.app._batch_count or any(node.message_queue_size for node in nodes)
            quiet_turns = 0 if is_busy else quiet_turns + 1

    async def until(self, words):
        for _ in range(1500):
            if words in await self.look():
                return self.text()
            await asyncio.sleep(0.02)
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
    def case(self):
        return self.app.base.player.case

    def spot(self, cell):
        grid = self.app.base.stage.grids[0]
        view, scale = grid.view, grid.view.scale
        x = grid.region.x + view.x + (cell[1] - view.left) * scale.width + scale.width // 2
        return x, grid.region.y + view.y + (cell[0] - view.top) * scale.height + scale.height // 2

    async def mouse(self, kind, x, y):
        self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.handled()

    async def drag(self, *spots):
        await self.mouse(events.MouseDown, *spots[0])
        for spot in spots[1:]:
            await self.mouse(events.MouseMove, *spot)
        await self.mouse(events.MouseUp, *spots[-1])
        return await self.look()

    async def click(self, *cells):
        return await self.drag(*map(self.spot, cells))

    async def click_on(self, words):
        y, row = next((y, row) for y, row in enumerate(self.rows()) if words in row)
        return await self.drag((cell_len(row[: row.index(words)]), y))


@asynccontextmanager
async def lecturing(path=None, size=(80, 24), algorithm=None, killed=False):
    """If it is `killed` at the end, it leaves its unsaved work to be recovered."""
    workspace = Workspace()
    opened = open_path(workspace, str(path)) if path else None
    if algorithm:
        workspace.set_own_search(load_search(algorithm))
        opened.case.set_view(View(workspace.own_search))
    async with Gridviz(workspace, opened).run_test(size=size) as pilot:
        lecturer = Lecturer(pilot)
        await lecturer.look()
        yield lecturer
    if killed:
        lecturer.app.keeper.keep_now()
        lecturer.app.keeper._file.release()
    else:
        lecturer.app.keeper.discard()
    workspace.remember()
