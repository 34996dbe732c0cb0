from io import BytesIO

from tui.export import Product, Request, pixels
from tui.export.slide import still
from tui.model.timeline import Job
from tui.paint.palettes import THEMES


def render(request: Request) -> Job[Product]:
    shapes, file = (yield from still(request)), BytesIO()
    pixels.draw(shapes, THEMES[request.theme], request.path).save(file, "PNG")
    return Product(file.getvalue())
