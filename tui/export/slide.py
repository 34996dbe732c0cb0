"""A frame laid out as a 16:9 slide of boxes, words and rasters, for any format to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len

from tui.export.cells import Face, faces, overview
from tui.export.clips import clip_of
from tui.export.request import Request
from tui.lessons.lesson import Lesson
from tui.paint import bands, panels
from tui.paint.appearance import Appearance, appearance_for
from tui.paint.camera import extent
from tui.paint.frame import Frame
from tui.paint.scene import Line, Picture, Role, Tone, line
from tui.paint.text import centred, clipped, fit, wrap
from tui.playback.jobs import Job
from tui.words import runs

WIDTH, HEIGHT = 1920, 1080
COLUMN, LINE = 20, 40  # a character's room, so the slide is 96 by 27 of them
COLUMNS, LINES = WIDTH // COLUMN, HEIGHT // LINE
SIDE = 35
SMALLEST_CELL, LARGEST_CELL = 34, 220


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    radius: float = 0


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


Shape = Box | Words | Raster


def slide(frame: Frame, step: int, appearance: Appearance) -> Iterator[Shape]:
    def text(column: int, top: int, lines: Sequence[Line], width: int) -> Iterator[Shape]:
        for y, whole in enumerate(lines, top):
            x = column
            for words, tone in fit(whole, width):
                colour, fill = appearance.palette.colours(tone)
                if fill != appearance.palette.paper:
                    yield Box(x * COLUMN, y * LINE, cell_len(words) * COLUMN, LINE, fill)
                if words.strip():
                    left = x + len(words) - len(words.lstrip())
                    yield Words(
                        left * COLUMN,
                        (y + 0.5) * LINE,
                        words.strip(),
                        colour,
                        COLUMN,
                        appearance.inks[tone].bold,
                    )
                x += cell_len(words)

    inner, two = COLUMNS - 2, len(frame.scenes) == 2
    banner = clipped(wrap(frame.banner, inner), 5) if frame.banner else []
    top, bottom = 1 + len(banner), LINES - 5 - two
    yield Box(0, 0, WIDTH, HEIGHT, appearance.palette.paper)
    yield from text(0, 0, [bands.title(frame, COLUMNS)], COLUMNS)
    yield from text(1, 1, banner, inner)
    if two:
        half = inner // 2
        for x, scene, heading in zip((1, 1 + half), frame.scenes, frame.headings, strict=True):
            figures = [centred(part, half) for part in panels.caption(scene, half)]
            yield from text(x, top, [centred(heading, half)], half)
            yield from text(x, bottom - len(figures), figures, half)
            yield from grid(
                scene.picture, x + 1, top + 1, half - 2, bottom - top - 1 - len(figures), appearance
            )
    else:
        yield from grid(frame.scenes[0].picture, 1, top, inner - SIDE - 2, bottom - top, appearance)
        yield from text(
            COLUMNS - SIDE - 1, top + 1, panels.side(frame.scenes[0], SIDE, bottom - top - 2), SIDE
        )
    yield from text(1, bottom, [panels.legend(frame.legend, appearance, inner)], inner)
    yield from text(1, bottom + 1, bands.narration(frame, inner, 3 + two), inner)
    yield from text(1, LINES - 1, [line(runs.STEP(step=step), Tone.MUTED)], inner)


def grid(
    picture: Picture, column: int, top: int, columns: int, lines: int, appearance: Appearance
) -> Iterator[Shape]:
    if not picture.rows or not picture.columns:
        return
    ruler, (rows_of_cells, columns_of_cells) = 36, extent(picture)
    x, y, width, height = column * COLUMN, top * LINE + 10, columns * COLUMN, lines * LINE - 20
    size = min((width - ruler) // columns_of_cells, (height - ruler) // rows_of_cells, LARGEST_CELL)
    if size < SMALLEST_CELL:
        dots, signs = overview(picture, height // 2, width // 2)
        dot = (
            min(width // len(dots[0]), height // len(dots)) // 2 * 2
        )  # even, for a GIF of half the size
        x, y = x + (width - dot * len(dots[0])) // 2, y + (height - dot * len(dots)) // 2
        yield Raster(x, y, dot, dots)
        chip = max(dot, 28)
        for row, across, symbol, role in signs:
            yield from sign(
                x + (across + 0.5) * dot - chip / 2,
                y + (row + 0.5) * dot - chip / 2,
                chip,
                symbol,
                role,
                appearance,
            )
        return
    x += ruler + (width - ruler - size * columns_of_cells) // 2
    y += ruler + (height - ruler - size * rows_of_cells) // 2
    muted, digit = appearance.palette.tones[Tone.MUTED], min(15, size // 3)
    for n in range(columns_of_cells):
        yield middle(x + (n + 0.5) * size, y - ruler / 2, str(n - picture.margin), muted, digit)
    for n, row_of_faces in enumerate(faces(picture)):
        yield middle(x - ruler / 2, y + (n + 0.5) * size, str(n - picture.margin), muted, digit)
        for across, face in enumerate(row_of_faces):
            yield from cell(face, x + across * size, y + n * size, size, appearance)


def middle(x: float, y: float, text: str, colour: str, column: float, bold: bool = False) -> Words:
    return Words(x - len(text) * column / 2, y, text, colour, column, bold)


def sign(
    x: float, y: float, size: float, symbol: str, role: Role, appearance: Appearance
) -> Iterator[Shape]:
    colour, fill = appearance.palette.colours(role)
    yield Box(x, y, size, size, fill, size / 5)
    yield middle(x + size / 2, y + size / 2, symbol, colour, size / 2, bold=True)


def cell(face: Face, x: float, y: float, size: int, appearance: Appearance) -> Iterator[Shape]:
    colour, fill = appearance.palette.colours(face.role)
    gap = 0 if face.role == Role.WALL else max(1, size // 30)
    if face.role != Role.OUTSIDE:
        yield Box(x + gap, y + gap, size - 2 * gap, size - 2 * gap, fill, 2 * gap)
    if face.value:
        yield middle(
            x + size / 2,
            y + size / 2,
            face.value,
            colour,
            size * min(0.24, 0.86 / len(face.value)),
            bold=True,
        )
    if face.detail:
        low, large = (0.81, 0.14) if face.value else (0.5, 0.2)
        yield middle(
            x + size / 2,
            y + size * low,
            face.detail,
            colour,
            size * min(large, 0.86 / len(face.detail)),
        )
    if face.mark:
        yield Words(
            x + size * (0.92 - 0.15 * len(face.mark)),
            y + size * 0.18,
            face.mark,
            colour,
            size * 0.15,
        )
    if face.sign:
        yield from sign(x + 2 * gap, y + 2 * gap, size * 0.3, face.sign, face.sign_role, appearance)


def still(request: Request) -> Job[list[Shape]]:
    stop = replace(request.lesson.stops[0], until=None)
    clip = yield from clip_of(Lesson([stop]), stop)
    return list(slide(clip.frame(clip.first), clip.first, appearance_for(request.theme)))
