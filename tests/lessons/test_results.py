"""Every algorithm's results: on the screen, as a stop, and in the exports."""

import re
from pathlib import Path

import pytest

from tests.lecturer import lecturing
from tests.samples import FROZEN, MAPS, endless_job, some_of, write
from tui.files.errors import FileError
from tui.files.recovery import StoredLesson
from tui.lessons.reading import lesson_from, read_lesson
from tui.lessons.recovering import recovered_lesson
from tui.lessons.writing import as_text
from tui.problems.problem import PROBLEMS
from tui.words import LANGUAGES, set_language

SWAMP, SAMPLE = MAPS / "maze/swamp.txt", FROZEN / "lesson-4-results.toml"


def lacks(screen, printed):
    """The lines that the command printed and the screen does not show."""
    return [row for row in printed.splitlines() if " ".join(row.split()) not in screen]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("problem", some_of(PROBLEMS, 3))
async def test_the_screen_shows_what_the_command_prints(gridviz, problem, language):
    path = SWAMP if problem == "maze" else MAPS / problem / "board.txt"
    printed = gridviz("compare", path, "--lang", language)[1]
    set_language(language)
    async with lecturing(path) as me:
        assert lacks(await me.press("C"), printed) == []


@pytest.mark.parametrize("key", ["escape", "pagedown", "pageup", "C"])
async def test_a_key_goes_back_to_the_same_place(key):
    async with lecturing(SWAMP) as me:
        before = await me.press("right*7")
        assert "Every algorithm" in await me.press("C b x")
        assert await me.press(key) == before


async def test_results_are_marked_with_their_settings_and_given_with_a_clicker(gridviz):
    printed = gridviz("compare", SWAMP, "--weight", "3")[1]
    async with lecturing(SWAMP) as me:
        assert lacks(await me.press("m enter a down w backspace 3 enter enter C"), printed) == []
        assert "Marked as stop 2, which takes 1 click" in await me.press("m [ b ] enter")
        assert "all results [b]" in await me.press("m enter M")
        await me.press("s enter")
    assert "results = true\nweight = 3" in Path("lesson.toml").read_text()
    assert "stop 2: swamp.txt, all results: 1 click" in gridviz("check", "lesson.toml")[1]
    async with lecturing("lesson.toml") as me:
        screen = await me.press("n")
        assert lacks(screen, printed) == [] and "[b]" in screen
        assert "astar:weight=3 " in await me.press("l") and "已扩展" in me.text()
        assert "stop 3/3" in await me.press("l pagedown")
        assert await me.press("pageup") == screen


async def test_results_are_those_of_the_map_as_it_is_edited():
    async with lecturing(write("S.G")) as me:
        before = await me.press("C")
        after = await me.press("escape e right space escape C")
        assert "cost 2" in before and "cost 2" not in after


async def test_a_stop_of_results_follows_its_map_file():
    path = write('version = 4\n[[stop]]\npath = "map.txt"\nresults = true\n', "lesson.toml")
    for text, answer in ("S.G", "cost 2"), ("S...G", "cost 4"):
        write(text)
        async with lecturing(path) as me:
            assert answer in me.text()


async def test_a_large_map_leaves_out_what_the_command_does():
    async with lecturing(write("/".join(["SG" + "." * 58, *["#" * 60] * 59]))) as me:
        screen = await me.press("C")
    assert "leaves out stack-dfs, iddfs, bidirectional" in screen and screen.count("iddfs") == 1


async def test_a_key_leaves_results_that_are_still_being_worked_out(monkeypatch):
    monkeypatch.setattr("tui.problems.results.row_of", endless_job)
    async with lecturing(SWAMP) as me:
        before = await me.press("right")
        await me.send("C")
        await me.drawn()
        assert "bfs …" in me.text()
        assert await me.press("escape") == before
        assert all(worker.is_finished for worker in me.app.workers)


def test_unsaved_results_are_recovered():
    lesson = read_lesson(str(SAMPLE))
    again = recovered_lesson(StoredLesson(path=None, text=as_text(lesson)), 0)
    assert again.stops[1].results.settings == lesson.stops[1].results.settings


async def test_an_older_lesson_that_gains_results_is_saved_as_version_4():
    Path("old.toml").write_text('version = 2 # mine\n[[stop]]\nmap = "S.G"\n')
    async with lecturing("old.toml") as me:
        await me.press("C m enter M s enter y")
    assert Path("old.toml").read_text().startswith("version = 4 # mine\n")
    run, results = read_lesson("old.toml").stops
    assert results.results and results.puzzle == run.puzzle


def test_the_frozen_sample_opens_whole_and_survives_a_save():
    lesson = read_lesson(str(SAMPLE))
    run, results, _ = lesson.stops
    assert (results.puzzle, results.title) == (run.puzzle, "the pond")
    assert (results.results.settings.order, results.results.settings.weight) == ("RDLU", 2)
    assert results.note["zh"] == "只有两种绕了过去。"
    assert as_text(lesson) == SAMPLE.read_text("utf-8")
    lesson.remove(0)
    alone = lesson_from(as_text(lesson).encode(), "l.toml").stops[0]
    assert (alone.puzzle, alone.results.settings) == (run.puzzle, results.results.settings)


@pytest.mark.parametrize("key", ['algorithm = "bfs"', "play = true", "cut_corners = true"])
def test_a_key_that_results_cannot_use_is_refused_at_its_line(key):
    with pytest.raises(FileError, match=key.split()[0]) as caught:
        lesson_from(f'version = 4\n[[stop]]\nmap = "S.G"\nresults = true\n{key}'.encode(), "l.toml")
    assert caught.value.line == 5


@pytest.mark.parametrize("ending", ["svg", "html"])
def test_exports_hold_the_figures_and_the_note(gridviz, ending):
    flags = "--order", "RDLU", "--weight", "2"
    printed = gridviz("compare", write("1 1 1 1/S 9 9 G/1 5 5 1"), *flags)[1]
    assert gridviz("export", SAMPLE, "--stop", "2", "-o", f"out.{ending}")[0] == 0
    page = Path(f"out.{ending}").read_text("utf-8")
    text = " ".join(re.sub("(?s)<script.*?</script>|<[^>]*>", " ", page).split())
    assert lacks(text, printed) == [] and text.count("Only two of them go round.") == 1
    assert not re.search(r'"note": ?"Only', page)  # the player would show it a second time
