"""The command line, in this process and as the installed command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.limits import MAX_BYTES
from tests.samples import MAPS, lines, write
from tui.model.documents import load
from tui.model.problems import PROBLEMS

GRIDVIZ = [sys.executable, "-m", "tui"]
CAT = MAPS / "cat/sample.txt"


def test_solve_prints_the_judges_output_alone(gridviz):
    assert gridviz("solve", CAT) == (0, "5\nOMG! DUDU is bound to Kneel keyboard\n", "")
    assert (
        gridviz("--lang", "zh", "solve", CAT, "--case", 2)[1]
        == "OMG! DUDU is bound to Kneel keyboard\n"
    )
    assert gridviz("solve", MAPS / "doctor/sample.txt") == (0, "*..\n*.X\n...\n", "")
    assert (
        gridviz("solve", write("1/0 0 5"))[2]
        == "map.txt: The map has no cells, so nobody is rescued.\n"
    )


def test_json(gridviz):
    assert json.loads(gridviz("solve", "--json", write("2/1 2 1/DM/1 2 0/MD"))[1]) == {
        "problem": "cat",
        "cases": [
            {
                "case": 1,
                "answer": 1,
                "outcome": "in_time",
                "route": [[0, 0], [0, 1]],
                "output": "1",
            },
            {
                "case": 2,
                "answer": None,
                "outcome": "too_late",
                "route": [[0, 1], [0, 0]],
                "output": "OMG! DUDU is bound to Kneel keyboard",
            },
        ],
    }
    outcomes = {
        "cat/walled-off": "no_way",
        "doctor/sample": "found",
        "doctor/impossible": "impossible",
        "mouse/board": "reached",
        "mouse/famine": "lost",
        "maze/trap": "found",
        "maze/sealed": "no_path",
    }
    for name, outcome in outcomes.items():
        assert (
            json.loads(gridviz("solve", "--json", MAPS / f"{name}.txt")[1])["cases"][0]["outcome"]
            == outcome
        )


@pytest.mark.parametrize(
    ("flags", "output"),
    [
        ("--from 0,0 --to 0,1", "1"),
        ("--from 0,0 --to 0,1 --algorithm dfs", "3"),
        ("--from 0,0 --to 1,1 --diagonal", "1.41421356"),
    ],
)
def test_maze_flags(gridviz, flags, output):
    assert gridviz("solve", write("..#/..#"), *flags.split())[:2] == (0, output + "\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve gone.txt", "gone.txt:1:1: no such file"),
        ("solve .", ".:1:1: this is a folder"),
        (
            "solve bad.txt",
            "bad.txt:5:2: this row is short: it has 1 cell; expected 2\n    D\n     ^\n",
        ),
        ("solve bad.txt --problem doctor", "bad.txt:1:2: the line ends here"),
        ("solve map.txt", "map.txt:1:1: this map has no start"),
        ("solve map.txt --from 0,2", "map.txt:1:1: --from (0,2) is a wall"),
        ("map.txt --case 3", "map.txt:1:1: there is no case 3"),
        ("map.txt --algorithm table", "map.txt:1:1: maze has no algorithm 'table'"),
        (
            "map.txt",
            "gridviz: the app needs a terminal. For the answer alone, run: gridviz solve map.txt",
        ),
    ],
)
def test_a_fault_gives_status_1_and_no_answer(gridviz, arguments, message):
    write("2/1 2 5/DM/1 2 5/D", "bad.txt")
    write("..#/..#")
    status, out, err = gridviz(*arguments.split())
    assert (status, out) == (1, "") and err.startswith(message)


@pytest.mark.parametrize(
    "arguments",
    [
        "solve --from 1",
        "solve --legend roof=#",
        "new cat --size 0x3",
        "new maze --size 9999x9999",
        "--frob",
    ],
)
def test_a_misused_flag_gives_status_2(gridviz, arguments):
    assert gridviz(*arguments.split())[:2] == (2, "")


def test_help_and_version(gridviz):
    assert gridviz("--version")[1].startswith("gridviz 1.")
    for command in "solve", "check", "compare", "new", "export":
        assert f"gridviz {command}" in gridviz("--help")[1]
        assert f"usage: gridviz {command}" in gridviz(command, "--help", "--lang=zh")[1]


def test_check(gridviz):
    Path("folder").mkdir()
    write("1/1 2 500/DM", "folder/a.txt")
    write("1/1 2 5/D", "folder/b.txt")
    status, out, _ = gridviz("check", "folder", CAT)
    assert status == 1
    assert out.splitlines()[:2] == [
        "folder/a.txt: cat, 1x2, 1 case",
        "    hp is 500, outside the judge's bounds of 0 to 100.",
    ]
    assert "folder/b.txt:3:2: " in out and out.endswith("sample.txt: cat, 3x3, 2 cases\n")
    assert gridviz("check", MAPS)[0] == 0


def test_compare(gridviz):
    rows = [line.split()[:4] for line in gridviz("compare", write("SG/.."))[1].splitlines()]
    assert rows == [
        ["algorithm", "expanded", "peak", "cost"],
        ["bfs", "3", "2", "1"],
        ["dfs", "4", "4", "3"],
        ["dijkstra", "3", "2", "1"],
        ["astar", "2", "2", "1"],
        ["greedy", "2", "2", "1"],
    ]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_new_is_valid_and_follows_its_seed(gridviz, problem):
    one, same, other = (
        gridviz("new", problem, "--size", "5x3", "--seed", seed)[1] for seed in (1, 1, 2)
    )
    Path("new.txt").write_text(one)
    document = load("new.txt")
    assert one == same != other and document.problem == problem and len(document.cases[0].rows) == 5


def test_standard_input_and_a_closed_pipe():
    many = lines("20000" + "/1 2 0/DM" * 20000).encode()
    with subprocess.Popen([*GRIDVIZ, "solve", "-"], stdin=-1, stdout=-1, stderr=-1) as process:
        process.stdin.write(many)
        process.stdin.close()
        assert process.stdout.read(4) == b"OMG!"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


def test_more_than_the_limit_is_refused():
    result = subprocess.run(
        [*GRIDVIZ, "solve"], input=b"1" * (MAX_BYTES + 1), capture_output=True, timeout=60
    )
    assert result.returncode == 1 and b"<stdin>:1:1: more than 64 MB" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        f"solve {CAT}",
        f"check {MAPS / 'doctor'}",
        f"compare {CAT}",
        "new cat",
        f"export {CAT} -o a.png",
    ],
)
def test_only_the_app_imports_textual(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "tui", *arguments.split()]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert "tui.cli" in result.stderr and "textual" not in result.stderr
