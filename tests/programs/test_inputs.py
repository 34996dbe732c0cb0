"""What a watched program may be given, and which keys each kind of input has."""

import io
import json
import sys
from pathlib import Path
from random import Random
from textwrap import indent

import pytest

from tests.lecturer import lecturing
from tests.programs.on_screen import on_screen
from tests.samples import MAPS, repeats, write
from tests.test_monkey import wander
from tui.app import Gridviz
from tui.files.documents import unread_file
from tui.files.options import Options
from tui.files.settings import Settings
from tui.paint.scene import Role
from tui.problems.method import CALL_STACK
from tui.programs.showing.algorithm import WatchedProgram, open_with, read_program
from tui.programs.showing.inputs import read_input
from tui.programs.watching.events import Hints

ECHO = "import sys\nprint(repr(sys.stdin.read()))\n"
COMMON = """\
top, side = input(), input()
common = [[0] * (len(top) + 1) for _ in range(len(side) + 1)]
for r, p in enumerate(side, 1):
    for c, q in enumerate(top, 1):
        best = max(common[r - 1][c], common[r][c - 1])
        common[r][c] = common[r - 1][c - 1] + 1 if p == q else best
print("length", common[len(side)][len(top)])
"""
BORDERED = """\
import sys
from collections import deque
rows = sys.stdin.read().split()
edge = "#" * (len(rows[0]) + 2)
grid = [edge, *("#" + row + "#" for row in rows), edge]
steps = [[-1] * len(edge) for _ in grid]
steps[1][1] = 0
todo = deque([(1, 1)])
while todo:
    r, c = todo.popleft()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if grid[y][x] != "#" and steps[y][x] < 0:
            steps[y][x] = steps[r][c] + 1
            todo.append((y, x))
print("steps", steps[len(rows)][len(rows[0])])
"""
MAZE = "S.#../..#../....G"


def program(source):
    Path("mine.py").write_text(source)
    return "mine.py"


def opened(source, path, **hints):
    document, case = read_input(unread_file(str(path)))
    watched = WatchedProgram.of(read_program(program(source)), document, Hints(**hints))
    return open_with(watched, case)


def picture(me, side=0):
    return me.app.base.frame.scenes[side].picture


@pytest.mark.parametrize(
    ("text", "flag", "problem"),
    [
        ("1/1 3 5/D*M", None, "cat"),
        (MAZE, None, "maze"),
        ("gridviz problem: rooms/..#/#..", None, "rooms"),
        ("..#/#..", "maze", "maze"),
        ("..#/#..", None, "input"),
        ("1 0 1/1 1 0/0 1 1", None, "input"),
        ("2 4/5 3 2 8/6 4 9 7", None, "input"),
        ("S 3 2/6 4 G", None, "maze"),
        ("S.G/#.G", None, "maze"),
        ("ABBA/BAB", None, "input"),
        ("4 6", None, "input"),
        ("PLANET/LATE", None, "input"),
        ("1/1 3 5/D*", None, "input"),
        ("", None, "input"),
    ],
)
def test_an_input_is_a_map_only_without_doubt(text, flag, problem):
    document, _ = read_input(unread_file(str(write(text)), Options(flag)))
    assert document.problem.name == problem


@pytest.mark.parametrize("data", [b"", b"4 6\n", b"PLANET\nLATE", b"\0\1", b"Title\n0 1\n1 0\n"])
def test_any_input_arrives_as_it_is(gridviz, monkeypatch, data):
    Path("in.toml").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for arguments in ("in.toml", "--json"), ("--json", "in.toml"), ("--json", "-"):
        status, output, errors = gridviz("run", program(ECHO), *arguments)
        assert (status, json.loads(output)["output"]) == (0, f"{data.decode()!r}\n")
        assert "in.toml" not in errors


def test_with_no_input_it_reads_nothing(gridviz, monkeypatch):
    monkeypatch.setattr("tui.cli.run.stdin_is_data", lambda: False)
    assert json.loads(gridviz("run", program(ECHO), "--json")[1])["output"] == "''\n"


def test_a_reading_flag_that_does_not_fit_is_an_error(gridviz):
    command = "run", program(ECHO), write("PLANET/LATE"), "--json"
    assert gridviz(*command, "--problem", "cat")[:2] == (1, "")
    status, _, errors = gridviz(*command, "--case", "1")
    assert status == 1 and "--case needs" in errors
    command = "run", "mine.py", write("..#/#.."), "--json"
    assert [gridviz(*command, "--case", number)[0] for number in (1, 2)] == [0, 1]


def test_the_cells_of_the_json_leave_out_a_border(gridviz):
    found = json.loads(gridviz("run", program(BORDERED), write(MAZE), "--json")[1])
    assert found["cells"][:3] == [[0, 0], [1, 0], [0, 1]] and len(found["cells"]) == 13


async def test_a_bare_input_has_no_keys_that_need_a_map():
    async with on_screen(opened(COMMON, write("PLANET/LATE"))) as me:
        await me.press("right home")
        assert not {*"eacAnNRuU", "ctrl+s"} & set(me.app.active_bindings)
        assert "Maze" not in me.text() and "ead as" not in me.text()
        listed = {key.action for part in me.app.base.help_sections() for key in part.bindings}
        assert not listed & {"undo", "compare", "choose_algorithm", "ask", "turn_case"}


