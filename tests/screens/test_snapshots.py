"""Whole screens as text. After a change that is meant, renew them with GRIDVIZ_SNAPSHOTS=renew."""

import os
from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import MAPS

SNAPSHOTS = Path(__file__).parent / "snapshots"
SCREENS = {
    "breadth-first": ("maze/rooms.txt", "]*12 right*2"),
    "depth-first-at-the-end": ("maze/rooms.txt", "a down enter end"),
    "dijkstra": ("maze/swamp.txt", "right*30"),
    "comparison": ("maze/rooms.txt", "c enter right*30"),
    "doctor-at-the-end": ("doctor/board.txt", "end"),
    "mouse": ("mouse/sample.txt", "right*60"),
}


@pytest.mark.parametrize("name", SCREENS)
async def test_a_screen_is_as_it_was(name, monkeypatch):
    monkeypatch.setattr("tui.playback.recording.LONGEST_BATCH", 60)  # as on a quick machine
    path, keys = SCREENS[name]
    async with lecturing(MAPS / path) as me:
        await me.press(keys)
        shown = "".join(f"{row.rstrip()}\n" for row in me.rows())
    snapshot = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("GRIDVIZ_SNAPSHOTS") == "renew":
        snapshot.write_text(shown, encoding="utf-8")
    assert shown == snapshot.read_text(encoding="utf-8")
