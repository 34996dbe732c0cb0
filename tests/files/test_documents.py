"""Files as people have them: each gives the right puzzle, or an error at the right place."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import maze
from solvers.puzzles import Maze
from tests.samples import (
    lines,
    repeats,
)
from tui.files.documents import from_bytes, load
from tui.files.errors import FileError
from tui.files.options import Options
from tui.problems.problem import PROBLEMS

CAT, DOCTOR, MOUSE = (
    "1/3 3 5/D**/*#*/#M*",
    "3 3/.../..X/*../3/EAST/NORTH/WEST",
    "3 2 2/5/1 6 2/3 1 4 1 2",
)


CONTEST, BINARY, WEIGHTED = "3 4/A.#./.#../...B", "0 1 0/0 1 0/0 0 0", "1 30 1/1 5 1/4 2 1"


CS50, PACMAN = "##  B/#  ##/A  ##", "%%%%%/%P o%/%G%.%/%%%%%"


MOVING_AI = "type octile/height 2/width 4/map/.G@T/SOW."


def read(text, **options):
    return from_bytes(
        text if isinstance(text, bytes) else lines(text).encode(), "map", Options(**options)
    )


@pytest.mark.parametrize(
    ("text", "family", "rows", "start", "goals"),
    [
        (MOVING_AI, "movingai", "..##/.##.", None, []),
        (CS50, "cs50", "##.../#..##/...##", (2, 0), [(0, 4)]),
        ("  A#/#/B # #", "cs50", "...#./#..../..#.#", (0, 2), [(2, 0)]),
        ("A#//B#", "cs50", ".#/../.#", (0, 0), [(2, 0)]),
        (PACMAN, "pacman", "#####/#...#/#.#.#/#####", (1, 1), [(2, 3)]),
        ("%%%%  /%P..  /%%%%", "pacman", "####/#.../####", (1, 1), [(1, 2), (1, 3)]),
        ("-@-/---", "stanford", ".#./...", (0, 0), [(1, 2)]),
        (CONTEST, "contest", "..#./.#../....", (0, 0), [(2, 3)]),
        *((f"S.#/..{goal}", "contest", "..#/...", (0, 0), [(1, 2)]) for goal in "EGT"),
        ("2/S./#G", "contest", "../#.", (0, 0), [(1, 1)]),
        (BINARY, "binary", ".#./.#./...", (0, 0), [(2, 2)]),
        ("001/010/000/100", "binary", "..#/.#./.../#..", (0, 0), [(3, 2)]),
        ("2 3/010/000", "binary", ".#./...", (0, 0), [(1, 2)]),
        ("3/0 1 0/1 1 0/1 0 0", "binary", ".#./##./#..", (0, 0), [(2, 2)]),
        ("[[0, 1],/ [0, 0]]", "binary", ".#/..", (0, 0), [(1, 1)]),
        ("0.0,1.0/0.0,0.0", "binary", ".#/..", (0, 0), [(1, 1)]),
        (
            "Exported:,2024-03-01/0.0E+00,1.0E+00/0.0E+00,0.0E+00",
            "binary",
            ".#/..",
            (0, 0),
            [(1, 1)],
        ),
        *(
            (text, "drawn", "..#/#.#/#..", (0, 0), [(2, 2)])
            for text in ("S,,#/#,,#/#,,E", 'S;"";#/#;;#/#; ;E', "S #/# #/# E")
        ),
        ("A\t\t#/\t\t/#\t\tB", "cs50", "..#/.../#..", (0, 0), [(2, 2)]),
        ("Maze 1/------/S.#/..E", "contest", "..#/...", (0, 0), [(1, 2)]),
        (",,A,,#/,,,,/,,#,,B", "cs50", "..#/.../#..", (0, 0), [(2, 2)]),
        ("Maze 1/--/@-", "stanford", "../#.", (0, 0), [(1, 1)]),
        *(
            (f"{names}/0,1,0/0,0,0", "binary", ".#./...", (0, 0), [(1, 2)])
            for names in ("A,B,C", "V1,V2,V3")
        ),
        ("131/151/421", "weighted", ".../.../...", (0, 0), [(2, 2)]),
        ("2S4/1#5/G33", "weighted", ".../.#./...", (0, 1), [(2, 0)]),
        ("#,#,B/A,,/#, ,#", "cs50", "##./.../#.#", (1, 0), [(0, 2)]),
    ],
)
def test_families(text, family, rows, start, goals):
    document = read(text)
    (found,) = document.cases
    assert (
        document.families[0].dialect.name,
        "/".join(found.rows),
        found.start,
        list(found.goals),
    ) == (
        family,
        rows,
        start,
        goals,
    )


@pytest.mark.parametrize(
    ("text", "legend", "cost"),
    [
        ("woo/wwo/$ww/oo!", "wall=w,open=o,start=$,goal=!", "3"),
        ("+++/a z/+++", "wall=+,open= ,start=a,goal=z", "2"),
        ("1 0/1 1", "wall=0,open=1", "2"),
        ("1 -1/7 2", "wall=-1", "9"),
        ("1 inf/7 2", "wall=inf", "9"),
        ("2 2/1 1/1 3", "size=none", "5"),
        ("131/151/421", None, "6"),
        (WEIGHTED, None, "8"),
        ("1 0.5/2 0.25", None, "0.75000000"),
    ],
)
def test_legends_and_costs(text, legend, cost):
    assert maze.solve(*read(text, legend=legend).cases).output == cost


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def apart(separator, quote="", padding=""):
    def change(line):
        cells = line.split() if line[0].isdigit() or line.isalpha() else line
        return separator.join(quote + cell + quote for cell in cells) + padding

    return each_line(change)


ENCODINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gbk": lambda text: ("第一题 样例\n" + text).encode("gbk"),
    "no final newline": str.rstrip,
    "ctrl-z": lambda text: text + "\x1a",
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "full-width": lambda text: "".join(
        "\u3000" if c == " " else c if c == "\n" else chr(ord(c) + 0xFEE0) for c in text
    ),
    "non-breaking": lambda text: text.replace(" ", "\xa0"),
    "non-breaking, Windows": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "lower case": str.lower,
    "title": lambda text: "HDU 2118\n========\n\n# week 3, with Ann\n" + text,
    "pasted": lambda text: f"Sample Input\n```\n{text}```\nSample Output\n5\n",
    "pasted in Chinese": lambda text: f"样例输入\n{text}样例输出\n5\n",
}

# A no-break space of Windows-1252, with a letter or another such space after it, is valid GBK.
ALSO_GBK = [(CS50, "non-breaking, Windows"), (PACMAN, "non-breaking, Windows")]


LAYOUTS = {
    "indented": each_line(lambda line: "  \t" + line),
    "trailing spaces": each_line(lambda line: line + " \t "),
    "spaces": apart(" "),
    "tabs": apart("\t"),
    "commas": apart(", "),
    "spreadsheet": apart(";", '"', ";;"),
}


@pytest.mark.parametrize(
    ("text", "form"),
    [
        *(
            (text, form)
            for text in (CAT, DOCTOR, MOUSE, CONTEST, BINARY, WEIGHTED)
            for form in ENCODINGS | LAYOUTS
        ),
        *(
            (text, form)
            for text in (CS50, PACMAN, MOVING_AI)
            for form in ENCODINGS
            if (text, form) not in ALSO_GBK
        ),
        (PACMAN, "indented"),
        (PACMAN, "spreadsheet"),
    ],
)
def test_the_same_puzzle_however_it_was_saved(text, form):
    saved = (ENCODINGS | LAYOUTS)[form](lines(text))
    document = read(saved if isinstance(saved, bytes) else saved.encode())
    assert document.cases == read(text).cases
    assert any("Lines skipped" in remark for remark in document.remarks()) == (
        form.startswith(("title", "pasted", "gbk"))
    )


@pytest.mark.parametrize(("text", "form"), ALSO_GBK)
def test_a_map_that_passes_for_gbk_is_refused_and_not_misread(text, form):
    with pytest.raises(FileError):
        read(ENCODINGS[form](lines(text)))


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("3 3 5/D**/*#*/#M*", CAT),
        *(
            (f"3 3/.../..X/*../3{ways}", DOCTOR)
            for ways in ("/E/N/W", " east north west", "/right,up,left", "/东/北/西", "/ENW")
        ),
        *((MOUSE.replace("/", " ").replace(" ", gap), MOUSE) for gap in " /"),
        ("3 2/2 5 1/6 2 3 1 4/1 2", MOUSE),
    ],
)
def test_other_spellings(text, clean):
    assert read(text).cases == read(clean).cases


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("1/3 3 5/D**/#/#M*", "4:2", "short"),
        ("1/3 3 5/D**/*#**/#M*", "4:4", "long"),
        ("1/3 3 5/D**/*?*/#M*", "4:2", "stray character '?'"),
        ("1/3 3 5/D**/* D */#M*", "4:3", "second 'D'"),
        ("2/3 3 5/D**/*#*/#M*", "6:1", "ends here"),
        ("2/3 3 5/D**/#M*/1 2 3/DM", "5:1", "ends after 2 rows"),
        ("1/1 2 5/DM/1 2 3/DM", "4:1", "after the 1 case announced"),
        ("1/3 3/D**/*#*/#M*", "2:4", "the cat's HP"),
        ("1/1 2 -5/DM", "2:5", "too small"),
        ("1/1000000000 3 5/D**", "2:1", "limit is 4,194,304"),
        ("1/1 2 " + "9" * 5000 + "/DM", "2:5", "too long"),
        ("3 3/.../..X/*../3/EAST/NORHT/WEST", "7:1", "not a direction"),
        ("3 3/.../..X/*../4/EAST/NORTH/WEST", "9:1", "direction 4 of 4"),
        ("3 3/.../..X/*../2/EAST/NORTH/WEST", "8:1", "after the 2 directions"),
        ("1 3/..X/1/EAST", "2:1", "no start"),
        ("1 3/*.X/100001/EAST", "3:1", "limit is 100,000"),
        ("3 2 2/5/1 6 2/3 1 4 1", "5:1", "5 cheeses for row 3"),
        ("3 2 2/5/1 x 2/3 1 4 1 2", "3:3", "not a whole number"),
        ("3 2 2/5/1 1_0 2/3 1 4 1 2", "3:3", "not a whole number"),
        ("1000000000 2 2/5", "1:1", "limit"),
        ("S.#/.?./..G", "2:2", "stray character '?'"),
        ("S.#/.1./..G", "2:2", "stray character '1'"),
        ("S.#/../..G", "2:3", "short"),
        ("3 3/S.#/..G", "4:1", "ends after 2 rows"),
        ("2 3/S.#/.../..G", "4:1", "one row too many"),
        ("0010/0200/0000", "2:2", "stray character '2'"),
        ("1,2,3/4,,6/7,8,9", "2:3", "empty"),
        ("1 2 3 4/4 -5 6 7/7 8 9 1", "2:3", "not a cost"),
        ("NaN,1,0/0,1,0/0,0,0", "1:1", "stray character 'NaN'"),
        ("1,1,1,1/1,,,1/1,,,1/1,1,1,1", "2:3", "empty"),
        ("1,5;2,5/1,5;3,5", "1:1", "not a cost"),
        ("NA,NA,1/1,2,3/4,5,6", "1:1", "not a cost"),
        ("S,.,#/.,,./.,.,G", "2:3", "empty"),
        (",0,1,2/0,0,1,0/1,0,1,0/2,0,0,0", "1:1", "empty"),
        ("9" * 5000 + " 3", "1:1", "not a cost"),
        ("1;2,5/4;5", "1:3", "not a cost"),
        ("#####?/S.#.../.....G", "1:6", "stray"),
        ("type octile/height 2/width 2/map/../.", "6:2", "short"),
        ("type octile/height 9999/width 9999/map", "3:1", "limit"),
        ("version 1/0 gone.map 2 2 0 0 1 1 2", "2:3", "cannot find the map"),
        ("~~+/+~~", "1:1", "--legend"),
        ("", "1:1", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "1:1", "binary"),
    ],
)
def test_errors_name_their_place(text, place, cause):
    with pytest.raises(FileError) as caught:
        read(text)
    assert str(caught.value).startswith(f"map:{place}: ") and cause in caught.value.message


def test_an_error_quotes_its_line_safely():
    with pytest.raises(FileError) as caught:
        read("1/1 4 5/Ｄ*\x1bM")
    assert caught.value.quote == ["    Ｄ*?M", "       ^"]


@pytest.mark.parametrize(
    ("text", "problem", "flag"),
    [
        ("2 2/1 1/1 3", "maze", "--legend size=none"),
        ("1 0/1 1", "maze", "--legend wall=1,open=0"),
        ("0,0,0/,,/0,0,0", "maze", "Line 2 is blank"),
        ("# # #/A   B/# # #", "maze", "Every second column"),
        ("4 0/7 2", "maze", "--legend wall=0"),
        ("3 2 2 5 1 6", "maze", "--problem mouse"),
    ],
)
def test_a_second_reading_is_named(text, problem, flag):
    document = read(text)
    assert document.problem.name == problem and any(flag in remark for remark in document.remarks())


@pytest.mark.parametrize("row", ["." * 3000 + "\n", "1," * 1500 + "1\n", "hello\n" * 500], ids=len)
def test_a_huge_map_is_refused(row):
    with pytest.raises(FileError, match="the limit is 4,194,304"):
        read(row.encode() * 4000)


def test_a_maze_flag_settles_a_doubt():
    assert read("1 1 1 1/1 2 3 4", diagonal=True).problem.name == "maze"


def test_a_scenario_opens_its_map():
    Path("a.map").write_text(lines("type octile/height 2/width 3/map/.../@.."))
    Path("a.scen").write_text("version 1\n0\tmaps/dao/a.map\t3\t2\t0\t0\t2\t1\t2.41421356\n")
    assert load("a.scen").cases == (Maze(("...", "#.."), (0, 0), ((1, 2),), None, True),)


SEEDS = [
    lines(text).encode()
    for text in (CAT, DOCTOR, MOUSE, CONTEST, BINARY, WEIGHTED, CS50, PACMAN, MOVING_AI)
]


SEEDS += [b"version 1\n0 a.map 3 2 0 0 2 1 2\n", b"S2 3\n# G1\n", b"1,2\n3,4\n"]


SCRAPS = [
    *(bytes([byte]) for byte in b'0129 \n\r\t,;"#*.-%@DMXSGABP\0\x1a\xff'),
    b"",
    "²北１".encode(),
    b"1e999",
    b"```",
    b"9" * 30,
]


@pytest.mark.parametrize("problem", [None, *PROBLEMS])
def test_a_mangled_file_gives_a_puzzle_or_its_own_error(problem):
    random, outcomes = Random(7), set()
    for _ in range(repeats(4000)):
        data = bytearray(random.choice(SEEDS))
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(data) + 1)
            data[at : at + random.choice([0, 1, 1, 5, 50])] = random.choice(SCRAPS)
        legend = (
            random.choice([None, None, "wall=#,open= ", "wall=0"]) if problem == "maze" else None
        )
        try:
            document = read(bytes(data), problem=problem, legend=legend)
        except FileError as error:
            outcomes.add("error" if error.line >= 1 and error.column >= 1 else "misplaced")
        else:
            outcomes.add("puzzle")
            document.problem.solve(document.cases[0])
    assert outcomes == {"puzzle", "error"}


@given(st.text('01 \n,;#*.DMXSG-%Pe\t"北', max_size=30) | st.text(max_size=30))
def test_any_text_gives_a_puzzle_or_its_own_error(text):
    try:
        assert read(text.encode()).cases
    except FileError as error:
        assert error.message
