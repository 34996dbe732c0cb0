from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from tui.export import pixels
from tui.export.clips import clip_of
from tui.export.request import Product, Request
from tui.export.slide import Slide
from tui.paint.appearance import appearance_for
from tui.paint.palettes import Palette, channels, mix
from tui.paint.scene import Role, Tone
from tui.playback.jobs import Job

MOST_FRAMES = 200
PAUSE = 2000  # milliseconds on the first and last frame of a stop


def render(request: Request) -> Job[Product]:
    appearance, stops = appearance_for(request.theme), request.lesson.stops
    plan = []
    for stop in stops:
        clip = yield from clip_of(request.lesson, stop)
        plan.append((clip, *clip.steps(stop.stride, max(2, MOST_FRAMES // len(stops)))))
    total, colours = sum(len(steps) for _, steps, _ in plan), colour_table(appearance.palette)
    images = []
    durations: list[int] = []
    for clip, steps, _ in plan:
        yield from clip.record()
        for step in steps:
            image = pixels.draw(
                Slide(clip.frame(step), step, appearance, small=True).shapes(),
                appearance.palette,
                request.path,
                scale=0.5,
            )
            images.append(image.quantize(palette=colours, dither=Image.Dither.NONE))
            delay = delay_of(len(durations), request.speed)
            durations.append(max(delay, PAUSE) if step in (clip.first, clip.last) else delay)
            request.progress(len(images), total)
            yield
    return Product(animation(images, durations), total, any(sampled for _, _, sampled in plan))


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
