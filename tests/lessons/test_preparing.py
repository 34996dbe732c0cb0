"""A lesson that is prepared in the app, and then given."""

import re
from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import ALL_RUNS, CAT, FROZEN, MAPS, SHORT_LESSON, endless_job, small_runs, write
from tui.lessons.prose import Kind, blocks_of
from tui.lessons.reading import read_lesson
from tui.lessons.stretches import clicks_of
from tui.paint.scene import Tone
from tui.playback.jobs import finish
from tui.playback.positions import RIGHT, describe
from tui.problems.problem import problem_named
from tui.words import set_language
from tui.words.positions import in_words

ROOMS = MAPS / "maze/rooms.txt"


async def given(me):
    """The screens of each stop, by a clicker alone. A second click skips what plays."""
    shown = me.app.workspace.opened[-1]
    screens = {stop: [] for stop in shown.lesson.stops}
    while "end of the lesson" not in me.text():
        screens[shown.stop].append(me.text())
        assert len(screens[shown.stop]) < 30
        stop = shown.stop
        await me.press("pagedown")
        if stop.play and shown.stop is stop and me.app.base.player.playing:
            await me.press("pagedown")
    return list(screens.values())


async def test_natural_marks_make_a_lesson_that_a_clicker_gets_through():
    async with lecturing(ROOMS) as me:
        marks = ["", "] ]", "p", "right p end", "a down enter", "a down*6 enter right*9", "end"]
        for keys in [*marks, "home c enter", "c o s w a m p enter right*6 p right"]:
            await me.press(f"{keys} m enter")
        await me.press("M s enter")
    lesson = read_lesson("lesson.toml")
    async with lecturing("lesson.toml") as me:
        screens = await given(me)
    assert [len(each) for each in screens] == [finish(clicks_of(lesson, s)) for s in lesson.stops]
    assert max(map(len, screens)) <= 12
    for asking in screens[2], screens[8]:
        assert ["Which cell leaves" in screen for screen in asking] == [True, False]
    for from_the_start in screens[4], screens[7]:
        assert "step 0" in from_the_start[0] and "the end" in from_the_start[-1]


async def test_marks_are_saved_in_the_current_version():
    async with lecturing(CAT) as me:
        await me.press("m enter a down*3 enter right*6 p m enter M s enter")
    assert Path("lesson.toml").read_text().startswith("version = 4\n")


async def test_what_is_marked_is_shown_again():
    async with lecturing(MAPS / "maze/caves.txt") as me:
        await me.press("a down*3 w 2 enter enter ] ] right*3 v z z z f shift+right i right m")
        await me.type("a note")
        await me.press("left right")
        grid = me.app.base.stage.grids[0]
        marked = me.step, grid.view.scale, me.app.base.frame.message, me.app.base.frame.scenes[0]
        await me.press("escape f Z Z Z end m enter M s enter")
    async with lecturing("lesson.toml") as me:
        frame, scene = me.app.base.frame, me.app.base.frame.scenes[0]
        assert (me.step, me.app.base.stage.grids[0].view.scale, frame.message) == marked[:3]
        assert (scene.picture.cursor, scene.picture.number) == (
            marked[3].picture.cursor,
            marked[3].picture.number,
        )
        assert "A* (weight 2)" in me.text() and "Its route" not in me.text()
        assert "stop 1/2" in await me.press("down") and me.step > marked[0]
        assert "Answer" in await me.press("n") and me.app.base.stage.grids[0].dot


async def test_a_view_that_was_panned_away_from_the_action_stays_there():
    async with lecturing(MAPS / "maze/caves.txt") as me:
        await me.press("right*9 z z z shift+right*6 shift+down*3")
        left = me.app.base.stage.grids[0].view.left
        await me.press("m enter M enter")
        assert "stop 1/1" in me.text() and me.app.base.stage.grids[0].view.left == left > 10


async def test_the_list_changes_all_that_a_stop_has():
    async with lecturing(CAT) as me:
        assert "1 stop · 8 clicks" in await me.press("m enter ] ] M")
        for key, text in ("T", "Cats"), ("n", "the yard"), ("e", "Look"), ("q", "Why?"):
            await me.press(key)
            await me.type(text)
        await me.press("t")
        assert "does not happen" in await me.type("wave 99")
        await me.press("ctrl+u")
        assert "until wave 1" in await me.type("here")
        assert "Cats · lesson, 1 stop · 4 clicks" in me.text()
        assert "1 stop · 17 clicks" in await me.press("g g")
        assert "1 stop · 2 clicks" in await me.press("y")
        await me.press("p s enter")
    lesson = read_lesson("lesson.toml")
    (stop,) = lesson.stops
    assert (lesson.title, stop.title, stop.note, stop.question) == (
        {"": "Cats"},
        "the yard",
        {"": "Look"},
        {"": "Why?"},
    )
    assert (stop.until, stop.stride, stop.play, stop.predict) == ("wave 1", "fine", False, True)


async def test_a_change_to_the_stop_that_is_being_given_holds_at_once():
    async with lecturing(CAT) as me:
        await me.press("m enter M enter M g g escape pagedown")
        assert me.step == 1 and "stop 1/1" in me.text()


