"""Ground that matters shows under every state, and a number that fits its cell is shown."""

import math
from itertools import combinations, product

import pytest

from tests.paint.test_palettes import lab, linear, on_the_terminal
from tests.samples import ALL_RUNS, cells_of, small_runs, some_of
from tui import THEMES
from tui.export import drawing, pixels
from tui.paint.appearance import ASCII, appearance_for
from tui.paint.bands import chip
from tui.paint.camera import Scale, View
from tui.paint.faces import FILLING_BADGES, face_of
from tui.paint.grid import paint
from tui.paint.paper import PAPER
from tui.paint.routes import RouteLine
from tui.paint.scene import COSTLY, GROUPS, SHADES, Key, Number, Numbering, Picture, Role

DOT_STATES = [*SHADES, *GROUPS, Role.SECOND_DONE, Role.FRONTIER, Role.SECOND_FRONTIER]
STATES = [*DOT_STATES, Role.CURRENT, Role.FAILED, Role.UNREACHED]
TILES = [Scale(*size) for size in [(2, 1), (3, 1), (4, 1), (4, 2), (7, 3), (17, 8)]]
DOT = Scale(dot=(1, 1))
EASY_TO_SEE = 15  # the distance between two colours in CIELAB


def row_of(states, ground, numbers=()):
    count, numberings = len(states), {Number.COST: Numbering("", lambda cell: numbers[cell[1]])}
    picture = Picture(1, count, bytes(states), count, ground=bytes([ground] * count))
    return picture._replace(numberings=numberings) if numbers else picture


def cases(ground, scale):
    """Each state on that ground."""
    for state in DOT_STATES if scale.dot or scale.width == 1 else STATES:
        yield row_of([state], ground)
        yield row_of([state], ground, ["17"])
    if scale.width > 1:
        for badge in *FILLING_BADGES, Role.BREAKPOINT:
            yield row_of([Role.DONE], ground, ["17"]).with_badges([(0, 0)], badge)
    if scale.width > 1 or scale.dot:
        yield row_of([Role.DONE] * 2, ground).with_route(RouteLine([(0, 0), (0, 1)]))


def characters(picture, scale, appearance):
    rows = paint(picture, View(scale, 0, 0, 1, picture.columns, 0, 0, 0), appearance)
    return [(glyph, ink) for row in rows for text, ink in row for glyph in text]


def distance(one, other, depth="full"):
    return math.dist(*(lab(linear(on_the_terminal(each, depth))) for each in (one, other)))


def fills(picture, scale, appearance):
    shown = characters(picture, scale, appearance)
    return [ink.text if glyph == "▀" else ink.fill for glyph, ink in shown]


@pytest.mark.parametrize("theme", some_of(THEMES))
@pytest.mark.parametrize("depth", ["full", "256"])
def test_costly_ground_changes_the_colour_of_every_state(theme, depth):
    appearance = appearance_for(theme, depth)
    for scale, ground in product([DOT, *TILES], COSTLY):
        for pair in zip(cases(Role.OPEN, scale), cases(ground, scale), strict=True):
            colours = zip(*(fills(each, scale, appearance) for each in pair), strict=True)
            most = max(distance(*both, depth) for both in set(colours))
            assert most >= EASY_TO_SEE, (scale, ground, pair[0].role((0, 0)))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["full", "256"])
def test_it_still_tells_its_state_and_its_grade_and_matches_the_legend(theme, depth):
    appearance = appearance_for(theme, depth)

    def colour(state, ground):
        return fills(row_of([state], ground), DOT, appearance)[0]

    for ground in COSTLY:
        for one, other in combinations([ground, Role.DONE, Role.FRONTIER], 2):
            assert distance(colour(one, ground), colour(other, ground), depth) >= EASY_TO_SEE
    for one, other in combinations(COSTLY, 2):
        assert distance(colour(Role.DONE, one), colour(Role.DONE, other), depth) >= 10
    swatch = [appearance.inks[tone].fill for _, tone in chip(Key(Role.OPEN_3, ""), appearance, "")]
    assert swatch == [colour(state, Role.OPEN_3) for state in (Role.OPEN_3, Role.DONE)]


