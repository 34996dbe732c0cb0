"""Mazes as contests and courses publish them: the right answer, a question, or the real cause."""

from pathlib import Path
from random import Random

import pytest

from solvers import keys, maze, paths
from solvers.errors import Ambiguous
from solvers.formats import detect
from solvers.puzzles import Maze
from tests.samples import lines, repeats, write

MISREAD = Path(__file__).parent / "misread"


def path_of(text):
    return MISREAD / text if (MISREAD / text[:40]).is_file() else write(text)


def answers(gridviz, text, *flags):
    status, out, err = gridviz("solve", path_of(text), *flags)
    assert status == 0, err
    return "/".join(out.splitlines()), err


@pytest.mark.parametrize(
    ("text", "flags", "answer", "note"),
    [
        ("ones-are-road.txt", "", "19", "1 is read as open"),
        ("walled-matrix.csv", "", "12", "gaps in the outer wall"),
        ("walled-closed.json", "--from 1,1 --to 5,7", "10", "1 is read as a wall"),
        ("long-codes.csv", "", "10", "50 is read as the start"),
        ("2.0,1.0,3.0/0.0,1.0,0.0/0.0,0E+00,0.0", "", "6", "2 is read as the start"),
        ('{"maze": [[0,1,0],[0,0,0]], "start": [0.0, 0.0], "end": ["0", "2"]}', "", "4", "from 0"),
        ("inf-row.txt", "--legend wall=inf", "7", ""),
        ("other-keys.json", "", "3", "counting from 0"),
        ("star-walls.txt", "", "19", ""),
        ("three-numbers-two-cases.txt", "", "19/4", "other numbers are skipped"),
        ("case-count.txt", "", "19", ""),
        ("width-first.txt", "", "19", "the width and then the height"),
        ("ends-no-size.txt", "", "19", "counting from 0"),
        ("frozen-lake.txt", "", "19", ""),
        ("zero-walls.txt", "--legend wall=0,open=space --from 1,1 --to 7,17", "30", ""),
        ("empty-first-column.csv", "--legend wall=X,open=space,start=S,goal=G", "4", ""),
        ("x-first.json", "--from 0,4 --to 1,0", "7", "1 is read as a wall"),
        (",,S,/X,X,X,/,,G,", "--legend wall=X,open=space,start=S,goal=G", "4", ""),
        ("2/2 3/S#G/.../1 2/SG", "", "4/1", ""),
        ("2//2 3/S#G/...//1 2/SG", "", "4/1", ""),
        ("2/2/S./#G/3/S../.#./..G", "", "2/4", ""),
        ("2/S#G/...//S.G/...", "", "4/2", ""),
        ("3 2/S*T/.../2 1/ST/0 0", "", "4/1", "not data: 6"),
        ("2 3/SXD/.../-1 -1", "", "4", "not data: 4"),
        ("2 3/30/S#G/...", "", "4", "not data: 2"),
        ("Case 1:/S#G/.../Case 2:/S.G", "", "4/2", "not data: 1, 4"),
        ("Maze 1/0 1/0 0/Maze 2/0 0/0 0", "", "2/2", "not data: 1, 4"),
        ("####/#AB#/####//#####/#B A#/#####", "", "1/2", ""),
        ("S,0/0,G/,/S,1/1,G", "", "2/no path", "1 is read as a wall"),
        ("0 1/0 0//0 0 0/1 1 0", "", "2/3", ""),
        ("00/10//01/00//01/10", "", "2/2/no path", ""),
        ("2/2 3/0 1 0/0 0 0/3 3/0 0 0/1 1 0/0 0 0", "", "3/4", ""),
        ("2 3/010/000/2 2/00/10/0 0", "", "3/2", "not data: 7"),
        ("2 3/1 9 1/1 1 1/2 2/1 0/1 1/0 0", "", "3/1", "Case 2: 0 is read as a free cell"),
        ("3 2/0 1 0/0 0 0", "", "3", "the width and then the height"),
        ("2 4 30/0 1 0 0/0 0 0 0", "", "4", "other numbers are skipped"),
        ("2/2 3/.#./.../0 0 0 2/3 3/.../.#./.../1 2 2 1", "", "4/2", "counting from 0"),
        ("2/2 3/1 1/2 3/.#./.../2 2/1 2/2 1/../..", "", "3/2", "counting from 1"),
        ("2 4/1 1 1 3/0 1 0 0/0 0 0 0", "", "4", "counting from 1"),
        ("start: 0 0/goal: 0 2/.#./.../start: 0 0/goal: 0 1/..", "", "4/1", "counting from 0"),
        ("2 3/101/111/1 1 1 3", "", "4", "1 is read as open"),
        ("0 0/0 2/010000/000000", "", "4", "counting from 0"),
        ("101/000/101", "--from 1,0 --to 1,2", "2", "1 is read as a wall"),
        ("3 3/X../.../..X", "--from 0,1 --to 2,1", "2", ""),
        ("2 3/.#./.../1 1 9 9", "--to 0,2", "4", "counting from 1"),
        ("1 inf 1 1/1 2 9 1/1 3 1 1", "--legend wall=inf", "7", ""),
        ('{"maze": [[0,1,0],[0,0,0]], "start_x": 0, "start_y": 0, "endPos": [0,2]}',
         "", "4", "0,2"),
        ('{"maze": [[0,1,0],[0,0,0]], "mouse": [0,2]}', "", "3", "keys are ignored: mouse"),
        ("2/2 2/../../2 3/.../.*.", "--problem paths", "2/1", ""),
        ("110/111", "--problem paths", "0", ""),
        ("1 6/a.S.AG/2 4/S.AG/###a/0 0", "--problem keys", "7/no path", "not data: 6"),
        ("a.S.AG//S.G", "--problem keys", "7/2", ""),
    ],
)  # fmt: skip
def test_what_simply_opens(gridviz, text, flags, answer, note):
    found, notes = answers(gridviz, text, *flags.split())
    assert found == answer and (note in notes if note else not notes)


