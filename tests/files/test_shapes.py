"""Mazes in the shapes that teachers and students have: the right answer, and what was assumed."""

from pathlib import Path

import pytest

from tests.samples import write

SHAPES = Path(__file__).parent / "shapes"
LETTERS = "--legend wall=X,open=.,start=S,goal=D"


def assert_solved(result, answer, note):
    status, out, err = result
    assert (status, out) == (0, answer + "\n")
    assert note in err if note else not err


@pytest.mark.parametrize(
    ("arguments", "answer", "note"),
    [
        ("one-line.json", "2", ""),
        ("indented.json", "2", ""),
        ("object.json", "4", "counting from 0"),
        ("assignment.txt", "2", ""),
        ("c-array.txt", "2", ""),
        ("codes.txt", "6", "2 is read as the start and 3 as the goal"),
        ("codes.txt --legend cost=numbers", "0", ""),
        ("codes.txt --legend wall=0,open=1,start=2,goal=3", "2", ""),
        ("finish.csv", "6", "1 is read as a wall"),
        ("finish.csv --legend goal=F", "6", ""),
        ("ones-open.txt", "no path", "--legend wall=0,open=1"),
        ("ones-open.txt --legend wall=0,open=1", "4", ""),
        ("size-line.txt", "3", "--problem mouse"),
        ("size-on-two-lines.txt", "4", ""),
        ("ends-after.txt", "6", "counting from 1"),
        ("ends-before.txt", "4", "counting from 1"),
        ("ends-before.txt --from 1,0 --to 1,1", "1", ""),
        (f"three-numbers.txt {LETTERS}", "4", "Lines skipped as not data: 4"),
        (f"three-numbers.txt {LETTERS} --skip 1,4-", "4", ""),
        ("sparse.csv", "5", ""),
        ("empty-last-row.csv --legend wall=X,open=space,start=S,goal=G", "4", "Line 2 is empty"),
        ("many-dots.lay", "1", "2 goals"),
        ("many-dots.lay --to 1,5", "3", ""),
        ("long-row.lay", "2", "width from the first row"),
        ("ghosts.lay", "3", ""),
        ("thin-walls.txt --legend wall=+-|,open=space", "3", "count characters"),
        ("picture.pgm", "3", "Dark is a wall"),
    ],
)
def test_sample_files(gridviz, arguments, answer, note):
    name, *flags = arguments.split()
    assert_solved(gridviz("solve", SHAPES / name, *flags), answer, note)


@pytest.mark.parametrize(
    ("text", "answer", "note"),
    [
        ('["S#G", "..."]', "4", ""),
        ("maze = [/  'S#G',  # the top/  '   ',/]", "4", ""),
        ("[['S','#','G'],['.','.','.']]", "4", ""),
        ("['S','#','G']/['.','.','.']", "4", ""),
        ("[[false, true, false], [false, false, false]]", "3", ""),
        ("['S#G'/'...']", "4", ""),
        ('["Week three"]/S#G/...', "4", "not data: 1"),
        ("legend: #=wall and .=open/S#G/...", "4", "not data: 1"),
        ("A,#,B/  /,,/#,#,#", "4", "Line 2 is blank"),
        ("[[0.5, 10], [2.25, 1]]", "3.25000000", ""),
        ("[(0, 1, 0), (0, 0, 0)]", "3", ""),
        ("[[1,1,1,1],[1,2,3,4]]", "7", ""),
        ("[[0 1 0]/ [0 0 0]]", "3", ""),
        ("import numpy/m = numpy.array([[0,1,0],[0,0,0]])", "3", "not data: 1"),
        ("grid = [[0,1,0],[0,0,0]]/start = (0, 0)/end = (0, 2)", "4", "counting from 0"),
        ("int[][] m = new int[][] {{0,1,0},{0,0,0},};", "3", ""),
        ("int m[2][3] =/{/{0,1,0},/{0,0,0}/};", "3", "not data: 1"),
        ('char *m[] = {"S#G", "..."};', "4", ""),
        ('{/"type": "maze",/"grid": ["S#G", "..."]/}', "4", ""),
        ("{'grid': [[0,1,0],[0,0,0]], 'goal': {'x': 2, 'y': 0}}", "4", "here (0,2)"),
        ("Start: (0, 2)/Goal: (0, 0)/0 1 0/0 0 0", "4", "counting from 0"),
        (".#./.../0 0/0 2", "4", "counting from 0"),
        ("2 3 1 1 1 3/.#./...", "4", "counting from 1"),
        ("2 4/0 1 0 0/0 0 0 0/1 1 1 3", "4", "counting from 1"),
        ("3/0 1 0/0 1 0/0 0 0/0 0 0 2", "6", "counting from 0"),
        ("2 3/S#G/.../0 0", "4", "not data: 4"),
        ("2 1 3/1 1 1/1 1 1", "4", ""),
    ],
)
def test_others_of_their_kinds(gridviz, text, answer, note):
    assert_solved(gridviz("solve", write(text)), answer, note)


