"""Handouts and worksheets, printed by a real browser and measured."""

from io import BytesIO
from math import hypot
from pathlib import Path

import pytest

from tests.samples import LESSONS, MAPS, some_of, write

SMALLEST = 6  # points


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(offline=True)


@pytest.fixture
def opened(gridviz, tab, monkeypatch):
    monkeypatch.setattr("tui.export.handout.page.BUDGET", 0)  # the player's scenes are not needed

    def open_export(*arguments):
        status, _, said = gridviz("export", *arguments, "-o", "a.html", "--force")
        assert status == 0, said
        tab.goto(Path("a.html").resolve().as_uri())
        return tab

    return open_export


def smallest_text(page, paper):
    """Its size in points, and the text."""
    from pypdf import PdfReader

    found = []

    def note(text, outer, inner, _, size):
        if text.strip():
            found.append((size * hypot(*outer[:2]) * hypot(*inner[:2]), text))

    for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages:
        sheet.extract_text(visitor_text=note)
    return min(found)


def numbers_in(svg):
    return svg.locator("text").all_text_contents()


@pytest.mark.parametrize(
    "path", some_of(LESSONS), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_nothing_in_a_bundled_lesson_prints_too_small(opened, path):
    for language, paper in ("en", "A4"), ("zh", "Letter"):
        size, text = smallest_text(opened(path, "--lang", language), paper)
        assert size >= SMALLEST, text


def test_a_middling_map_takes_the_whole_width_and_keeps_its_numbers(opened):
    page = opened(write("S" + "." * 29 + ("/" + "." * 30) * 10 + "/" + "." * 29 + "G"))
    assert {str(n) for n in range(1, 41)} <= set(numbers_in(page.locator("#printed svg").last))
    assert page.locator("#printed svg").count() == 2
    assert smallest_text(page, "A4")[0] >= SMALLEST


def test_a_large_map_is_an_overview_with_a_close_up_of_the_answer(opened):
    figure = opened(MAPS / "mouse/lesson.toml").locator("#stop-9 figure").last
    overview, close_up = figure.locator("svg").all()
    assert overview.locator("image").count() == 1
    assert {"27", "9", "20"} <= set(numbers_in(close_up))  # the least is 20, at (27,9)


def test_a_question_on_a_comparison_has_both_maps_numbers_and_code_but_no_answer(opened):
    stop = opened(MAPS / "mouse/lesson.toml").locator("#stop-6")
    for side, test in zip(stop.locator(".maps > div").all(), ("<= 0", "< 0"), strict=True):
        assert [text for text in numbers_in(side) if text not in "01"] == ["3", "+5", "+5"]
        assert f"if left {test}: skip" in side.text_content()
    assert not stop.locator(".answer").count()


def test_a_leaps_line_lies_over_its_edge(opened):
    lines = opened(MAPS / "knight/corner.txt").locator("#printed svg").last.locator("[stroke]")
    widths = {}
    for line in lines.all():
        for stroke in line.get_attribute("d").split("M")[1:]:
            widths.setdefault(stroke, []).append(float(line.get_attribute("stroke-width")))
    edged = [each for each in widths.values() if len(each) > 1]
    assert edged and all(each[0] > each[-1] for each in edged)


def test_a_sequel_that_does_not_reach_the_answer_is_not_called_one(opened):
    headings = opened(MAPS / "knight/lesson.toml").locator("#printed h2").all_text_contents()
    assert {"Stop 8, continued", "The answer to stop 9", "The answer to stop 10"} <= set(headings)


def test_a_worksheet_breaks_long_numbers_into_lines(opened):
    rows = "/".join(" ".join(["987654"] * count) for count in range(1, 11))
    page = opened(write(f"gridviz problem: triangle/{rows}"), "--worksheet")
    assert "9876540" in "".join(page.locator("#key text.written").all_text_contents())
    assert smallest_text(page, "A4")[0] >= SMALLEST
