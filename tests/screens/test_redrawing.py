"""Much is kept from one frame to the next, and none of it may outlive its language or theme."""

import pytest

from tests.lecturer import lecturing
from tests.samples import MAPS


def inks(lecturer):
    strips = lecturer.app.screen._compositor.render_strips()[:-1]  # the footer is Textual's
    return {segment.style for strip in strips for segment in strip if segment.text.strip()}


@pytest.mark.parametrize(
    ("problem", "keys", "english"),
    [
        ("cat", "right*5", ["breadth-first", "Code", "Queue", "expanded"]),
        ("doctor", "right*5", ["Code", "↑NORTH", "←WEST"]),
        ("doctor", "end i", ["↑NORTH", "←WEST"]),
    ],
)
async def test_the_language_changes_at_once(problem, keys, english):
    async with lecturing(MAPS / problem / "sample.txt", (160, 45)) as lecturer:
        before = await lecturer.press(keys)
        assert [word for word in english if word in before] == english
        after = await lecturer.press("l")
        assert [word for word in english if word in after] == []
        assert await lecturer.press("l") == before


async def test_the_theme_changes_at_once(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")  # Windows ignores COLORTERM
    async with lecturing(MAPS / "cat/sample.txt", (160, 45)) as lecturer:
        await lecturer.press("right*5")
        before = inks(lecturer)
        await lecturer.press("t")
        assert not before & inks(lecturer)
