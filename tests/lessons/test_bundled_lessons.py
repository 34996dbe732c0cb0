"""The lessons that come with gridviz, given with a clicker at 80×24."""

import re

import pytest

from tests.lecturer import lecturing
from tests.samples import LESSONS, MAPS
from tui.lessons.reading import read_lesson
from tui.lessons.stretches import clicks_of
from tui.playback.jobs import finish
from tui.words import LANGUAGES

MOST_CLICKS = 60

# What a lesson claims, and the words in which its runs bear that out.
CLAIMS = {
    "cat/lesson": {
        "the first arrival, at 7": ["Dudu reaches the cat in 7 seconds"],
        "each of the 16 cells once": ["breadth-first: 16 cells expanded"],
        "about 50, 200 or 1,000": ["backtracking: 1,271 cells"],
        "over 6 times the work": ["backtracking: 1,271 cells", "backtracking: 8,076 cells"],
        "yet it prints a time": ["Dudu reaches the cat in 4 seconds"],
    },
    "doctor/lesson": {
        "Now 3 positions slide": ["3 old positions slide that way"],
        "The right answer has 2 positions": ["sweep: 2 positions"],
        "No journey fits the report": ["The report is impossible"],
        "12 directions": ["city.txt 12 directions"],
    },
    "rooms/lesson": {
        "count the fills": ["It began 5 fills, so it counts 5 rooms"],
        "There are 2 rooms": ["(BFS): 2 rooms"],
        "Is the answer still 5?": ["breadth-first: 5 minutes", "at a time: 9 minutes"],
        "the order of the queue decides": ["from (0,0) is the first to reach (0,2)"],
        "Look for a cell with no time": ["so the answer is -1"],
    },
    "knight/lesson": {
        "is 4 leaps away": ["a route of 4 leaps, after expanding 23 cells"],
        "enters each cell once get stuck": ["It never went on to (0,1,a)"],
        "It has expanded 9 states": ["after expanding 9 states"],
        "may break more walls": ["breadth-first: 1 wall,", "plain queue: 3 walls"],
    },
    "ski/lesson": {
        "(0,1) is called a second time": ["calls 19"],
        "25 cells take 25 calls": ["with a memo: 25 calls", "251 calls"],
        "How many calls would that take": ["which saves 3 calls"],
        "8 cells take 8 calls": ["Each cell took one call"],
        "about 25, 70 or 250 times": ["×251"],
        "all 25 calls wait at once": ["Calls (25)"],
    },
    "maze/lesson": {
        "at cost 6, and a route that costs 5": ["waits at cost 6, but this way costs only 5"],
        "8 cells where Dijkstra expanded 11": [
            "costs 8, after expanding 8 cells",
            "costs 8, after expanding 11 cells",
        ],
        "Dijkstra will expand 2,070 cells": ["Dijkstra: 2,070 cells expanded"],
        "both find a cheapest route here": ["The same answer (cost 116)"],
        "only Dijkstra and A* find the route that costs 9": ["dijkstra 17 7 9", "astar 13 9 9"],
        "expands only 6, but pays 29": ["greedy 6 11 29"],
    },
    "maze/heuristics": {
        "h = 0 is Dijkstra": ["A* (h zero): 26 cells expanded; by Dijkstra: 26 cells"],
        "At (3,4), h is 2": ["(3,4) leaves the heap with the least f = 6 + 2 = 8"],
        "cost at 8, and cuts the work from 26 cells to 19": [
            "(cost 8). Work done by A* (h zero): 26 cells expanded; by A*: 19 cells"
        ],
        "it claims 21, where 7 moves are left": ["21 overestimates: the true remaining cost is 7"],
        "waits with f = 22": ["g + 3×h = 22"],
        "from 19 cells to 14. But its route costs 12, where the cheapest costs 8": [
            "A*: cost 8, with 19 cells",
            "A* (weight 3): cost 12, with 14 cells",
        ],
        "26, 19 and 14 cells expanded, for routes of 8, 8 and 12": [
            "expanded 26 peak 4 cost 8",
            "expanded 19 peak 8 cost 8",
            "expanded 14 peak 9 cost 12",
        ],
        "1,056 cells are expanded for a route of 116": ["A*: cost 116, with 1,056 cells"],
    },
    "mouse/lesson": {
        "She has 3, and a move costs 3": ["3 − 3 + 5 = 5"],
        "A move costs 2, and the right answer is 2": ["dry-bank.txt k = 2", "is: 2"],
        "passes the contest's sample": ["This map does not expose"],
    },
    "triangle/lesson": {
        "the best sum from the 9 is only 15": ["4 + 17 = 21", "2 + 21 = 23", "are 15 and 21"],
        "The greedy path never sees it": ["sum 54", "sum 13"],
        "only 55 cells": ["step 56"],
        "A move costs 2": ["k = 2"],
    },
}


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


each_lesson = pytest.mark.parametrize("path", LESSONS, ids=name_of)


async def screens_by_stop(path):
    """The screen before each click. A stretch that plays is skipped by its second click."""
    async with lecturing(path) as me:
        shown = me.app.workspace.opened[-1]
        screens = {stop: [] for stop in shown.lesson.stops}
        screen = me.text()
        for _ in range(MOST_CLICKS):
            stop = shown.stop
            screens[stop].append(screen)
            if shown.is_over:
                return shown.lesson, screens
            await me.send("pagedown")
            if stop.play and shown.stop is stop and me.app.base.player.playing:
                await me.send("pagedown")
            screen = await me.look()
    raise AssertionError(f"it takes more than {MOST_CLICKS} clicks")


@each_lesson
async def test_a_clicker_alone_gives_each_bundled_lesson(path):
    lesson, screens = await screens_by_stop(path)
    for stop, (first, *rest) in screens.items():
        assert 1 + len(rest) == finish(clicks_of(lesson, stop)), first
        for screen in first, *rest:
            assert "off script" not in screen and stop.note.get("en", "") in screen
        if stop.question:
            assert stop.question["en"] in first and "Answer ─" not in first
            assert not any(stop.question["en"] in screen for screen in rest)
    everything = " ".join(screen for seen in screens.values() for screen in seen)
    for claim, evidence in CLAIMS[name_of(path)].items():
        assert [words for words in (claim, *evidence) if words not in everything] == []


@each_lesson
def test_it_opens_with_a_title_involves_the_class_and_ends_with_a_recap(path):
    title, *stops, recap = read_lesson(str(path)).stops
    assert title.text["en"].startswith("# ")
    assert recap.text["en"].startswith("# What to remember")
    assert any(stop.predict for stop in stops) and any(stop.compared_with for stop in stops)
    # A note stays up after the answer, so it must not ask.
    assert not any("?" in stop.note.get("en", "") for stop in stops)


@each_lesson
def test_both_languages_give_the_same_figures(path):
    for stop in read_lesson(str(path)).stops:
        for wording in filter(None, (stop.name, stop.text, stop.note, stop.question)):
            english, chinese = (set(re.findall(r"\d+", wording[code])) for code in LANGUAGES)
            assert english == chinese, wording


def test_the_corner_is_as_far_from_the_goal_as_the_heuristics_lesson_says():
    _, corner, _, definition, *_ = read_lesson(str(MAPS / "maze/heuristics.toml")).stops
    left = corner.document.problem.solve(corner.puzzle._replace(start=(3, 4))).output
    assert f"At (3,4), h is 2 and the true cost is {left}." in definition.text["en"]


@each_lesson
def test_check_has_no_warning(gridviz, path):
    status, out, err = gridviz("check", path)
    assert (status, err) == (0, "") and "clicks" in out and "warning" not in out
