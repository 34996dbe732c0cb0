"""Slides drawn with Pillow: one as a picture, or a lesson's as an animation."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image, ImageDraw
from rich.cells import cell_len

from tui.export.clips import clip_of
from tui.export.drawing import HEIGHT, WIDTH, Box, Raster, Shape, Stroke, Words
from tui.export.fonts import MissingGlyph, glyph
from tui.export.request import Product, Request
from tui.export.slide import slide_of, still
from tui.files.errors import FileError
from tui.paint.appearance import appearance_for
from tui.paint.palettes import THEMES, Palette, channels, mix
from tui.paint.scene import Role, Tone
from tui.playback.jobs import Job
from tui.words import exports


def draw(shapes: Iterable[Shape], palette: Palette, name: str, scale: float = 1) -> Image.Image:
    image = Image.new("RGB", (round(WIDTH * scale), round(HEIGHT * scale)))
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


def png(request: Request) -> Job[Product]:
    shapes, file = (yield from still(request)), BytesIO()
    draw(shapes, THEMES[request.theme], request.path).save(file, "PNG")
    return Product(file.getvalue())


MOST_FRAMES = 200
PAUSE = 2000  # milliseconds on the first and last frame of a stop, a question and its answer


def gif(request: Request) -> Job[Product]:
    appearance, stops = appearance_for(request.theme), request.lesson.stops
    colours, sampled = colour_table(appearance.palette), False
    images = []
    durations: list[int] = []
    for done, stop in enumerate(stops):
        clip = yield from clip_of(request.lesson, stop)
        moments, is_sample = yield from clip.moments(max(2, MOST_FRAMES // len(stops)))
        sampled |= is_sample
        for drawn, moment in enumerate(moments, 1):
            shapes = slide_of(clip, moment, appearance, small=True)
            image = draw(shapes, appearance.palette, request.path, scale=0.5)
            images.append(image.quantize(palette=colours, dither=Image.Dither.NONE))
            delay = delay_of(len(durations), request.speed)
            lingers = moment.question or moment.step in (clip.first, clip.last)
            durations.append(max(delay, PAUSE) if lingers else delay)
            request.progress(done * len(moments) + drawn, len(stops) * len(moments))
            yield
    return Product(animation(images, durations), len(images), sampled)


def delay_of(frame: int, speed: float) -> int:
    """In milliseconds. A GIF has only whole hundredths, so the error is spread over the frames."""
    return 10 * (round(100 * (frame + 1) / speed) - round(100 * frame / speed))


def animation(images: Sequence[Image.Image], durations: Sequence[int]) -> bytes:
    file = BytesIO()
    images[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=images[1:],
        duration=list(durations),
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def colour_table(palette: Palette) -> Image.Image:
    """One table for every frame, so that nothing flickers: each fill, and its text's soft edges."""
    edges = {
        mix(fill, text, part / 4) for text, fill in map(palette.colours, Tone) for part in range(5)
    }
    for text, fill in map(palette.colours, Role):
        faint, route = palette.faint_on(fill), palette.route_on(fill)
        edges |= {fill, text, faint, route, mix(fill, text, 0.35), mix(fill, text, 0.7)}
        edges.add(mix(fill, route, 0.5))
    colours = sorted(edges)
    table = Image.new("P", (1, 1))
    table.putpalette([channel for colour in colours for channel in channels(colour)])
    return table
