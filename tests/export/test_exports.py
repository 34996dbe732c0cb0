"""Exports, with the web page in a real browser."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.lecturer import lecturing
from tests.samples import (
    CAT,
    MAPS,
    recorded,
    write,
)
from tui.export import fonts
from tui.export.gif import MOST_FRAMES, delay_of
from tui.files.documents import load
from tui.paint.palettes import THEMES, channels
from tui.paint.scene import Role, Tone
from tui.problems.registry import PROBLEMS

HOSTILE = "</script><b>bold</b> [red] <!-- & __PARTS__"


BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)


@pytest.fixture
def hostile_lesson():
    shutil.copy(CAT, "<b>[red].txt")
    Path("l.toml").write_text(
        f"version = 1\ntitle = '{HOSTILE}'\n[[stop]]\n"
        f"path = '<b>[red].txt'\nuntil = 'the end'\nnote = '{HOSTILE}'"
    )
    return "l.toml"


def test_a_picture_shows_its_moment_in_its_theme(gridviz):
    def roles(*flags):
        assert gridviz("export", CAT, "-o", "a.png", "--force", "--theme", "dark", *flags)[0] == 0
        with Image.open("a.png") as image:
            assert image.size == (1920, 1080)
            filled = {colour for count, colour in image.getcolors(1 << 20) if count > 3000}
        palette = THEMES["dark"]
        colours = {Role.CURRENT: palette.roles[Role.CURRENT], Role.ROUTE: palette.tones[Tone.ROUTE]}
        return {role for role, colour in colours.items() if tuple(channels(colour)) in filled}

    assert [roles(), roles("--at", "wave 1"), roles("--at", "the start")] == [
        {Role.ROUTE},
        {Role.CURRENT},
        set(),
    ]


def test_an_svg_keeps_text_as_text(gridviz, hostile_lesson):
    assert gridviz("export", hostile_lesson, "-o", "a.svg", "--at", "cell 0,0 looks right")[0] == 0
    texts = [element.text for element in ElementTree.parse("a.svg").iter()]
    assert HOSTILE in texts and any("Right of (0,0)" in (text or "") for text in texts)


def test_a_gif_has_a_frame_a_stride_or_is_sampled(gridviz):
    assert gridviz("export", CAT, "-o", "a.gif", "--stride", "phase", "--speed", 2)[0] == 0
    with Image.open("a.gif") as image:
        image.seek(1)
        assert (image.n_frames, image.info["duration"]) == (7, 500)
    assert (
        f"sampled down to {MOST_FRAMES} frames"
        in gridviz("export", MAPS / "maze/caves.txt", "-o", "b.gif")[2]
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("-o old.png", "--force"),
        ("-o a.pdf", ".png, .svg"),
        ("-o a.png --at soon", "not a position"),
        ("-o no/a.png", "no such folder"),
    ],
)
def test_refusals(gridviz, flags, message):
    Path("old.png").write_text("mine")
    status, _, err = gridviz("export", CAT, *flags.split())
    assert status == 1 and message in err
    assert os.listdir() == ["old.png"] and Path("old.png").read_text() == "mine"


def test_without_system_fonts_english_is_drawn_and_chinese_refused(gridviz, monkeypatch):
    monkeypatch.setattr(fonts, "path_of", lambda name: None)
    fonts.glyph.cache_clear()
    assert gridviz("export", MAPS / "mouse/board.txt", "-o", "en.png")[0] == 0
    status, _, err = gridviz("export", CAT, "-o", "zh.png", "--lang", "zh")
    fonts.glyph.cache_clear()
    assert status == 1 and "GRIDVIZ_FONT" in err and not Path("zh.png").exists()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_bundled_lesson_is_a_page_under_1_mb(gridviz, problem):
    assert gridviz("export", MAPS / problem / "lesson.toml", "-o", "a.html", "--lang", "zh")[0] == 0
    assert 50_000 < Path("a.html").stat().st_size < 1_000_000


async def test_the_palette_exports_what_is_on_the_screen():
    async with lecturing(CAT) as me:
        await me.press("right*6 ctrl+p")
        await me.type("export")
        await me.type("a.svg")
        assert await me.until("Wrote a.svg") and me.step == 6
    assert "Right of (0,0)" in Path("a.svg").read_text("utf-8")


@pytest.mark.skipif(
    not BROWSER, reason="needs Chromium or Chrome on the PATH (Debian: apt install chromium)"
)
def test_the_page_in_a_browser_offline_on_a_phone(gridviz, hostile_lesson):
    from playwright.sync_api import sync_playwright

    assert gridviz("export", hostile_lesson, "-o", "a.html", "--speed", 50)[0] == 0
    run, trouble, requests = recorded("cat", load(str(CAT)).cases[0], "bfs"), [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_context(offline=True, viewport={"width": 360, "height": 700}).new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(Path("a.html").resolve().as_uri())
        assert page.title() == page.text_content("main .note") == HOSTILE
        for step in range(run.timeline.length + 1):
            assert page.text_content("main .narration") == run.scene(step).narration
            page.keyboard.press("ArrowRight")
        page.click("#back")
        assert page.text_content("#step") == "step 32"
        page.fill("#scrub", "6")
        assert "push_back" in page.locator("main .code .current").last.text_content()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.click("#play")
        page.wait_for_selector("#step:text('step 33')")
        page.emulate_media(media="print")
        assert page.is_hidden("main") and page.locator("#handout canvas:visible").count() == 2
        browser.close()
    assert not trouble and len(requests) == 1


async def test_a_step_key_lets_an_export_go_on_and_esc_says_that_it_is_cancelled():
    async with lecturing(MAPS / "maze/caves.txt") as me:
        await me.press("ctrl+p")
        await me.type("export")
        await me.type("a.gif")
        assert "Exporting to a.gif" in await me.press("pagedown right")
        assert "The export was cancelled" in await me.press("escape") and me.step == 0
    assert not Path("a.gif").exists()


async def test_a_lesson_whose_last_stop_is_deleted_exports_its_run(hostile_lesson):
    async with lecturing(hostile_lesson) as me:
        await me.press("M d escape ctrl+p")
        await me.type("export")
        await me.type("a.html")
        await me.until("Wrote a.html, with 34 frames")


@pytest.mark.parametrize("speed", [3, 8, 16, 30])
def test_a_gif_keeps_its_speed_in_whole_hundredths(speed):
    delays = [delay_of(number, speed) for number in range(10 * speed)]
    assert all(delay % 10 == 0 for delay in delays) and sum(delays) == 10_000


def test_a_picture_has_real_lines_and_a_large_map_is_linked_for_inkscape(gridviz):
    assert gridviz("export", CAT, "-o", "small.svg")[0] == 0
    assert ElementTree.parse("small.svg").findall(".//{*}line")
    assert not set("│┃") & set(Path("small.svg").read_text(encoding="utf-8"))
    large = write("/".join(["S" + "." * 199, *["." * 200] * 198, "." * 199 + "G"]))
    assert gridviz("export", large, "-o", "large.svg")[0] == 0
    (image,) = ElementTree.parse("large.svg").findall(".//{*}image")
    assert image.get("{http://www.w3.org/1999/xlink}href").startswith("data:image/png")
