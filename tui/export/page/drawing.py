"""A map as a small inline SVG: the slides' shapes, with those of one style in one element."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.cells import cell_len

from tui.export import slide_grid
from tui.export.page.markup import Markup, element
from tui.export.page.scenes import LARGEST_LABELLED
from tui.export.shapes import Box, Raster, Shape, Stroke, Words
from tui.export.svg import address_of
from tui.paint.camera import extent
from tui.paint.palettes import THEMES
from tui.paint.scene import Picture

PALETTE = THEMES["light"]
SIDE = 800  # of the drawing, unless its cells would be too small for their numbers


def drawing_of(picture: Picture, label: str) -> Markup:
    rows, columns = extent(picture)
    size = SIDE / max(rows, columns)
    if max(rows, columns) <= LARGEST_LABELLED:
        size = min(max(int(size), slide_grid.NUMBERED), slide_grid.ROOMY)
    width, height = (round(count * size) + slide_grid.RULER for count in (columns, rows))
    shapes = slide_grid.grid(picture, Box(0, 0, width, height, ""), PALETTE, slide_grid.NUMBERED)
    layers = (part for _, layer in groupby(shapes, type) for part in merged(layer))
    view = f"0 0 {width} {height}"
    return element("svg", "", *layers, viewBox=view, role="img", aria_label=label)


def merged(shapes: Iterable[Shape]) -> Iterator[Markup]:
    """They are of one kind, so that none hides another but a heavy line a thin one."""
    fills: defaultdict[str, list[str]] = defaultdict(list)
    strokes: defaultdict[tuple[float, str], list[str]] = defaultdict(list)
    texts: defaultdict[tuple[str, float], list[Markup]] = defaultdict(list)
    for shape in shapes:
        match shape:
            case Box(x, y, width, height, fill):
                fills[fill].append(f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h-{width:.0f}z")
            case Stroke(x, y, end_x, end_y, colour, width):
                strokes[width, colour].append(f"M{x:.0f} {y:.0f} {end_x:.0f} {end_y:.0f}")
            case Words(x, y, text, colour, column):
                middle = round(x + cell_len(text) * column / 2)
                texts[colour, column].append(element("text", "", text, x=middle, y=round(y)))
            case Raster(x, y, dot, rows):
                size = {"width": dot * len(rows[0]), "height": dot * len(rows)}
                yield element("image", "", x=x, y=y, href=address_of(rows, 2, PALETTE), **size)
    for fill, outlines in fills.items():
        yield element("path", "", fill=fill, d="".join(outlines))
    for (width, colour), lines in sorted(strokes.items()):
        yield element("path", "", stroke=colour, stroke_width=round(width, 1), d="".join(lines))
    for (colour, column), words in texts.items():
        yield element("g", "", *words, fill=colour, font_size=round(column * 1.66))
