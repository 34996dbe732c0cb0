"""Contrast and colour blindness."""

import math
from itertools import combinations

import pytest

from tui import THEMES
from tui.paint.appearance import appearance_for
from tui.paint.ascii import ASCII
from tui.paint.scene import Role, Tone
from tui.paint.tiles import Tile, draw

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
    appearance = appearance_for(theme, depth)
    for ink in [
        *(appearance.inks[tone] for tone in (*Tone, *Role)),
        *(appearance.fill(role, shaded=True) for role in Role),
    ]:
        dim, bright = sorted(
            times([(0.2126, 0.7152, 0.0722)], linear(colour))[0] for colour in ink[:2]
        )
        assert (bright + 0.05) / (dim + 0.05) >= 4.5, ink


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("eye", EYES)
def test_colour_blind_viewers_can_tell_the_roles_apart(theme, eye):
    seen = {
        role: lab(times(EYES[eye], linear(appearance_for(theme).palette.roles[role])))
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
    tiles = (draw(Tile(role), *size, 1, appearance_for("dark", "none")) for role in roles)
    texts = {"".join(text for row in tile for text, _ in row).translate(ASCII) for tile in tiles}
    assert len(texts) == len(roles) and all(
        text.isascii() and len(text) == size[0] * size[1] for text in texts
    )
