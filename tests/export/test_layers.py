"""Small maps, signs and long counts, in every form of export."""

import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.samples import MAPS, some_of, write
from tui.export.clips import Clip
from tui.export.drawing import HEIGHT, WIDTH
from tui.paint.palettes import THEMES, channels, contrast
from tui.paint.scene import Layer, Number, Numbering, Picture, Role

SIZES = [(1, 6, 2), (6, 1, 3), (4, 10, 4), (5, 7, 64), (20, 30, 3), (150, 200, 8)]
PHONE = {"width": 390, "height": 664}
BOXES = """selector => [...document.querySelectorAll(selector)].map(each => {
    const {left, top, right, bottom} = each.getBoundingClientRect();
    return [each.textContent, left, top, right, bottom];
})"""


def layered(rows, columns, count):
    """Layer n is called <n>, and its cells hold 100 + n. The action is in the last."""

    def layer(n):
        numberings = {Number.COST: Numbering("moves", lambda cell: str(100 + n))}
        return Layer(
            str(n), f"<{n}>", n * rows * columns, {(0, 0): "a"}, numberings, lambda _: None
        )

    layers = tuple(map(layer, range(count)))
    plane, last = bytes([Role.DONE]) * rows * columns * count, layers[-1]
    flat = Picture(rows, columns, plane, columns, last.origin, signs=last.signs)
    return flat._replace(numberings=last.numberings, layers=layers, layer=count - 1)


@pytest.fixture
def exported(gridviz, monkeypatch):
    """The file of a run in which every step has this picture."""
    frame = Clip.frame

    def export(picture, name):
        monkeypatch.setattr(Clip, "frame", lambda *given: frame(*given).with_picture(0, picture))
        assert gridviz("export", write("S.G"), "-o", name, "--force", "--stride", "phase")[0] == 0
        return Path(name).resolve()

    return export


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(offline=True, viewport=PHONE)


def check_maps(boxes, frame, picture):
    """Each is the text and the edges of an element."""
    count, (left, top, right, bottom) = len(picture.layers), frame
    texts = [text for text, *_ in boxes]
    titles = [box for box in boxes if re.search(r"<\d+>", box[0])]
    shown = {int(re.search(r"\d+", text)[0]) for text, *_ in titles}
    left_out = sum(map(int, re.findall(r"not shown: (\d+)", " ".join(texts))))
    assert [text for text, *_ in titles if "▶" in text] == [f"▶ <{count - 1}>"]
    assert len(shown) + left_out == count and (count > 3 or picture.rows > 6 or not left_out)
    for _, x, y, end_x, end_y in titles:
        assert left <= x and top <= y + 1 and end_x <= right and end_y <= bottom
    for one, other in combinations(titles, 2):
        assert min(one[3], other[3]) <= max(one[1], other[1]) or one[2] != other[2]
    assert sum(text.split()[0] == "a" for text in texts if text.strip()) == len(shown)
    if picture.rows < 10:
        assert {f"a {100 + n}" for n in shown} <= set(texts)


@pytest.mark.parametrize("size", some_of(SIZES, 2), ids=str)
def test_the_current_map_is_marked_and_each_other_is_shown_or_counted(exported, tab, size):
    picture = layered(*size)
    tab.goto(exported(picture, "a.svg").as_uri())
    check_maps(tab.evaluate(BOXES, "text"), (0, 0, WIDTH, HEIGHT), picture)
    tab.goto(exported(picture, "a.html").as_uri())
    for media, svg in ("screen", "main svg"), ("print", "figure:first-of-type h3 + svg"):
        tab.emulate_media(media=media)
        ((_, *frame),) = tab.evaluate(BOXES, svg)
        check_maps(tab.evaluate(BOXES, f"{svg} text"), frame, picture)
        ((*_, right, _),) = tab.evaluate(BOXES, ".map" if media == "screen" else svg)
        assert right <= PHONE["width"]
    tab.emulate_media(media="screen")


def test_the_cursor_rings_its_cell_in_every_map(exported, tab):
    tab.goto(exported(layered(2, 3, 3)._replace(cursor=(0, 0)), "a.html").as_uri())
    signs = [box for box in tab.evaluate(BOXES, "main text") if box[0].startswith("a ")]
    rings = tab.evaluate(BOXES, ".ring:not(.edge)")
    assert len(rings) == 3
    for (_, x, y, end_x, end_y), (_, left, top, right, bottom) in zip(signs, rings, strict=True):
        assert left < (x + end_x) / 2 < right and top < (y + end_y) / 2 < bottom


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_pixels_show_each_layers_own_state(exported, name):
    roles = Role.FRONTIER, Role.FAILED, Role.ZONE_DONE
    picture = layered(3, 4, 3)._replace(plane=b"".join(bytes([role]) * 12 for role in roles))
    with Image.open(exported(picture, name)) as image:
        counts = {colour: count for count, colour in image.convert("RGB").getcolors(1 << 20)}
    areas = [counts[tuple(channels(THEMES["light"].roles[role]))] for role in roles]
    assert min(areas) > 0.8 * max(areas) > 5000


@pytest.mark.parametrize("side", [3, 30, 300])
def test_a_sign_on_a_wall_is_legible_at_any_size(exported, side):
    wall = Picture(side, side, bytes([Role.WALL]) * side * side, side, signs={(1, 1): "Q"})
    (sign,) = ElementTree.parse(exported(wall, "a.svg")).findall(".//{*}text[.='Q']")
    assert contrast(sign.get("fill"), THEMES["light"].roles[Role.WALL]) > 4.5
    assert float(sign.get("font-size")) > 14


def test_a_long_count_is_whole_in_two_lines(exported, tab):
    numberings = {Number.COST: Numbering("routes", lambda cell: "1000000006")}
    picture = Picture(9, 9, bytes([Role.DONE]) * 81, 9, numberings=numberings)
    for name, within in ("a.svg", "svg"), ("a.html", "main"), ("a.html", "figure:first-of-type"):
        tab.goto(exported(picture, name).as_uri())
        texts = [text for text, *_ in tab.evaluate(BOXES, f"{within} text")]
        assert "".join(texts).count("1000000006") == texts.count("00006") == 81


def test_a_state_that_a_sentence_names_is_ringed(gridviz, tab):
    assert gridviz("export", MAPS / "keys/board.txt", "-o", "a.html")[0] == 0
    tab.goto(Path("a.html").resolve().as_uri())
    while "(0,4,a)" not in tab.text_content("#sentences"):
        assert tab.text_content("#next") == "Next"
        tab.keyboard.press("ArrowRight")
    tab.locator(".cell-name:has-text('(0,4,a)')").first.click()
    doors = [box for box in tab.evaluate(BOXES, "main text") if box[0].startswith("A")]
    rings = tab.evaluate(BOXES, ".ring:not(.edge)")
    for (_, x, y, end_x, end_y), (_, left, top, right, bottom) in zip(doors, rings, strict=True):
        assert left < (x + end_x) / 2 < right and top < (y + end_y) / 2 < bottom
    assert len(rings) == 2