@pytest.mark.parametrize(
    ("source", "text"), [(COMMON, "PLANET/LATE"), (ECHO, ""), (BORDERED, MAZE)]
)
async def test_no_key_crashes(source, text, monkeypatch):
    monkeypatch.setattr(Gridviz, "_quit", lambda app: None)
    async with on_screen(opened(source, write(text))) as me:
        assert await wander(me, Random(text), repeats(120))


async def test_r_reads_the_program_and_its_input_again():
    path = Path(write("PLANET/LATE"))
    async with on_screen(opened(COMMON, path)) as me:
        await me.press("right home")
        await me.press("end")
        path.write_text("PLANET\nPLANT\n")
        program(COMMON.replace("length", "size"))
        await me.press("r")
        await me.until("size 5")
        path.write_text(MAZE.replace("/", "\n"))
        program(BORDERED)
        await me.press("r")
        await me.until("Maze")
        assert "steps 6" in await me.press("end")


async def test_the_way_back_to_the_program_outlasts_a_reload():
    async with on_screen(opened(BORDERED, write(MAZE))) as me:
        await me.press("right home")
        await me.press("a down enter")
        chosen, old = me.case.view.algorithm, me.case
        assert not old.is_watching
        program(BORDERED.replace("todo", "later"))
        await me.press("r")
        await me.until("has been read again")
        assert me.case is not old and me.case.view.algorithm is chosen
        await me.press("backspace")
        assert "steps 6" in await me.press("end")
        assert me.case.run.log.findings.frontier == "later"


async def test_a_hint_that_no_longer_fits_is_refused():
    async with on_screen(opened(BORDERED, write(MAZE), frontier="todo")) as me:
        await me.press("right home")
        await me.press("] ]")
        program(BORDERED.replace("todo", "later"))
        await me.press("r")
        await me.until(str(me.case.run.log.bad_hint)[:30])
        assert me.case.run.log.findings.frontier == "later"


async def test_a_bare_input_is_no_place_to_resume_at():
    async with lecturing(MAPS / "cat/sample.txt"):
        pass
    before = Settings().resume
    async with on_screen(opened(COMMON, write("PLANET/LATE"))) as me:
        await me.press("right home")
        log = me.case.run.log
        await me.press("end h home enter")
        assert me.case.run.log is log and "length 3" in me.text()
        me.app.workspace.remember()
    assert Settings().resume == before and before


async def test_an_edit_is_made_on_the_map_and_not_on_the_programs_table():
    async with on_screen(opened(BORDERED, write(MAZE))) as me:
        await me.press("right home")
        await me.press("end e")
        assert (picture(me).rows, picture(me).columns) == (3, 5)
        await me.click((2, 2))
        assert picture(me).badges == {(2, 2): Role.EDITED}
        assert "steps -1" in await me.press("escape end")
        assert Role.EDITED not in picture(me).badges.values()
        assert "steps 6" in await me.press("backspace")


async def test_a_breakpoint_in_the_programs_table_is_not_drawn_on_the_map_beside_it():
    async with on_screen(opened(BORDERED, write(MAZE))) as me:
        await me.press("right home")
        await me.press("c enter i b")
        assert Role.BREAKPOINT in picture(me).badges.values()
        assert Role.BREAKPOINT not in picture(me, 1).badges.values()


def test_the_cells_of_the_json_are_those_of_one_of_several_mazes(gridviz):
    search = BORDERED.replace("sys.stdin.read().split()", "[input() for _ in range(height)]")
    source = "for _ in range(int(input())):\n    height = int(input().split()[0])\n"
    path = write("2/2 3/S.#/..G/3 2/S./#./.G")
    command = "run", program(source + indent(search, "    ")), path, "--json", "--case", "2"
    assert json.loads(gridviz(*command)[1])["cells"] == [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]


async def test_a_crash_in_a_recursion_shows_its_calls():
    source = "seen = [[0] * 4 for _ in range(3)]\ndef go(r, c):\n    seen[r][c] += 1\n"
    async with on_screen(opened(source + "    go(r + 1, c)\ngo(0, 1)", write(""))) as me:
        await me.press("right home")
        text = await me.press("end")
        assert "IndexError" in text and "go(3, 1)" in text and "r=3" in text
        assert CALL_STACK.member() in text


KEEPS_LINE_BREAKS = """\
import sys
first = sys.stdin.readline()
grid = [list(row) for row in sys.stdin]
for r in range(2):
    for c in range(3):
        grid[r][c] = grid[r][2]
"""


async def test_a_line_break_in_a_value_stays_on_its_line():
    async with on_screen(opened(KEEPS_LINE_BREAKS, write("2 2/.#/.."))) as me:
        shown = await me.press("right*6")
        assert r"first=2 2\n" in shown and r"writes \n into grid at (0,0)" in shown
        assert r"holds \n" in await me.press("i")