@pytest.mark.parametrize(
    ("text", "cause", "choices"),
    [
        ("codes-without-zero.txt", "codes_or_costs", ["19", "no path", "14"]),
        ("list-of-walls.txt", "pairs", ["18"]),
        ("wall-flags.num", "line_a_cell", ["3"]),
        ("[[0,1],[2,3],[1,1],[4,0],[2,2],[3,1]]", "pairs", ["7"]),
        ("3 3 9/0 0 0/1 1 0/0 0 0", "size_or_cells", ["4", "0"]),
        ("2 2/0 1/0 0/3 2/0 0/1 0/0 0", "size_or_cells", ["2", "2"]),
        ("1 1 1 1/1 2 3 4", "input_or_grid", ["1/4", "7"]),
        ("3/0 1 0/0 0 0/1 0 0", "input_or_grid", ["/".join(["OMG!"] * 3), "4"]),
        ("11111/00001/11111/10000/11111", "wall_or_floor", ["no path", "16"]),
        ("2 3/110/011/2 3/001/100", "wall_or_floor", ["no path/3", "3/no path"]),
        ("Two/0 0 0/0 1 0//0 0 0/1 0 0", "one_or_several", ["5", "3", "3"]),
        ("S.#/..G//S#./...//S../..G", "one_or_several", ["3", "3", None, "3"]),
    ],
)
def test_a_doubt_is_asked_and_each_reading_has_its_flags(gridviz, text, cause, choices):
    with pytest.raises(Ambiguous) as caught:
        detect.read(Path(path_of(text)).read_text())
    assert caught.value.kind == cause
    assert gridviz("solve", path_of(text))[:2] == (1, "")
    for alternative, answer in zip(caught.value.alternatives, choices, strict=True):
        given = {name: getattr(alternative, name) for name in ("problem", "legend", "skip")}
        flags = [f"--{name}={value}" for name, value in given.items() if value]
        if answer is None:
            assert "--from" in gridviz("solve", path_of(text), *flags)[2]
        else:
            found, _ = answers(gridviz, text, *flags)
            assert found.replace(" DUDU is bound to Kneel keyboard", "") == answer


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("walled-closed.json", "--from"),
        ("inf-row.txt", "1:5: 'inf' is not a cost"),
        ("x-first.json", "off the map"),
        ("thin-walls.txt", "walls drawn between cells are not read"),
        (" _ _ _/|_  | |/|_ _ _|", "walls drawn between cells are not read"),
        ("┌───┐/│S G│/└───┘", "walls drawn between cells are not read"),
        ("tiles.tmx", "this is XML"),
        ("3/1 2/SG/1 3/S.G", "1:1: this line announces 3 cases, but the file has 2"),
        ("2/1 2/SG/2 3/S.G/..", "6:3: this row is short"),
        ("2 3/S#G/.../2 3/S.G/0 0", "the map ends after 1 row"),
        ("1/2 3/0 1 0/0 0", "4:4: this row is short"),
        ("S.#/555/..G", "2:1: stray character '5'"),
        ("0 1 0/0 0 0/0 0", "3:4: this row is short"),
        ("0 1 0 0/0 1 0/0 0 0", "1:7: this row is long"),
        ("3 2/.#./.../0 0 2 0", "4:1: the size is width first"),
        ("2 2 2/S./..//../.E", "one row too many"),
        ("3 3/.../..X/*..", "the number of directions"),
        ("0 1 0 0/0 1 0 1/0 0 0 0/1 1 9 0", "codes or costs"),
    ],
)
def test_what_is_refused_names_the_cause(gridviz, text, fault):
    status, out, err = gridviz("solve", path_of(text))
    assert (status, out) == (1, "") and fault in err
    assert "--legend" not in err or "XML" not in fault