async def test_a_stop_of_text_is_typed_given_and_resumed():
    async with lecturing(CAT) as me:
        await me.press("m enter M x # space R e c a p enter - space [ b ] * a * escape [ s enter")
    async with lecturing("lesson.toml") as me:
        assert "Recap ━━━━━ • [b]a" in me.text() and "stop 1/2" in me.text()
        assert "Dudu starts at D" in await me.press("pagedown")
        assert "Recap" in await me.press("pageup pageup")
        assert "• [b]a!" in await me.press("M e ! escape escape")
        await me.press("ctrl+s enter")
    async with lecturing() as me:
        assert "Recap" in await me.press("enter")


async def test_a_name_follows_the_language():
    async with lecturing(FROZEN / "lesson-2.toml") as me:
        assert "the marsh" in await me.press("n")
        assert "沼泽" in await me.press("l")


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("A* beats A* when 2 * 3 * 4", []),
        ("用A*算法和A*算法", []),
        ("*one* and **A*** too", [("one", Tone.ACCENT), ("A*", Tone.STRONG)]),
        ("用BFS**一定**最短", [("一定", Tone.STRONG)]),
        ("这是**重点**。", [("重点", Tone.STRONG)]),
    ],
)
def test_emphasis(text, marked):
    (block,) = blocks_of(text)
    assert block.kind == Kind.PARAGRAPH
    assert [span for span in block.line if span.tone != Tone.PLAIN] == marked


def test_chinese_needs_no_space_after_a_mark():
    blocks = blocks_of("#小结\n1.第一\n*重点*\n#1 is best\n1.5 is a weight")
    assert [block.kind.name[0] for block in blocks] == list("HIPPP")


async def test_a_question_is_asked_again_on_the_way_back():
    async with lecturing(CAT) as me:
        asked = await me.press("right*6 p m enter M enter")
        assert "Which cell leaves" in asked and await me.press("pagedown pageup") == asked


def test_check_counts_the_clicks_and_warns(gridviz):
    Path("l.toml").write_text(
        f"version = 2\n[[stop]]\npath = '{CAT}'\nuntil = 'the end'\nnote.en = '{'word ' * 70}'\n"
        f"[[stop]]\ntext = '''{'- item' + chr(10)}{('- item' + chr(10)) * 21}'''\n"
    )
    status, output, _ = gridviz("check", "l.toml")
    assert status == 0 and "2 stops, 35 clicks" in output
    assert "warning: stop 1: it takes 34 clicks" in output
    assert "stop 1: note.en will not fit at 80×24: it takes 5 lines" in output
    assert "stop 2: text will not fit at 80×24: it takes 22 lines" in output


async def test_closing_the_list_ends_its_counting(monkeypatch):
    monkeypatch.setattr("tui.dialogs.stops.clicks_of", endless_job)
    async with lecturing(SHORT_LESSON) as me:
        await me.send("M")
        await me.drawn()
        assert "1 ? breadth-first" in me.text()
        dialog = me.app.screen
        dialog.action_cancel()
        assert not dialog._counting.busy
        assert "stop 1/4" in await me.look()


async def test_the_middle_stride_shows_depth_first_search_backing_up():
    async with lecturing(write("..#/.##/S.G")) as me:
        assert "goes on to (0,1)" in await me.press("a down enter g right*4")
        backing_up = await me.press("right")
        assert "from (0,1). It takes 3 cells off the stack, and backs up to (2,0)." in backing_up
        assert "goes on to (2,1)" in await me.press("right")
        assert await me.press("left") == backing_up


async def test_a_mark_says_what_it_does_to_the_stop_before():
    async with lecturing(ROOMS) as me:
        assert "stop 1, which takes 1 click. M lists" in await me.press("g g ] ] m enter")
        assert "Stop 1 now takes 3 clicks." in await me.press("]*3 m enter")
        assert "stop 3, which plays at a click. M" in await me.press("a down enter g m enter")


async def test_a_stretch_that_plays_ends_with_a_whole_turn():
    async with lecturing(MAPS / "maze/caves.txt") as me:
        await me.press("a home down*2 enter m enter ] m enter M up enter pagedown pagedown")
        assert "stop 1/2" in me.text() and "leaves the heap with the least cost" in me.text()


async def test_the_list_tells_the_stops_apart_in_both_languages():
    async with lecturing(ROOMS) as me:
        await me.press("] ] p m enter p a down*3 enter c w 3 enter enter right*2 m enter M")
        assert "2 breadth-first (a question: wave 1)" in me.text()
        assert "1 A*/A* (weight 3) (cell 0,0 is expanded)" in me.text()
        await me.press("escape l M")
        assert "广度优先 （提问：第 1 层）" in me.text() and "从 扩展 0,0" in me.text()


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_every_position_has_words_in_both_languages(problem, algorithm):
    own = problem_named(problem).positions
    for _, run in small_runs(problem, algorithm, 8):
        for step in range(min(run.timeline.length, 100) + 1):
            position = RIGHT + describe(run.timeline, step)
            set_language("en")
            assert in_words(position, own) == position
            set_language("zh")
            assert not re.search("[a-z]", in_words(position, own)), position


@pytest.mark.parametrize(("problem", "algorithm"), ALL_RUNS)
def test_a_position_names_a_phase_as_the_screen_does(problem, algorithm):
    _, run = next(iter(small_runs(problem, algorithm, 1)))
    units = run.timeline.units
    set_language("zh")
    told = in_words(f"{units.word} 2", problem_named(problem).positions)
    assert told == units.numbered(number=2) or not units.is_natural
