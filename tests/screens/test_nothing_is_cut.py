"""The bundled maps and lessons, in both languages: at 80×24, or thoroughly at three sizes."""

import re
from itertools import product

import pytest

from tests.lecturer import lecturing
from tests.samples import LESSONS, MAPS, THOROUGH, some_of
from tui.lessons.opening import open_path
from tui.modes.mode import Present
from tui.paint.text import width_of
from tui.screens.problem import ProblemScreen
from tui.widgets.canvas import TextCanvas
from tui.words import set_language

EVERY_WINDOW = list(product([(80, 24), (100, 30), (160, 45)], ["en", "zh"]))
WINDOWS = EVERY_WINDOW if THOROUGH else EVERY_WINDOW[:2]
NUMBER = r"\d+(?:\.\d+)?"


def assert_whole(me):
    screen = "\n".join(me.rows())
    assert "…" not in screen, screen
    for canvas in me.app.base.query(TextCanvas):
        width, height = canvas.size
        if canvas.region and width and height:
            lines = canvas.lines(width, height)
            assert not any(lines[height:]), screen
            assert all(width_of(line) <= width for line in lines), screen
    if isinstance(base := me.app.base, ProblemScreen):
        for grid, scene in zip(base.stage.grids, base.frame.scenes, strict=False):
            assert_numbers_are_values(grid, scene.picture, screen)


def assert_numbers_are_values(grid, picture, screen):
    """Where a cell shows digits, they are its whole value, or that rounded."""
    view, scale = grid.view, grid.view.scale
    lines = grid.render_lines(grid.size.region)
    for row in range(0 if scale.dot or view.maps else view.rows):
        text = lines[view.y + row * scale.height + scale.height // 2].text
        for column in range(view.columns):
            left = view.x + column * scale.width
            if shown := re.findall(NUMBER, text[left : left + scale.width]):
                value = picture.value((view.top + row, view.left + column)).lstrip("+-=×▲")
                assert shown in ([value], [f"{float(value):.1f}"], [f"{float(value):.0f}"]), screen


async def present(me, path):
    opened = open_path(me.app.workspace, str(path))
    me.app.post_message(Present(opened))
    await me.look()
    return opened


@pytest.mark.parametrize(("size", "language"), WINDOWS, ids=str)
async def test_in_the_maps(size, language):
    set_language(language)
    async with lecturing(size=size) as me:
        for path in some_of(sorted(MAPS.glob("*/*.txt"))):
            await present(me, path)
            assert_whole(me)
            for keys in "] ] right*2", "end":
                await me.press(keys, all_at_once=True)
                assert_whole(me)


@pytest.mark.parametrize(("size", "language"), WINDOWS, ids=str)
async def test_in_the_lessons(size, language):
    set_language(language)
    async with lecturing(size=size) as me:
        for path in some_of(LESSONS):
            for _ in (await present(me, path)).lesson.stops:
                assert_whole(me)
                await me.press("n")


async def test_the_river_of_the_long_march_has_every_number():
    async with lecturing(MAPS / "mouse/long-march.txt") as me:
        await me.press("end")
        river = me.app.base.frame.scenes[0].panels[-1]
        side = me.app.base.query_one("Side").region
        shown = " ".join(row[side.x :] for row in me.rows()[side.y : side.bottom]).split()
        items = [item[0].text for item in river.items]
        assert len(items) == 28 and shown[-28:] == items
