"""`gridviz run -o`."""

from pathlib import Path

import pytest
from PIL import Image

from tests.programs.test_inputs import COMMON, program
from tests.samples import MAPS, write


@pytest.fixture
def export(gridviz):
    return lambda *flags, source=COMMON: gridviz("run", program(source), write("AB/B"), *flags)


def test_a_picture_is_of_the_end_or_of_a_position(export):
    assert export("-o", "end.svg")[:2] == (0, "")
    assert export("-o", "start.svg", "--at", "start", "--theme", "dark")[0] == 0
    end, start = Path("end.svg").read_text("utf-8"), Path("start.svg").read_text("utf-8")
    assert "length 1" in end and "length 1" not in start and "Running" not in start
    assert export("-o", "end.png")[0] == 0
    with Image.open("end.png") as image:
        assert image.size == (1920, 1080)


def test_an_animation_goes_by_the_stride(gridviz):
    given = MAPS / "programs/right.py", write("1/1 3 5/D*M")
    assert gridviz("run", *given, "-o", "turns.gif", "--stride", "phase", "--speed", "2")[0] == 0
    with Image.open("turns.gif") as image:
        assert image.n_frames == 5  # the start, each cell's turn, and the end


def test_a_page_steps_to_the_programs_output(export, browser):
    assert export("-o", "run.html")[0] == 0
    page = browser.new_page(offline=True)
    page.goto(Path("run.html").absolute().as_uri())
    assert "length 1" not in page.inner_text("body")
    page.keyboard.press("End")
    assert "length 1" in page.inner_text("body") and not page.page_errors()


def test_a_program_that_raises_is_exported_with_status_1(export):
    status, _, errors = export("-o", "out.svg", source=COMMON + "1 / 0\n")
    assert status == 1 and "mine.py:8:1: ZeroDivisionError" in errors
    assert "ZeroDivisionError" in Path("out.svg").read_text("utf-8")


def test_one_of_our_algorithms_stands_beside_a_program_on_a_map(gridviz):
    given = MAPS / "programs/right.py", MAPS / "cat/two-rooms.txt"
    assert gridviz("run", *given, "-o", "both.svg", "--compare", "astar")[0] == 0
    assert "A*" in Path("both.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--at end", 2, "needs -o"),
        ("-o out.svg --json", 2, "not allowed"),
        ("-o out.svg --table nothing", 2, "nothing"),
        ("-o out.svg --at nowhere", 1, "--at"),
        ("-o out.svg --compare bfs", 1, "--compare needs"),
        ("-o out.doc", 1, ".png"),
    ],
)
def test_a_misuse_writes_nothing(export, flags, status, words):
    result = export(*flags.split())
    assert result[0] == status and words in result[2] and not list(Path().glob("out.*"))
