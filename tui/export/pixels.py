"""A slide's shapes, drawn with Pillow."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw
from rich.cells import cell_len

from tui.export.fonts import MissingGlyph, glyph
from tui.export.shapes import HEIGHT, WIDTH, Box, Raster, Shape, Stroke, Words
from tui.files.errors import FileError
from tui.paint.palettes import Palette, channels
from tui.paint.scene import Role
from tui.words import exports


def draw(
    shapes: Iterable[Shape],
    palette: Palette,
    name: str,
    scale: float = 1,
    size: tuple[int, int] = (WIDTH, HEIGHT),
) -> Image.Image:
    image = Image.new("RGB", (round(size[0] * scale), round(size[1] * scale)))
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        x, y = round(shape.x * scale), round(shape.y * scale)
        match shape:
            case Box(_, _, width, height, fill, radius):
                right, bottom = round((shape.x + width) * scale), round((shape.y + height) * scale)
                pen.rounded_rectangle(
                    (x, y, max(x, right - 1), max(y, bottom - 1)), round(radius * scale), fill
                )
            case Stroke():
                stroke(pen, shape, scale)
            case Raster(_, _, dot, rows):
                image.paste(raster(rows, round(dot * scale), palette), (x, y))
            case Words():
                try:
                    write(image, shape, scale)
                except MissingGlyph as missing:
                    raise FileError(name, exports.NO_FONT(character=missing)) from None
    return image


def stroke(pen: ImageDraw.ImageDraw, shape: Stroke, scale: float) -> None:
    """With round ends, so that two join without a notch."""
    start_x, start_y, end_x, end_y = (round(each * scale) for each in shape[:4])
    ends = sorted([(start_x, start_y), (end_x, end_y)])  # Pillow shifts a line drawn backwards
    radius = shape.width * scale / 2
    pen.line(ends, shape.colour, max(1, round(2 * radius)))
    for x, y in ends if radius >= 1 else ():
        pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), shape.colour)


def write(image: Image.Image, words: Words, scale: float) -> None:
    x, column = words.x * scale, words.column * scale
    for character in words.text:
        room = cell_len(character) * column
        if room and not character.isspace():
            mask = glyph(character, max(1, round(column)), words.bold)
            image.paste(
                words.colour,
                (round(x + (room - mask.width) / 2), round(words.y * scale - mask.height / 2)),
                mask,
            )
        x += room


def raster(rows: Sequence[bytes], dot: int, palette: Palette) -> Image.Image:
    image = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(rows))
    image.putpalette([channel for role in Role for channel in channels(palette.colours(role)[1])])
    return image.resize((image.width * dot, image.height * dot), Image.Resampling.NEAREST)
