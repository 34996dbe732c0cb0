"""Exports, as files. The web page is tried in a browser in test_page.py."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageSequence

from tests.lecturer import lecturing
from tests.samples import CAT, LESSONS, MAPS, endless_job, some_of, write
from tui.export import fonts
from tui.export.pixels import PAUSE, delay_of
from tui.export.request import Request
from tui.export.writer import RENDERERS, export
from tui.lessons.opening import load_lesson
from tui.lessons.stretches import clicks_of
from tui.paint.palettes import THEMES, channels
from tui.paint.scene import Role, Tone
from tui.playback.jobs import finish
from tui.problems.problem import start_run
from tui.workspace import runs

LESSON = Path(__file__).with_name("lesson.toml")
HOSTILE = "</script><b>bold</b> [red] <!-- & __PARTS__"


@pytest.fixture
def hostile_lesson():
    name = shutil.copy(CAT, "&amp;[red].txt" if sys.platform == "win32" else "<b>[red].txt")
    Path("l.toml").write_text(
        f"version = 1\ntitle = '{HOSTILE}'\n[[stop]]\n"
        f"path = '{name}'\nuntil = 'the end'\nnote = '{HOSTILE}'"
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


def test_the_app_starts_without_the_templates_library():
    check = "import sys, tui.cli, tui.app, tui.screens.problem; sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=MAPS.parent).returncode == 0


def test_a_gif_has_a_frame_a_stride_or_is_sampled(gridviz, monkeypatch):
    assert gridviz("export", CAT, "-o", "a.gif", "--stride", "phase", "--speed", 2)[0] == 0
    with Image.open("a.gif") as image:
        image.seek(1)
        assert (image.n_frames, image.info["duration"]) == (7, 500)
    monkeypatch.setattr("tui.export.pixels.MOST_FRAMES", 20)
    said = gridviz("export", MAPS / "maze/caves.txt", "-o", "b.gif")[2]
    assert "sampled down to 20 frames" in said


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


@pytest.mark.parametrize(
    "lesson", some_of(LESSONS), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_bundled_lesson_is_a_page_under_1_mb(gridviz, lesson):
    assert gridviz("export", lesson, "-o", "a.html", "--lang", "zh")[0] == 0
    assert 50_000 < Path("a.html").stat().st_size < 1_000_000


def words_of_stop(gridviz, number, *flags):
    assert gridviz("export", LESSON, "--stop", number, "-o", "a.svg", "--force", *flags)[0] == 0
    return " ".join(each.text for each in ElementTree.parse("a.svg").findall(".//{*}text"))


def test_a_picture_of_a_predict_stop_asks(gridviz):
    asked = words_of_stop(gridviz, 3)
    assert "Which cell leaves the queue next?" in asked and "map order" in asked
    assert "Which cell" not in words_of_stop(gridviz, 3, "--at", "the end")


def test_a_picture_shows_a_stop_as_it_was_prepared(gridviz):
    assert "Searching a grid" in words_of_stop(gridviz, 1)
    assert "step" not in words_of_stop(gridviz, 1)
    assert "pop_front" in words_of_stop(gridviz, 2)
    prepared = words_of_stop(gridviz, 6)
    assert "(2,1)" in prepared and "estimate h" in prepared and "expanded 2" not in prepared
    assert "pop" not in prepared and "My trap" in prepared


def test_a_gif_holds_a_text_a_question_and_its_answer(gridviz):
    lesson = load_lesson(str(LESSON))
    for stop in 1, 3:
        assert gridviz("export", LESSON, "--stop", stop, "-o", f"{stop}.gif")[0] == 0
        with Image.open(f"{stop}.gif") as image:
            durations = [each.info["duration"] for each in ImageSequence.Iterator(image)]
        assert durations == [PAUSE] * finish(clicks_of(lesson, lesson.stops[stop - 1]))


@pytest.mark.parametrize("name", ["a.html", "a.gif"])
def test_each_stop_is_recorded_once(gridviz, monkeypatch, name):
    """However few runs are kept in memory."""
    maps = (f"[[stop]]\nmap = 'S{'.' * n}G'\nuntil = 'the end'\n" for n in range(1, 5))
    Path("l.toml").write_text("version = 1\n" + "".join(maps))
    lesson, started = load_lesson("l.toml"), []
    lesson.runs = runs.RunCache()

    def start_and_count(*arguments):
        started.append(arguments)
        return start_run(*arguments)

    monkeypatch.setattr(runs, "KEPT_RUNS", 2)
    monkeypatch.setattr(runs, "start_run", start_and_count)
    finish(export(Request(lesson, name, "light", 8)))
    assert len(started) == 4


async def test_the_palette_exports_what_is_on_the_screen():
    async with lecturing(CAT) as me:
        await me.press("right*6 ctrl+p")
        await me.type("export")
        await me.type("a.svg")
        assert await me.until("Wrote a.svg") and me.step == 6
    assert "Right of (0,0)" in Path("a.svg").read_text("utf-8")


async def test_a_step_key_lets_an_export_go_on_and_esc_says_that_it_is_cancelled(monkeypatch):
    monkeypatch.setitem(RENDERERS, "gif", endless_job)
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