@pytest.mark.parametrize(("depth", "ascii_only"), [("none", True), ("sixteen", False)])
def test_without_its_colours_it_has_a_mark_or_else_another_ink(depth, ascii_only):
    appearance = appearance_for("dark", depth, ascii_only)
    for scale, ground in product([DOT, Scale(), *TILES], COSTLY):
        for pair in zip(cases(Role.OPEN, scale), cases(ground, scale), strict=True):
            cheap, costly = (characters(each, scale, appearance) for each in pair)
            texts = {"".join(g for g, _ in each).translate(ASCII) for each in (cheap, costly)}
            is_crowded = depth == "none" and scale.width == 3 and pair[0].numberings
            behind = {tuple(ink.behind for _, ink in each) for each in (cheap, costly)}
            assert len(texts) == 2 or (is_crowded and len(behind) == 2), (
                scale,
                pair[0].role((0, 0)),
            )


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", [8, 60])
def test_it_shows_in_a_slide_and_in_the_colours_of_an_animation(theme, size):
    palette, side = appearance_for(theme).palette, drawing.RULER + 2 * size
    table, scale = pixels.colour_table(palette), DOT if size < drawing.SMALLEST else TILES[-1]

    def colours(picture):
        shapes = drawing.grid(picture, drawing.Box(0, 0, side, side, ""), palette, 30)
        image = pixels.draw(shapes, palette, "").crop((0, 0, side, side))
        image = image.quantize(palette=table, dither=0).convert("RGB")
        return ["#" + bytes(rgb).hex() for count, rgb in image.getcolors() if count > 300]

    for pair in zip(cases(Role.OPEN, scale), cases(Role.OPEN_2, scale), strict=True):
        cheap, costly = map(colours, pair)
        assert max(min(distance(a, b) for a in cheap) for b in costly) >= EASY_TO_SEE


def test_a_zone_shows_under_every_state():
    appearance = appearance_for("dark")
    for picture in cases(Role.ZONE, TILES[1]):
        assert appearance.inks[Role.ZONE_DONE].fill in fills(picture, TILES[1], appearance)


@pytest.mark.parametrize("depth", ["full", "256", "sixteen", "none"])
def test_numbers_that_fill_their_cells_are_shown_and_do_not_run_together(depth):
    picture = row_of([Role.DONE] * 6, Role.OPEN, ["101", "102", "103", "99", "1000", "12.5"])
    shown = characters(picture, Scale(3, 1), appearance_for("dark", depth))
    assert "".join(glyph for glyph, _ in shown) == "10110210399  … 12 "
    assert all(shown[x - 1][1].behind != shown[x][1].behind for x in (3, 6, 9))


def told_apart_in_grey(one, other):
    lightness = [lab(linear(PAPER.colours(role)[1]))[0] for role in (one, other)]
    has_own_pattern = PAPER.patterns.get(one) != PAPER.patterns.get(other)
    if Role.WALL in (one, other):
        return abs(lightness[0] - lightness[1]) >= 18
    return has_own_pattern or abs(lightness[0] - lightness[1]) >= 8


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_on_paper_the_roles_of_a_picture_differ_in_greyscale(problem, algorithm):
    for puzzle, run in small_runs(problem, algorithm, 4):
        length = run.timeline.length
        for step in {length * part // 6 for part in range(7)}:
            picture = run.scene(step).picture
            roles = {face_of(picture, cell, False).fill for cell in cells_of(puzzle)}
            roles = {Role.DONE if role in SHADES else role for role in roles} - {Role.OUTSIDE}
            for pair in combinations(roles | {Role.WALL}, 2):
                assert told_apart_in_grey(*pair), pair


def test_on_paper_a_pattern_is_drawn_under_any_state():
    for state in STATES:
        area = drawing.Box(0, 0, 100, 100, "")
        cheap, costly = (
            sum(isinstance(shape, drawing.Stroke) for shape in drawing.grid(each, area, PAPER, 12))
            for each in (row_of([state], Role.OPEN), row_of([state], Role.OPEN_3))
        )
        assert costly - cheap == 3
