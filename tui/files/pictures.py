"""A picture of a maze, as the text of that maze. Dark is a wall."""

import warnings
from io import BytesIO
from itertools import groupby
from math import gcd

from PIL import Image

from solvers.errors import Note
from solvers.limits import MAX_CELLS
from solvers.puzzles import Cell
from tui.files.errors import FileError
from tui.words import errors

MOST_PIXELS = 4096 * 4096
MOST_COLOURS = 8  # in a drawn map; a slide or a screenshot has hundreds
BY_LIGHTNESS = [ord("#")] * 128 + [ord(".")] * 128


def read_picture(data: bytes, name: str, floor: str) -> tuple[str, tuple[Note, ...]]:
    """Dark is # and light is a dot. The ends are looked for on the `floor`, which is either."""
    picture = opened(data, name)
    symbols = picture.convert("L").point(BY_LIGHTNESS)
    block = block_size(symbols)
    columns, height = symbols.width // block, symbols.height // block
    if columns * height > MAX_CELLS:
        raise FileError(name, errors.PICTURE_CELLS(cells=columns * height, limit=MAX_CELLS))
    cells = symbols.resize((columns, height), Image.Resampling.NEAREST).tobytes().decode()
    rows = [cells[at : at + columns] for at in range(0, len(cells), columns)]
    notes = [Note("picture", {"block": block})] if floor == "." else []
    if picture.getcolors(2) is None:
        notes.append(Note("picture_colours"))
    if ends := corners(rows, floor) or gaps_in_border(rows, floor):
        notes.append(Note("picture_ends", {"start": ends[0], "goal": ends[1]}))
        for mark, (row, column) in zip("SG", ends, strict=True):
            rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
    return "\n".join([f"{height} {columns}", *rows]), tuple(notes)


def is_drawn_map(data: bytes, name: str) -> bool:
    colours = opened(data, name).getcolors(MOST_COLOURS)
    return colours is not None and len(colours) > 1


def opened(data: bytes, name: str) -> Image.Image:
    """In RGB, with white behind whatever is transparent."""
    too_large = FileError(name, errors.PICTURE_PIXELS(limit=MOST_PIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=["PNG", "BMP", "PPM"])
        if picture.width * picture.height > MOST_PIXELS:
            raise too_large
        if picture.mode.startswith("I"):  # sixteen bits, which `convert` would clip
            picture = picture.convert("I").point(lambda level: level / 256)
        white = Image.new("RGBA", picture.size, "white")
        return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise FileError(name, errors.BROKEN_PICTURE()) from None


def block_size(picture: Image.Image) -> int:
    """The side of the largest squares that it is drawn in; 1 if it is all one colour."""
    width, pixels = picture.width, picture.tobytes()
    if len(picture.getcolors() or ()) == 1:
        return 1
    side, above = gcd(*picture.size), b""
    for y in range(picture.height):
        row = pixels[y * width : (y + 1) * width]
        if row != above:
            side = gcd(side, y, *(x for x in range(1, width) if row[x] != row[x - 1]))
        if side == 1:
            break
        above = row
    return side


def corners(rows: list[str], floor: str) -> tuple[Cell, Cell] | None:
    last = len(rows) - 1, len(rows[0]) - 1
    are_open = rows[0][0] == rows[-1][-1] == floor
    return ((0, 0), last) if are_open and last != (0, 0) else None


def gaps_in_border(rows: list[str], floor: str) -> tuple[Cell, Cell] | None:
    """The middles of the two gaps in an outer wall, in reading order."""
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    sides = [[(row, column) for column in range(right + 1)] for row in {0, bottom}]
    sides += [[(row, column) for row in range(bottom + 1)] for column in {0, right}]
    gaps = set()
    for side in sides:
        for symbol, run in groupby(side, lambda cell: rows[cell[0]][cell[1]]):
            cells = list(run)
            if symbol == floor:
                gaps.add(cells[len(cells) // 2])
    return (min(gaps), max(gaps)) if len(gaps) == 2 else None
