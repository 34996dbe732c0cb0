"""Random keys, clicks and resizes. GRIDVIZ_MONKEY=5000 makes each run that long."""

import os
from random import Random

import pytest
from textual import events

from tests.lecturer import lecturing
from tests.samples import (
    MAPS,
    spelled_out,
)
from tui.playback.jobs import finish
from tui.problems.guest import start_run
from tui.screens.problem import ProblemScreen
from tui.workspace.frames import frame_of
from tui.workspace.open_case import Original

ACTS = int(os.environ.get("GRIDVIZ_MONKEY", "120"))


KEYS = [
    *"abcdefghijklmnprstuvwxyzMNTUZ0123456789+-=/[]{}.:?!",
    *("up", "down", "left", "pageup", "home", "end", "space", "tab", "backspace", "f5"),
    *("shift+up", "shift+right", "ctrl+s", "ctrl+z", "ctrl+y", "ctrl+p"),
    *["right", "pagedown", "escape", "enter"] * 6,
    *"eipcamM" * 3,
]
STARTS = [
    "cat/sample.txt",
    "doctor/board.txt",
    "mouse/sample.txt",
    "maze/swamp.txt",
    "maze/caves.txt",
    "doctor/lesson.toml",
    "../tests/frozen/lesson-2.toml",
    None,
    "a program",
]


def assert_equals_a_replay(file):
    case = file.case
    puzzles = case.puzzle, case.unedited if case.view.compared_with is Original.MAP else case.puzzle
    steps, scenes = case.timeline.steps_at(case.step), frame_of(file, case.step).scenes
    for run, puzzle, step, scene in zip(case.runs, puzzles, steps, scenes, strict=False):
        fresh = start_run(case.problem, puzzle, run.algorithm)
        replayed = fresh.scene(finish(fresh.timeline.reach(step)), case.view.stride)
        replayed = replayed._replace(picture=replayed.picture.showing(scene.picture.number))
        assert spelled_out(scene) == spelled_out(replayed)


@pytest.mark.parametrize("start", STARTS)
async def test_no_crash_and_every_scene_equals_a_fresh_replay(start):
    random, compared = Random(f"{start} {ACTS}"), 0
    async with lecturing(None if start in (None, "a program") else MAPS / start) as me:
        if start == "a program":
            await me.press("end enter")
        for _ in range(ACTS):
            luck, (width, height) = random.random(), me.app.size
            if luck < 0.02:
                await me.pilot.resize_terminal(
                    *random.choice(
                        [(80, 24), (160, 45), (random.randint(1, 100), random.randint(1, 30))]
                    )
                )
            elif luck < 0.12:
                kind = random.choice(
                    [
                        events.MouseDown,
                        events.MouseDown,
                        events.MouseMove,
                        events.MouseUp,
                        events.MouseScrollDown,
                    ]
                )
                await me.mouse(kind, random.randrange(width), random.randrange(height))
            else:
                await me.send("o" if luck < 0.125 else random.choice(KEYS))
            screen = me.app.base
            if isinstance(screen, ProblemScreen) and me.case.step < 20_000 and luck > 0.7:
                assert_equals_a_replay(screen.player.file)
                compared += 1
        assert me.app.is_running and compared
