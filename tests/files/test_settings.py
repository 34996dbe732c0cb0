"""What is remembered between runs."""

import json
import shutil
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.lecturer import lecturing
from tests.samples import (
    FROZEN,
    MAPS,
)
from tui.files.settings import Settings
from tui.lessons.opening import resume_at
from tui.playback.jobs import finish
from tui.playback.positions import describe
from tui.workspace.workspace import Workspace


async def test_theme_language_and_speed_are_remembered():
    async with lecturing(MAPS / "mouse/sample.txt") as me:
        assert "动态规划" in await me.press("right*9 t + l")
        assert {cell_len(row) for row in me.rows()} == {80}
    settings = Settings()
    assert (settings.theme, settings.language, settings.speed) == ("light", "zh", 8)
    assert json.loads(Path(settings.path).read_text())["version"] == 1


def test_the_frozen_settings_still_open():
    Path(".config").mkdir()
    shutil.copy(FROZEN / "settings-1.json", ".config/settings.json")
    shutil.copy(FROZEN / "cat.txt", ".")
    workspace = Workspace()
    settings, file = workspace.settings, resume_at(workspace, workspace.settings.resume)
    assert (settings.theme, settings.language, settings.speed, settings.recent) == (
        "light",
        "zh",
        8,
        ["cat.txt"],
    )
    view = file.case.view
    assert (file.index, view.compared_with.name, view.stride) == (1, "dfs", "middle")
    assert describe(file.case.timeline, finish(file.find_step())) == "wave 1"


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        "[]",
        "\0\0",
        '{"version": 9, "theme": 3}',
        '{"speed": [], "recent": [1], "resume": {"path": 1}}',
        None,
    ],
)
async def test_damaged_settings_never_stop_the_app(stored):
    if stored is None:
        Path(".config").write_text("a file, where the folder should be")
    else:
        Path(".config").mkdir()
        Path(".config/settings.json").write_text(stored)
    async with lecturing() as me:
        assert "8/s" in await me.press("enter t +")
    assert "9" not in (stored or "") or Path(".config/settings.json").read_text() == stored
