"""Random keys, clicks and resizes. GRIDVIZ_MONKEY=5000 makes each run that long."""

import os
from random import Random

import pytest
from textual import events

from tests.lecturer import lecturing
from tests.samples import MAPS, spelled_out
from tui import keys
from tui.model.frame import frame_of
from tui.model.timeline import finish
from tui.screens.problem import ProblemScreen

ACTS = int(os.environ.get("GRIDVIZ_MONKEY", "250"))
KEYS = [
    *(key for key in keys.ALL_KEYS if key not in ("q", "ctrl+c", "o")),
    *["right", "pagedown", "escape", "enter"] * 6,
    *"eipca" * 3,
]
STARTS = [
    "cat/sample.txt",
    "doctor/board.txt",
    "mouse/sample.txt",
    "maze/swamp.txt",
    "maze/caves.txt",
    "doctor/lesson.toml",
    None,
]


@pytest.mark.parametrize("start", STARTS)
async def test_no_crash_and_every_scene_equals_a_fresh_replay(start):
    random, compared = Random(f"{start} {ACTS}"), 0
    async with lecturing(start and MAPS / start) as me:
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
            if isinstance(screen, ProblemScreen) and screen.step < 20_000 and luck > 0.7:
                place, step = screen.place, screen.step
                shown = frame_of(place, step).scenes
                for run, at, scene in zip(
                    place.runs, place.timeline.steps_at(step), shown, strict=True
                ):
                    fresh = place.subject.run(run.puzzle, run.algorithm)
                    replayed = fresh.scene(finish(fresh.reach(at)), place.stride)
                    assert spelled_out(scene) == spelled_out(replayed)
                    compared += 1
        assert me.app.is_running and compared
