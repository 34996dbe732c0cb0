from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from tui.export import pixels
from tui.export.clips import clip_of
from tui.export.request import Product, Request
from tui.export.slide import slide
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
    images, durations = [], []
    for clip, steps, _ in plan:
        yield from clip.record()
        for step in steps:
            image = pixels.draw(
                slide(clip.frame(step), step, appearance),
                appearance.palette,
                request.path,
                scale=0.5,
            )
            images.append(image.quantize(palette=colours, dither=Image.Dither.NONE))
            durations.append(
                max(round(1000 / request.speed), PAUSE * (step in (clip.first, clip.last)))
            )
            request.progress(len(images), total)
            yield
    return Product(animation(images, durations), total, any(sampled for _, _, sampled in plan))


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
    pairs = (palette.colours(tone) for tone in (*Tone, *Role))
    colours = dict.fromkeys(mix(fill, text, part / 5) for text, fill in pairs for part in range(6))
    table = Image.new("P", (1, 1))
    table.putpalette([channel for colour in colours for channel in channels(colour)])
    return table
