"""Random keys, clicks and resizes. GRIDVIZ_MONKEY=5000 makes each run that long."""

import os
import shutil
from random import Random

import pytest
from textual import events

from tests.lecturer import lecturing
from tests.samples import FROZEN, MAPS, repeats, spelled_out, write
from tui.app import Gridviz
from tui.paint.grid import paint
from tui.playback.jobs import finish
from tui.problems.problem import start_run
from tui.screens.problem import ProblemScreen
from tui.workspace.frames import frame_of
from tui.workspace.open_case import Original

ACTS = int(os.environ.get("GRIDVIZ_MONKEY", repeats(120)))
SESSION = 400  # acts, after which the app is killed and started again

KEYS = [
    *"abcdefghijklmnprstuvwxyzAMNRTUZ0123456789+-=/[]{}.:?!",
    *("up", "down", "left", "pageup", "home", "end", "space", "tab", "backspace", "f5"),
    *("shift+up", "shift+right", "ctrl+s", "ctrl+z", "ctrl+y", "ctrl+p"),
    *["right", "pagedown", "escape", "enter"] * 6,
    *"eipcamM" * 3,
]
# What single keys would seldom come to.
HABITS = [
    "a down down enter",
    "a down down down t h x enter",
    "a end up enter",
    "c t h w 2 enter enter",
    "c down enter p",
    "e right down space escape",
    "m n o t e enter",
    "M x s l i d e ctrl+s",
    "M down g y p ] enter",
    "M s enter",
    "h left end enter down enter",
    "h home enter",
    "h left end up*3 right enter",
    "w down enter",
    "R right enter",
    "k z z",
    "A enter",
    "A down down enter",
]
MICE = [events.MouseDown] * 2 + [events.MouseMove, events.MouseUp, events.MouseScrollDown]
STARTS = [
    "cat/sample.txt",
    "doctor/board.txt",
    "mouse/sample.txt",
    "maze/swamp.txt",
    "maze/caves.txt",
    "rooms/house.txt",
    "spread/sealed.txt",
    "paths/town.txt",
    "knight/walls.txt",
    "ski/board.txt",
    "keys/two-keys.txt",
    "dig/vault.txt",
    "triangle/debts.txt",
    "doctor/lesson.toml",
    "a lesson of version 2",
    "home",
    "a program",
    "recovery",
]


async def act(me, random):
    luck, (width, height) = random.random(), me.app.size
    if luck < 0.02:
        any_size = random.randint(1, 100), random.randint(1, 30)
        await me.pilot.resize_terminal(*random.choice([(80, 24), (160, 45), any_size]))
    elif luck < 0.12:
        await me.mouse(random.choice(MICE), random.randrange(width), random.randrange(height))
    elif luck < 0.15:
        for key in f"escape {random.choice(HABITS)}".split():
            await me.send(key)
    else:
        await me.send("o" if luck < 0.155 else random.choice(KEYS))


def assert_equals_a_replay(file):
    case = file.case
    finish(case.timeline.reach(1))  # until then, a program is only being waited for
    puzzles = (
        case.puzzle,
        case.edits.unedited if case.view.compared_with is Original.MAP else case.puzzle,
    )
    steps, scenes = case.timeline.steps_at(case.step), frame_of(file, case.step).scenes
    for run, puzzle, step, scene in zip(case.runs, puzzles, steps, scenes, strict=False):
        fresh = start_run(case.problem, puzzle, run.algorithm)
        finish(fresh.timeline.reach(1))
        replayed = fresh.scene(finish(fresh.timeline.reach(step)), case.view.stride)
        replayed = replayed._replace(picture=replayed.picture.showing(scene.picture.number))
        assert spelled_out(scene) == spelled_out(replayed)


def assert_equals_a_fresh_drawing(screen):
    grid, picture = screen.stage.grids[0], screen.frame.scenes[0].picture
    if grid.view:
        drawn = grid.painter.paint(picture, grid.view, grid.appearance)
        assert drawn == paint(picture, grid.view, grid.appearance)


async def wander(me, random, acts):
    """It gives the number of scenes that it has checked."""
    compared = 0
    for _ in range(acts):
        await act(me, random)
        screen = me.app.base
        if isinstance(screen, ProblemScreen) and me.case.step < 20_000 and random.random() < 0.3:
            assert_equals_a_replay(screen.player.file)
            assert_equals_a_fresh_drawing(screen)
            compared += 1
    assert me.app.is_running
    return compared


@pytest.mark.parametrize("start", STARTS)
async def test_no_crash_and_every_scene_equals_a_fresh_replay(start, monkeypatch):
    monkeypatch.setattr(Gridviz, "_quit", lambda app: None)  # a click may land on the footer's quit
    random, compared = Random(f"{start} {ACTS}"), 0
    path = MAPS / start if "/" in start else None
    if start == "a lesson of version 2":
        path = shutil.copy(FROZEN / "lesson-2.toml", ".")  # the monkey may save over it
    if start == "recovery":
        async with lecturing(write("S 1 9/1 # 1/1 1 G"), killed=True) as me:
            await me.press("e right space escape m enter")
    acts = max(ACTS, 120) if start == "home" else ACTS  # it must first find its way to a map
    for done in range(0, acts, SESSION):
        async with lecturing(path, killed=True) as me:
            if done or start == "recovery":
                await me.press(random.choice(["enter", "enter", "escape"]) if done else "enter")
            if start == "a program":
                await me.press("h left end enter down enter")
            compared += await wander(me, random, min(SESSION, acts - done))
    assert compared
