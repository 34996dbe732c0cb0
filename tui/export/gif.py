"""A lesson as an animation, of a slide for each moment."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from tui.export import pixels
from tui.export.clips import clip_of
from tui.export.request import Product, Request
from tui.export.slide import slide_of
from tui.paint.appearance import appearance_for
from tui.paint.palettes import Palette, channels, mix
from tui.paint.scene import Role, Tone
from tui.playback.jobs import Job

MOST_FRAMES = 200
PAUSE = 2000  # milliseconds on the first and last frame of a stop, a question and its answer


def render(request: Request) -> Job[Product]:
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
            image = pixels.draw(shapes, appearance.palette, request.path, scale=0.5)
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
