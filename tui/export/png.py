"""One slide as a picture."""

from io import BytesIO

from tui.export import pixels
from tui.export.request import Product, Request
from tui.export.slide import still
from tui.paint.palettes import THEMES
from tui.playback.jobs import Job


def render(request: Request) -> Job[Product]:
    shapes, file = (yield from still(request)), BytesIO()
    pixels.draw(shapes, THEMES[request.theme], request.path).save(file, "PNG")
    return Product(file.getvalue())