def contest_input(random):
    """A text in some contest's manner, and the mazes that it holds."""
    wall, floor, gap = random.choice(["#.|", "*.|", "X.|", "10|", "10 "])
    ends = random.choice(["marked", "above", "below", "beside"])
    counted, closed = random.choice([(True, False), (False, True), (False, False)])
    limit = [77] * (ends != "beside" and random.random() < 0.3)
    width_first = ends == "marked" and random.random() < 0.3
    mazes, text = [], []
    for _ in range(random.randint(1, 3)):
        height, width = random.randint(2, 7), random.choice([5, 7, 8])
        grid = [random.choices("#..", k=width) for _ in range(height)]
        start, goal = (0, random.randrange(width)), (height - 1, width - 1)
        grid[0][start[1]] = grid[-1][-1] = "."
        mazes.append(Maze(tuple(map("".join, grid)), start, (goal,)))
        grid = [[wall if cell == "#" else floor for cell in row] for row in grid]
        if ends == "marked":
            grid[0][start[1]], grid[-1][-1] = "S", "E"
        numbers = [number + 1 for number in (*start, *goal)]
        size = [width, height] if width_first else [height, width]
        above = [size + limit + numbers * (ends == "beside"), *[numbers] * (ends == "above")]
        rows = [gap.strip("|").join(row) for row in grid]
        below = [numbers[:2], numbers[2:]] * (ends == "below")
        text += [*above, *rows, *below, *[""] * random.randint(0, 1)]
    text = [[len(mazes)]] * counted + text + [[0, 0]] * closed
    spelled = (line if isinstance(line, str) else " ".join(map(str, line)) for line in text)
    return "\n".join(spelled), tuple(mazes)


def test_any_contests_manner_gives_its_mazes():
    for seed in range(repeats(1500)):
        text, mazes = contest_input(Random(seed))
        assert detect.read(text).cases == mazes, text


@pytest.mark.parametrize("solver", [maze, paths, keys])
def test_parse_gives_every_case(solver):
    assert len(solver.parse(lines("2/1 2/SG/1 3/S.G"))) == 2


def test_no_note_is_left_from_a_reading_that_was_given_up(gridviz):
    assert "1 is read as a wall" not in gridviz("solve", path_of("ones-are-road.txt"))[2]
