"""Exports: the screen's scenes and themes, as pictures, animations and web pages."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from tui.model import saving
from tui.model.lesson import Lesson
from tui.model.timeline import Job
from tui.words import say

STILLS = (".png", ".svg")
FORMATS = (*STILLS, ".gif", ".html")


class Request(NamedTuple):
    lesson: Lesson  # a plain map is a lesson of one stop; a still shows the first stop's start
    path: str
    theme: str
    speed: float  # frames a second
    progress: Callable[[int, int], None] = lambda done, total: None


class Product(NamedTuple):
    data: bytes
    frames: int = 1
    sampled: bool = False


def export(request: Request) -> Job[str]:
    """Write the file whole or not at all, and say what was written."""
    module = import_module(f"tui.export.{request.path.rpartition('.')[2].lower()}")
    product: Product = yield from module.render(request)
    saving.write(request.path, product.data)
    key = (
        "export.sampled"
        if product.sampled
        else "export.frames"
        if product.frames > 1
        else "export.written"
    )
    return say(key, path=request.path, frames=product.frames)
