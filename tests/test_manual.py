"""The manual says what happens, and its links lead somewhere."""

import re
from pathlib import Path

from tests import first_lecture
from tests.lecturer import lecturing
from tests.samples import ROOT


async def test_the_first_lecture_goes_as_it_is_written(gridviz):
    Path("pond.txt").write_text(first_lecture.MAP)
    sittings = dict(first_lecture.sittings())
    assert list(sittings) == ["pond.txt", "lesson.toml"] and all(sittings.values())
    for file, rows in sittings.items():
        async with lecturing(file) as me:
            for row in rows:
                for key in row.keys:
                    await me.send(key)
                    if len(key) > 1:
                        await me.caught_up()
                assert row.seen in await me.look(), row
    export = re.search(r"`gridviz (export .*?)`", first_lecture.PAGE)[1]
    assert gridviz(*export.split())[0] == 0


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_link_leads_somewhere():
    for page in ROOT / "README.md", *ROOT.glob("docs/*.md"):
        for name, anchor in re.findall(r"]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            assert not anchor or anchor in anchors_of(target), (page, name, anchor)
