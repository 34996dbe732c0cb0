"""Themes, languages, settings and small screens."""

import ast
import json
import math
import shutil
from itertools import combinations
from pathlib import Path
from string import Formatter

import pytest
from rich.cells import cell_len

from tests.lecturer import lecturing
from tests.samples import ALL_RUNS, FROZEN, MAPS, ROOT, recorded
from tui import THEMES, keys
from tui.model.desk import Desk
from tui.model.documents import load
from tui.model.scene import Picture, Role, Tone
from tui.model.settings import Settings
from tui.paint.ascii import ASCII
from tui.paint.look import look_for
from tui.paint.pooling import pool
from tui.paint.tiles import Tile, draw
from tui.words import catalogue, set_language

TOPICS = [path.stem for path in (ROOT / "tui/words").glob("[a-z]*.py")]
MAIN_ROLES = [Role.OPEN, Role.WALL, Role.DONE, Role.FRONTIER, Role.CURRENT, Role.ROUTE]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def linear(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def lab(rgb):
    to_xyz = [(0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873)]
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in times(to_xyz, rgb))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["full", "sixteen"])
def test_all_text_has_a_contrast_of_4_5(theme, depth):
    look = look_for(theme, depth)
    for ink in [
        *(look.inks[tone] for tone in (*Tone, *Role)),
        *(look.fill(role, shaded=True) for role in Role),
    ]:
        dim, bright = sorted(
            times([(0.2126, 0.7152, 0.0722)], linear(colour))[0] for colour in ink[:2]
        )
        assert (bright + 0.05) / (dim + 0.05) >= 4.5, ink


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("eye", EYES)
def test_colour_blind_viewers_can_tell_the_roles_apart(theme, eye):
    seen = {
        role: lab(times(EYES[eye], linear(look_for(theme).palette.roles[role])))
        for role in MAIN_ROLES
    }
    for one, other in combinations(MAIN_ROLES, 2):
        assert math.dist(seen[one], seen[other]) >= 15, (one, other)


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (4, 1), (6, 2), (9, 4)])
def test_roles_differ_in_plain_ascii(size):
    roles = [
        *MAIN_ROLES,
        Role.OUTSIDE,
        Role.RIVER,
        Role.RIVER_DONE,
        Role.STARVED,
        Role.UNREACHED,
        Role.OPEN_1,
        Role.OPEN_2,
    ]
    tiles = (draw(Tile(role), *size, 1, look_for("dark", "none")) for role in roles)
    texts = {"".join(text for row in tile for text, _ in row).translate(ASCII) for tile in tiles}
    assert len(texts) == len(roles) and all(
        text.isascii() and len(text) == size[0] * size[1] for text in texts
    )


def test_one_cell_of_route_shows_in_any_overview():
    for rows, columns, dot in (50, 70, (7, 7)), (3, 999, (1, 40)), (999, 2, (33, 1)):
        blank = Picture(rows, columns, bytes([Role.DONE]) * rows * columns, columns)
        for cell in (0, 0), (rows - 1, columns - 1), (rows // 2, columns // 3):
            dots = pool(blank.with_route([cell]), (0, 0, rows, columns), dot)
            found = [
                (y, x)
                for y, row in enumerate(dots)
                for x, role in enumerate(row)
                if role != Role.DONE
            ]
            assert found == [(cell[0] // dot[0], cell[1] // dot[1])]


@pytest.mark.parametrize("topic", TOPICS)
def test_every_entry_is_translated_with_the_same_placeholders(topic):
    for key, (english, chinese) in catalogue(topic).items():
        fields = [
            {name for _, name, _, _ in Formatter().parse(text) if name}
            for text in (english, chinese)
        ]
        assert fields[0] == fields[1], key
        assert not chinese.isascii() or key in ("space", "name_dijkstra", "name_astar"), key
        assert english.translate(ASCII).replace("中文", "").isascii(), key


def test_every_key_that_the_source_names_has_words():
    named = {f"key.{action.name}" for action in keys.ACTIONS}
    for path in [*(ROOT / "tui").rglob("*.py"), *(ROOT / "solvers").rglob("*.py")]:
        for call in (
            node
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.Call) and node.args
        ):
            name, first = ast.unparse(call.func).split(".")[-1], call.args[0]
            for text in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                if isinstance(text, ast.Constant) and name == "say":
                    named.add(text.value)
                elif isinstance(text, ast.Constant) and name in (
                    "ParseError",
                    "error",
                    "word_error",
                ):
                    named.add(f"error.{text.value}")
                elif isinstance(text, ast.Constant) and name == "Note":
                    named.add(
                        f"{'note' if text.value in catalogue('note') else 'thing'}.{text.value}"
                    )
    assert len(named) > 300
    assert [
        key for key in named if key.partition(".")[2] not in catalogue(key.partition(".")[0])
    ] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_words_of_the_bundled_maps_fit_80_columns(language):
    from tui.model.scene import line
    from tui.paint.text import wrap

    set_language(language)
    for problem, algorithm in ALL_RUNS:
        run = recorded(
            problem,
            load(
                str(
                    next((MAPS / problem).glob("s[aw]mp*.txt"))
                    if problem != "maze"
                    else MAPS / "maze/swamp.txt"
                )
            ).cases[0],
            algorithm,
        )
        for scene in map(run.scene, range(run.length + 1)):
            assert len(wrap(line(scene.narration), 78)) <= 3
            assert max(cell_len(code.text) for code in scene.code) <= {
                "doctor": 29,
                "mouse": 31,
            }.get(problem, 32)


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
    desk = Desk()
    settings, lecture = desk.settings, desk.resume(desk.remembered())
    assert (settings.theme, settings.language, settings.speed, settings.recent) == (
        "light",
        "zh",
        8,
        ["cat.txt"],
    )
    assert (lecture.case, lecture.place.rival, lecture.place.stride, lecture.place.resume_at) == (
        1,
        "dfs",
        "middle",
        "wave 1",
    )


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


@pytest.mark.parametrize("size", [(1, 1), (2, 30), (39, 13), (40, 14), (67, 15), (300, 3)])
async def test_nothing_crashes_at_any_size(size):
    async with lecturing(size=size) as me:
        await me.press(
            "enter right*6 z i ? escape o escape c enter e x escape m enter M escape ctrl+p escape"
        )
        await me.pilot.resize_terminal(80, 24)
        await me.look()
        assert me.step == 6
