"""Pictures of mazes, and files that are no text."""

import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.samples import CAT
from tui.files.documents import load
from tui.files.kinds import is_likely_ours

WALLED = ("#.###", "#...#", "###.#")


def draw(name, rows=WALLED, block=1, mode="L"):
    picture = Image.new("L", (len(rows[0]), len(rows)))
    picture.putdata([255 * (cell == ".") for row in rows for cell in row])
    size = picture.width * block, picture.height * block
    picture.resize(size, Image.Resampling.NEAREST).convert(mode).save(name)
    return name


@pytest.mark.parametrize("block", [1, 7])
@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.png", "RGB"), ("a.png", "P"), ("a.bmp", "RGB"), ("a.pbm", "1"), ("a.pgm", "L")],
)
def test_a_block_is_a_cell_and_the_gaps_are_the_ends(name, mode, block):
    (maze,) = load(draw(name, block=block, mode=mode)).cases
    assert (maze.rows, maze.start, maze.goals) == (WALLED, (0, 1), ((2, 3),))


def test_transparent_is_light_and_sixteen_bits_are_not_clipped():
    picture = Image.new("RGBA", (3, 2))
    picture.putpixel((1, 0), (0, 0, 0, 255))
    picture.save("a.png")
    Path("a.pgm").write_text("P2\n3 2\n65535\n65535 9000 65535\n65535 65535 65535\n")
    assert load("a.png").cases[0].rows == load("a.pgm").cases[0].rows == (".#.", "...")


def test_light_may_be_the_wall(gridviz):
    draw("a.png", [row.translate(str.maketrans("#.", ".#")) for row in WALLED])
    assert gridviz("solve", "a.png", "--legend", "wall=.,open=#")[1] == "4\n"


def test_a_closed_picture_has_no_ends(gridviz):
    assert "no start or no goal" in gridviz("solve", draw("a.png", ("####", "#..#", "####")))[2]


def test_a_huge_picture_is_refused_by_its_header(gridviz):
    for side in 5000, 100_000:
        Path("a.pbm").write_text(f"P4\n{side} {side}\n")
        assert "4096×4096" in gridviz("solve", "a.pbm")[2]


def test_a_workbook_is_to_be_saved_as_csv(gridviz):
    with zipfile.ZipFile("a.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "<workbook/>")
    assert "save the sheet as CSV" in gridviz("solve", "a.xlsx")[2]


def test_a_folder_gives_its_maps_and_not_its_slides(gridviz):
    draw("maze.png", block=4)
    gridviz("export", CAT, "-o", "slide.png")
    Path("maze.json").write_text("[[0,0],[1,0]]")
    Path("answer.json").write_text(gridviz("solve", CAT, "--json")[1])
    status, out, _ = gridviz("check", ".")
    checked = [line.split(":")[0][2:] for line in out.splitlines() if line.startswith(".")]
    assert (status, checked) == (0, ["maze.json", "maze.png"])
    assert sorted(filter(is_likely_ours, map(str, Path().iterdir()))) == checked
