"""What a slide is made of, for any format to draw."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 1920, 1080


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    radius: float = 0


class Stroke(NamedTuple):
    """A straight line with round ends."""

    x: float
    y: float
    end_x: float
    end_y: float
    colour: str
    width: float


class Words(NamedTuple):
    x: float
    y: float  # of their middle
    text: str
    colour: str
    column: float  # the width of a character
    bold: bool = False


class Raster(NamedTuple):
    x: float
    y: float
    dot: int
    rows: Sequence[bytes]  # of roles


Shape = Box | Stroke | Words | Raster


def centred(x: float, y: float, text: str, colour: str, column: float, bold: bool = False) -> Words:
    return Words(x - len(text) * column / 2, y, text, colour, column, bold)
