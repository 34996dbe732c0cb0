"""The app, opened as `gridviz run` and `gridviz judge --show` open it."""

from contextlib import asynccontextmanager

from tests.lecturer import Lecturer
from tui.app import Gridviz
from tui.workspace.workspace import Workspace


@asynccontextmanager
async def on_screen(file):
    app = Gridviz(Workspace(), file)
    async with app.run_test(size=(80, 24)) as pilot:
        yield Lecturer(pilot)
    app.keeper.discard()
