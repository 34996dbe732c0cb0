"""Lessons: the file, making one, and giving one."""

from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import FROZEN, MAPS
from tui.export.reels import reel_of
from tui.model import lesson_file
from tui.model.disk import FileError
from tui.model.problems import PROBLEMS
from tui.model.timeline import finish
from tui.parts.playing import Playing
from tui.words import LANGUAGES

STOP = '[[stop]]\nmap = "1\\n1 3 5\\nD*M"\n'


def outline(lesson):
    return [
        (
            s.puzzle,
            s.algorithm,
            s.compare,
            s.original,
            s.stride,
            s.note,
            s.question,
            s.predict,
            s.play,
            finish(reel_of(lesson, s))[2:],
        )
        for s in lesson.stops
    ]


def test_the_frozen_lesson_opens_whole_and_survives_a_save():
    lesson = lesson_file.read(str(FROZEN / "lesson-1.toml"))
    assert [entry[-1] for entry in outline(lesson)] == [
        (7, 21),
        (15, 38),
        (7, 12),
        (11, 24),
        (0, 39),
    ]
    assert (
        lesson.stops[0].question == {"en": "Next?", "zh": "下一个？"}
        and lesson.stops[4].puzzle.diagonal
    )
    lesson.stops[1].note = {"": 'a """ \\ \x1b \r \n[[stop]]'}
    lesson_file.save(lesson, "copy.toml")
    again = lesson_file.read("copy.toml")
    assert (again.title, outline(again)) == (lesson.title, outline(lesson))
    assert "path" not in Path("copy.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STOP, "1:1: expected the line version = 1"),
        ("version = 2\nnovelty = 1\n" + STOP, "1:1: this lesson is version 2"),
        ("version = 1\n", "1:1: the lesson has no stops"),
        ("version = 1\ntitel = 'x'\n" + STOP, "2:1: unknown key 'titel'"),
        ("version = 1\n" + STOP + STOP + "nota = 'x'", "6:1: stop 2: unknown key 'nota'"),
        ("version = 1\n" + STOP + "note.fr = 'x'", "4:1: stop 1: unknown key 'fr'"),
        ("version = 1\n" + STOP + "case = 2", "4:1: stop 1: there is no case 2"),
        ("version = 1\n" + STOP + "case = true", "4:1: stop 1: 'case' has the wrong kind"),
        ("version = 1\n" + STOP + "algorithm = 'sweep'", "4:1: stop 1: algorithm is 'sweep'"),
        ("version = 1\n" + STOP + "at = 'wave 9'", "4:1: stop 1: 'wave 9' does not happen"),
        ("version = 1\n" + STOP + "[[stop]]\nat = 'soon'", "5:1: stop 2: 'soon' is not a position"),
        (
            "version = 1\n" + STOP + "at = 'the end'\nuntil = 'wave 0'",
            "5:1: stop 1: 'wave 0' comes before",
        ),
        ("version = 1\n" + STOP.replace("D*M", "D*"), "3:1: stop 1: map:3:3: this row is short"),
        ("version = 1\n[[stop]]\npath = 'gone.txt'", "3:1: stop 1: gone.txt:1:1: no such file"),
        ("version = 1\n[[stop]]\nnote = 'x'", "2:1: stop 1: this stop has no map"),
        ("version = 1\n[[stop]\n", "2:7: this is not valid TOML"),
    ],
)
def test_an_error_names_the_stop_and_the_cause(gridviz, text, message):
    Path("l.toml").write_text(text)
    status, out, _ = gridviz("check", "l.toml")
    assert status == 1 and f"l.toml:{message}" in out


def test_a_later_lesson_is_never_overwritten():
    Path("later.toml").write_text("version = 2\n")
    with pytest.raises(FileError, match="version 2"):
        lesson_file.save(lesson_file.read(str(FROZEN / "lesson-1.toml")), "later.toml")
    assert Path("later.toml").read_text() == "version = 2\n"


async def test_marking_arranging_saving_and_giving():
    async with lecturing(MAPS / "cat/sample.txt") as me:
        for keys, note in (
            ("] ] m", "[red]late"),
            ("home right*6 m", "early"),
            ("e + escape end m", "spare"),
            ("m", ""),
        ):
            await me.press(keys)
            await me.type(note)
        await me.press("M d d u up [ e")
        await me.type("!")
        assert "Saved as lesson.toml" in await me.press("s enter")
    stops = lesson_file.read("lesson.toml").stops
    assert [(s.at, s.note[""], s.puzzle.hp) for s in stops] == [
        ("wave 0", "early!", 10),
        ("wave 1", "[red]late", 10),
        ("the end", "spare", 11),
    ]
    async with lecturing("lesson.toml") as me:
        assert "early!" in me.text() and me.step == 6
        assert "stop 1/3" in await me.press("pagedown*9")
        assert "[red]late" in await me.press("pagedown") and me.step == 16
        before = await me.press("pageup pageup")
        assert me.step == 14
        assert "off script" in await me.press("e - end")
        await me.press("backspace")
        assert (await me.press("escape")).replace("*", "") == before


@pytest.mark.parametrize("problem", PROBLEMS)
async def test_a_clicker_alone_gives_each_bundled_lesson(problem):
    async with lecturing(MAPS / problem / "lesson.toml") as me:
        stops, seen = me.app.base.lecture.presentation.lesson.stops, []
        assert all(
            set(wording) == set(LANGUAGES)
            for stop in stops
            for wording in (stop.note, stop.question)
            if wording
        )
        assert any(stop.predict for stop in stops) and any(stop.compare for stop in stops)
        while "end of the lesson" not in me.text():
            seen.append(me.app.base.lecture.presentation.stop)
            assert (
                len(seen) < 70
                and "off script" not in me.text()
                and seen[-1].note["en"] in me.text()
            )
            await me.press("pagedown")
            if me.app.base.part(Playing).playing:
                await me.press("pagedown")
        assert list(dict.fromkeys(seen)) == stops


async def test_a_stop_keeps_both_sides_of_an_edit_and_its_mode():
    async with lecturing(MAPS / "maze/swamp.txt") as me:
        await me.press("e / escape c enter p m enter ctrl+p")
        await me.type("stops as a lesson")
        await me.press("enter")
    (stop,) = lesson_file.read("lesson.toml").stops
    assert (stop.puzzle.diagonal, stop.original.diagonal, stop.predict) == (True, False, True)