def test_comments_in_an_array(gridviz):
    Path("a.txt").write_text("int m[][3] = { // rows\n{0,1,0}, /* [ */\n{0,0,0}};")
    assert gridviz("solve", "a.txt") == (0, "3\n", "")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[[0,0],[1,0", "1:1: this list cannot be read"),
        ("[/[/0,/0/],/[/1,/0", "1:1: this list cannot be read"),
        ("[[0,0]] * 3", "1:1: this list cannot be read"),
        ("['S#G' '...']", "1:1: this list cannot be read"),
        ("S,NaN,F/0,1,0/0,0,0", "1:3: stray character 'NaN'"),
        ("[/[/null,/0/],/[/1,/0/]/]", "1:1: this list is not a map"),
        ("[/[/NaN,/0/],/[/1,/0/]/]", "stray character 'nan'"),
        ("S,about 1,F/0,1,0/0,0,0", "1:3: "),
        ("[[0 0] [1 0]]", "1:1: this list cannot be read"),
        ("[[0,0],[open('ran','w'),0]]", "1:1: this list cannot be read"),
        ("[/[0,0,0],/[0,0,0],/[0,0]/]", "4:"),
        ("[[[0,0]],[[1,0]]]", "1:1: this list"),
        ('{"walls": [[0,1],[2,3]]}', "1:1: this object has no map"),
        ('{"maze": [[0,0]], "start": "top"}', "1:1: 'start' is not a cell"),
        ("2 3/.#./.../1 1 9 9", "4:1: the start or the goal is off the map"),
        ("2 4/0 1 0 0/0 0 0 0/1 1 1 1", "4:1: one row too many"),
        ('"1,5","2,5"/"3,5","4,5"', "decimal comma"),
        ("+--+--+/|S  E |/+--+--+", "walls drawn between cells are not read"),
        ("1/3 3 5/D**/#/#M*", "web pages often eat asterisks"),
        ("gridviz legend: roof=#/S.G", "will not do in a legend"),
    ],
)
def test_what_cannot_be_read_says_why(gridviz, text, fault):
    status, out, err = gridviz("solve", write(text))
    assert (status, out) == (1, "") and fault in err and not Path("ran").exists()


def test_check_says_what_was_assumed(gridviz):
    assert "--legend cost=numbers" in gridviz("check", SHAPES / "codes.txt")[1]


def test_a_bad_end_is_a_wall_or_off_the_map(gridviz):
    write("S.#/..G")
    assert "is a wall; expected an open cell (the row" in gridviz("solve", "map.txt", "--to=0,2")[2]
    assert "off the map; expected (0,0) to (1,2)" in gridviz("solve", "map.txt", "--from=2,0")[2]


def test_a_legend_may_keep_its_quotes_and_name_words(gridviz):
    assert (
        gridviz("solve", write("axz/ooo"), "--legend", "'wall=x,open=o,start=a,goal=z'")[1] == "4\n"
    )
    assert gridviz("solve", write("2 255/5 2"), "--legend", "wall=[255]")[1] == "7\n"


def test_lines_to_skip(gridviz):
    write("7/A# B/note/    ")
    assert gridviz("solve", "map.txt", "--skip", "1,3") == (0, "5\n", "")
    assert gridviz("check", "map.txt", "--skip", "1,3")[0] == 0
    assert [gridviz("solve", "map.txt", f"--skip={bad}")[0] for bad in ("0", "3-1", "x")] == [2] * 3
