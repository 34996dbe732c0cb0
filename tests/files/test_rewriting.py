"""A save changes what was edited, and no other byte."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from solvers.puzzles import Maze, Mouse
from tests.samples import lines, repeats
from tui.files.documents import from_bytes
from tui.files.options import Options
from tui.files.rewriting import rewritten
from tui.problems.editor import Refusal, put_number
from tui.programs.showing.given import given_for
from tui.workspace.open_file import OpenFile
from tui.workspace.saving import draft_of, suggested_path

MAPS = [
    ("S..#/.#../...G", {}), ("3 4/A..#/.#../...B", {}), ("3/4/S..#/.#../...E", {}),
    ("3 4 17/S..#/.#../...G/0 0 0", {"problem": "maze"}), ("S . . #/.  # . ./. . . G", {}),
    ("3 4/...#/.#../..../1 1 3 4", {}), ("start: 0 0/goal: 2 3/...#/.#../....", {}),
    ("...#/.#../#...", {}), ("Ｓ．．＃/．＃．．/．．．Ｇ", {}), ("S..#//.#..//...G", {}),
    ("#####/A  #/# /### B", {}), ("  █████/  █S  █/  █ █E█/  █████", {}),
    ("--@--/-@---/-----", {}),
    ("00010/01000/00000", {}), ("0 0 0 1 0/0  1 0 0 0/0 0 0 0 0 ", {}),
    ("a,b,c,d,e/0,0,0,1,0/0,1,0,0,0/0,0,0,0,0", {}), ("0.0 0.0 1.0 0.0/0.0 1.0 0.0 0.0", {}),
    ('"S";".";"#";"."/".";"#";".";"G"', {}), ("S,,,#/,#,,/#,,,G", {}),
    ("S\t5\t12\t#/3\t#\t1\t1/2\t2\t7\tG", {}), ("1315/1#19/4211", {}),
    ("type octile/height 3/width 4/map/.G@T/.O.W/....", {}),
    ("axoo/oxoo/oooz", {"legend": "wall=x,open=o,start=a,goal=z"}),
    ("gridviz legend: wall=0,open=1/1 1 0 1 1/1 0 1 1 1", {}),
    ("S..#/.#../...G", {"start": (1, 0), "goal": (1, 3)}),
    ("3 4/..../.*../...*", {"problem": "paths"}), ("0,0,0,1/0,1,0,0", {"problem": "paths"}),
    ("2/3 4/S..*/.*../...E/2 3/S.*/..E", {}), ("4 3/S..#/.#../...G", {}),
    ("S..#/.#../...G//S.#/..G", {}), ("3 4 9/S.X./..X./...D/2 3 5/S.X/..D/0 0 0", {}),
    ("gridviz problem: keys/@.a../###.#/b.A.B", {}), ("a.S.AG/.#..#.", {"problem": "keys"}),
]  # fmt: skip
FIXED_SIZE = [
    ("[[0,0,0,1],[0,1,0,0],[0,0,0,0]]", {}), ('maze = [/  "S..#",  # top/  ".#.G",/]', {}),
    ("%%%%%%/%P o %/%G% .%/%%%%%%", {}),
    ("int g[10][10] = {{0,0,1,0},/  {0,1,0,0}};", {}),
    ('{"id": 10, "maze": [[0,0,1,0],[0,1,0,0]], "start": [0,0], "end": [1,3]}', {}),
]  # fmt: skip
INPUTS = [
    ("2/3 3 10/D**/*#*/#M*//2 4 2/d * * #/* * * m", {}), ("2 3  7/D**/*#M", {}),
    ("3 4/..X./.*../X.../3/NORTH/WEST/SOUTH", {}), ("2 4/..X./.*../3/n e s", {}),
    ("3 2 2/5/1 6 2/3 1 4 1 2//2 1 1/07/+2  3", {}), ("2 2 1 5 1/6 2 2 1 1 7/2 3", {}),
]  # fmt: skip
# What stands above and below, and whether the user skips it.
SURROUNDINGS = [
    ("", "", False), ("Week three, second try\n\n", "", False),
    ("Sample Input\n", "\nSample Output\n4\n", False), ("```text\n", "```\n", False),
    ("// 第三周的迷宫\n", "", False), ("S#\n.G\n\n", "\n2 2\nS.\n#G\n", True),
]  # fmt: skip
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gbk"]


def read(text, **flags):
    return from_bytes(lines(text).encode(), "map", Options(**flags))


def surrounded(text, flags, surroundings, random):
    above, below, is_skipped = surroundings
    if text.startswith("gridviz"):
        above = ""
    whole = above + lines(text) + below
    if is_skipped:
        tail = f"{(above + lines(text)).count(chr(10)) + 1}-{whole.count(chr(10))}"
        top = "1-4" if text.startswith("a,b,c") else "1-3"
        flags = flags | {"skip": f"{top},{tail}" if above else tail}
    whole = random.choice([whole, whole.rstrip("\n")])
    whole = whole.replace("\n", random.choice(["\n", "\r\n", "\r"]))
    encoding = random.choice(ENCODINGS)
    return from_bytes(whole.encode(encoding), "map", Options(**flags)), encoding


def with_a_cell_edited(editor, puzzle, random, walled_in):
    while True:
        row = random.randrange(len(puzzle.rows))
        cell = row, random.randrange(len(puzzle.rows[row]))
        if walled_in and cell[1] in (0, len(puzzle.rows[row]) - 1):
            continue
        if isinstance(puzzle, Mouse):
            return puzzle._replace(rows=put_number(puzzle.rows, cell, 42))
        if not isinstance(puzzle, Maze) or cell not in (*puzzle.starts, *puzzle.goals):
            with suppress(Refusal):
                return editor.wall(puzzle, cell, not editor.is_wall(puzzle, cell))


def saved(document, index, edit):
    """The draft, which must read as the edit and the other cases."""
    file = OpenFile(document, index)
    file.case.edits.change(edited := edit(file.case.puzzle))
    draft = draft_of(file)
    again = from_bytes(draft.data, "map", draft.options)
    found = again.cases[index]
    assert edited == found or (again.lacks_ends and edited.rows == found.rows)
    assert all(
        a == b
        for n, (a, b) in enumerate(zip(again.cases, document.cases, strict=True))
        if n != index
    )
    return draft


@pytest.mark.parametrize(("text", "flags"), MAPS + FIXED_SIZE + INPUTS)
def test_one_edited_cell_changes_one_line(text, flags):
    for seed in range(repeats(30)):
        random = Random(seed)
        document, encoding = surrounded(text, flags, SURROUNDINGS[seed % 6], random)
        editor, index = document.problem.editor, random.randrange(len(document.cases))
        edit = partial(with_a_cell_edited, editor, random=random, walled_in="%" in text)
        draft = saved(document, index, edit)
        old, new = (
            d.decode(encoding).splitlines(keepends=True) for d in (document.data, draft.data)
        )
        ((before, after),) = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
        assert before[len(before.rstrip("\r\n")) :] == after[len(after.rstrip("\r\n")) :]
        assert "".join(new).encode(encoding) == draft.data and draft.options == document.options


@pytest.mark.parametrize(("text", "flags"), MAPS + INPUTS)
def test_a_resize_keeps_what_stands_around(text, flags):
    for seed in range(18):
        random, (above, below, _) = Random(seed), SURROUNDINGS[seed % 6]
        document, encoding = surrounded(text, flags, SURROUNDINGS[seed % 6], random)
        editor, case = document.problem.editor, document.cases[0]
        rows, columns = editor.size(case)
        size = rows + random.randint(1, 3), columns + random.randint(0, 2)
        if text.startswith(("a,b,c", "S,,")):  # a new column would have no heading, or nothing
            size = size[0], columns
        if text.startswith("--@"):  # it has no symbol for a goal that leaves its corner
            continue
        larger = rewritten(document, {0: editor.resize(case, size)})
        kept = "".join(larger.data.decode(encoding).split())
        assert kept.endswith("".join(below.split()))
        assert text.startswith("gridviz") or kept.startswith("".join(above.split()))
        assert editor.size(larger.cases[0]) == size and larger.cases[1:] == document.cases[1:]
        assert rewritten(larger, {0: case}).cases == document.cases


def resize(rows, columns):
    return lambda editor, case: editor.resize(case, (rows, columns))


def start_at(*cell):
    return lambda editor, case: editor.start(case, cell)


def directions(*names):
    return lambda editor, case: case._replace(directions=names)


@pytest.mark.parametrize(
    ("text", "flags", "edit", "expected"),
    [
        ("2 2 17/S./.G", {"problem": "maze"}, resize(3, 4), "3 4 17/S.../.G../...."),
        ("3 2/S.#/..G", {}, resize(3, 5), "5 3/S.#../..G../....."),
        ("2/2 3/S.*/..E/1 2/SE", {}, resize(3, 3), "2/3 3/S.*/..E/.../1 2/SE"),
        ("2/S./.G", {}, resize(3, 3), "3/S../.G./..."),
        ("2/S./.G", {}, resize(2, 3), "2 3/S../.G."),
        (" S, .;/ #, G;", {}, resize(3, 3), " S, ., .;/ #, G, .;/ ., ., .;"),
        ("SG./#../...", {}, resize(2, 2), "SG/#."),
        ("type octile/width 2/height 1/map/.T", {}, resize(2, 3),
         "type octile/width 3/height 2/map/.T./..."),
        ("2 3/.#./.../1 1 1 3", {}, start_at(1, 1), "2 3/.#./.../2 2 1 3"),
        ("goal: 0 2/start: 0 0/.#./...", {}, start_at(1, 0), "goal: 0 2/start: 1 0/.#./..."),
        ("0 0 1 0/0 1 0 0", {}, start_at(1, 0), "0 0 1 0/S 1 0 0"),
        ("A../..B", {"start": (0, 1)}, start_at(1, 0), ".../A.B"),
        ("Ｓ．/＃Ｇ", {}, start_at(0, 1), "．Ｓ/＃Ｇ"),
        ("1 2/*./2/NE", {}, directions("NORTH", "WEST", "SOUTH"), "1 2/*./3/NWS"),
        ("1 2/*./2/up left", {}, directions("EAST"), "1 2/*./1/right"),
        ("1 2/*./1/NORTH", {}, directions("NORTH", "WEST"), "1 2/*./2/NORTH/WEST"),
        ("1 2/*./2/北/西", {}, directions(), "1 2/*./0"),
        ("1 2/*./0", {}, directions("WEST"), "1 2/*./1/WEST"),
        ("2/0 0 5/1 2 2/DM", {}, lambda _, cat: cat._replace(rows=("DM",)), "2/1 2 5/DM/1 2 2/DM"),
    ],
)  # fmt: skip
def test_an_edit_is_written_as_the_file_would_write_it(text, flags, edit, expected):
    document = read(text, **flags)
    edited = edit(document.problem.editor, document.cases[0])
    assert rewritten(document, {0: edited}).data.decode() == lines(expected)


@pytest.mark.parametrize(
    ("text", "edit"),
    [
        ("int g[2][2] = {{0,0},{1,0}};", resize(3, 2)),
        ("g = [/[0,0],/[1,0],/]", start_at(0, 1)),
        ("--@/@--", start_at(0, 1)),
    ],
)
def test_what_a_text_cannot_hold_is_not_written_into_it(text, edit):
    document = read(text)
    assert rewritten(document, {0: edit(document.problem.editor, document.cases[0])}) is None


def test_a_copy_names_all_that_it_lacks():
    text = "Week three/2 3 17/S../..G/Sample Output/3"
    file = OpenFile(read(text, problem="maze")._replace(path="/map.txt"))
    file.case.edits.change(file.case.puzzle._replace(costs=((1, 25, 1), (1, 1, 1))))
    assert draft_of(file).loss == (
        "lines 1, 5-6 (“Week three” and the rest); the numbers after the size on line 2; "
        "its form (contest maze)"
    )


@pytest.mark.parametrize(
    ("text", "problem", "expected"),
    [
        ("2/../*.", "paths", "2/.*/*."),
        ("0,0,0/0,1,0", "paths", "0,1,0/0,1,0"),
        ("@.a/#A^", "keys", "@#a/#A^"),
    ],
)
def test_a_watched_program_gets_an_edit_in_the_files_form(text, problem, expected):
    document = read(text, problem=problem)
    edited = document.problem.editor.wall(document.cases[0], (0, 1), True)
    assert given_for(document, edited)[0].data.decode() == lines(expected)


def test_a_copy_of_one_case_names_the_others_and_their_edits():
    file = OpenFile(read("S.#/..G//S#./..G")._replace(path="/map.txt"))
    file.case.edits.change(file.case.puzzle._replace(rows=("...", "...")))
    file.turn_to(1)
    file.case.edits.change(file.case.puzzle._replace(costs=((1, 1, 25), (1, 1, 1))))
    draft = draft_of(file)
    assert draft.loss.startswith("1 other case;") and "other cases (1)" in draft.remark
    assert suggested_path(file, draft) == "/map-2.txt"


def test_the_edits_of_several_mazes_are_saved_together():
    file = OpenFile(read("2/2 3/S.#/..G/2 3/S#./..G"))
    editor = file.document.problem.editor
    file.case.edits.change(editor.resize(file.case.puzzle, (3, 3)))
    file.turn_to(1)
    file.case.edits.change(editor.wall(file.case.puzzle, (1, 0), True))
    assert draft_of(file).data.decode() == lines("2/3 3/S.#/..G/.../2 3/S#./#.G")
