"""A page that replays recorded scenes. page.html only draws them: it knows no algorithm."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from itertools import groupby

from solvers.puzzles import Cell
from tui.export.cells import axes_of, links_of, overview
from tui.export.clips import Clip, clip_of
from tui.export.request import LANGUAGE_TAGS, Product, Request
from tui.lessons.lesson import worded
from tui.paint import panels
from tui.paint.appearance import appearance_for
from tui.paint.camera import extent
from tui.paint.code import focus_of
from tui.paint.faces import face_of
from tui.paint.legend import entry
from tui.paint.palettes import THEMES
from tui.paint.scene import CodeLine, Line, Picture, Role, Scene, Tone
from tui.paint.waiting import as_row
from tui.playback.jobs import Job
from tui.words import exports as words
from tui.words import language, printable

BUDGET = 850_000  # bytes of scenes in a page
MOST_FRAMES, MOST_SAMPLES = 3000, 600  # of a stop that is kept whole, and of one that is not
LARGEST_LABELLED = 24  # rows or columns
PANEL_WIDTH, PANEL_LINES, QUEUE_WIDTH = 30, 12, 36  # characters, which a phone has room for
CODE_LINES = 21
LABELS = {
    "back": words.PAGE_BACK,
    "next": words.PAGE_NEXT,
    "play": words.PAGE_PLAY,
    "pause": words.PAGE_PAUSE,
    "print": words.PAGE_PRINT,
    "step": words.PAGE_STEP,
    "sampled": words.PAGE_SAMPLED,
    "stops": words.PAGE_STOPS,
}


class Store:
    """Each distinct part of a scene is kept once, and scenes refer to it by its number."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.size = 0

    def __call__(self, part: object) -> int:
        text = as_json(part)
        if text not in self.numbers:
            self.numbers[text] = len(self.numbers)
            self.size += len(text.encode()) + 1
        return self.numbers[text]


def render(request: Request) -> Job[Product]:
    lesson, store, clips = request.lesson, Store(), []
    for stop in lesson.stops:
        clips.append((yield from clip_of(lesson, stop)))
    frames: list[dict[int, int]] = [{} for _ in clips]
    # The shortest stops go first, so that what they leave of the budget goes to the long ones.
    for done, index in enumerate(
        sorted(range(len(clips)), key=lambda n: clips[n].last - clips[n].first)
    ):
        clip, limit = clips[index], store.size + (BUDGET - store.size) // (len(clips) - done)
        most = MOST_FRAMES if clip.last - clip.first < MOST_FRAMES else MOST_SAMPLES
        yield from clip.record()
        for step in coarse_to_fine(clip.first, clip.last):
            if len(frames[index]) >= 2 and (store.size > limit or len(frames[index]) >= most):
                break
            frames[index][step] = store(frame_data(clip, step, store))
            store.size += len(f"[{step},{len(store.numbers)}],")
            yield
        request.progress(done + 1, len(clips))
    stops = [stop_data(clip, kept) for clip, kept in zip(clips, frames, strict=True)]
    title = printable(worded(lesson.title) or clips[0].file.title)
    data = {
        "stops": stops,
        "speed": request.speed,
        "refused": Role.REFUSED,
        "words": {key: label() for key, label in LABELS.items()},
        "screen": colours(request.theme),
        "paper": colours("light"),
    }
    fields = {
        "LANGUAGE": LANGUAGE_TAGS[language()],
        "TITLE": escape(title),
        "DATA": as_json(data),
        "PARTS": f"[{','.join(store.numbers)}]",
    }
    template = files("tui.export").joinpath("page.html").read_text("utf-8")
    page = re.sub(r"__([A-Z]+)__", lambda field: fields[field[1]], template)
    return Product(
        page.encode(errors="replace"), sum(map(len, frames)), any(stop["sampled"] for stop in stops)
    )


def as_json(data: object) -> str:
    """With no "<", nothing in it can end the script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def coarse_to_fine(first: int, last: int) -> Iterator[int]:
    """Every step, in an order of which any beginning is an even sample."""
    yield from dict.fromkeys((first, last))
    spans = [(first, last)]
    while spans := [(low, high) for low, high in spans if high - low > 1]:
        order = sorted(range(len(spans)), key=lambda n: f"{n:032b}"[::-1])
        yield from (sum(spans[n]) // 2 for n in order)
        spans = [
            half
            for low, high in spans
            for half in ((low, (low + high) // 2), ((low + high) // 2, high))
        ]


def colours(theme: str) -> dict[str, tuple[str, ...]]:
    """For each tone and role: its text, its fill, and the faint and the heavy line on that."""
    palette, inks = THEMES[theme], {}
    for tone in (*Tone, *Role):
        text, fill = palette.colours(tone)
        inks[str(tone)] = text, fill, palette.faint_on(fill), palette.route_on(fill)
    return dict(inks)


def stop_data(clip: Clip, frames: dict[int, int]) -> dict[str, object]:
    case = clip.file.case
    about = [case.problem.title(), printable(clip.file.title), case.problem.setting(case.puzzle)]
    return {
        "title": " · ".join(filter(None, about)),
        "note": worded(clip.stop.note),
        "question": worded(clip.stop.question),
        "frames": sorted(frames.items()),
        "sampled": len(frames) <= clip.last - clip.first,
    }


def frame_data(clip: Clip, step: int, store: Store) -> list[object]:
    frame = clip.frame(step)
    scenes = [
        scene_data(scene, heading, store)
        for scene, heading in zip(frame.scenes, frame.headings, strict=True)
    ]
    return [store("".join(span.text for span in frame.message)), *scenes]


def scene_data(scene: Scene, heading: Line, store: Store) -> list[object]:
    """The panels are lines of text, as on the screen. The answer is set large by the page."""
    state = panels.state(scene._replace(headline=None), PANEL_WIDTH, PANEL_LINES, plain=True)
    queue = as_row(scene.waiting, QUEUE_WIDTH) if scene.waiting and panels.has_queue(scene) else []
    keys = [entry(key, appearance_for("dark"), " ") for key in scene.legend]
    parts = (
        heading,
        grid_data(scene.picture, store),
        scene.narration,
        [store(line) for line in queue],
        [store(line) for line in state],
        [scene.code_title, [store(code_data(each)) for each in code_shown(scene)]],
        keys,
        "   ".join(f"{name} {value}" for name, value in scene.figures if value),
        scene.headline,
    )
    return list(map(store, parts))


def code_shown(scene: Scene) -> tuple[CodeLine, ...]:
    first = min(focus_of(scene.code) - CODE_LINES // 2, len(scene.code) - CODE_LINES)
    return scene.code[max(first, 0) :][:CODE_LINES]


def code_data(line: CodeLine) -> list[object]:
    return [line.spans, line.current, line.faulty]


def grid_data(picture: Picture, store: Store) -> dict[str, object]:
    if not picture.rows or not picture.columns:
        return {"cells": [], "from": 0}
    if max(extent(picture)) <= LARGEST_LABELLED:
        return cells_data(picture, store)
    dots, signs = overview(picture, 100, 140)
    runs = (
        "".join(f"{chr(65 + role)}{len(list(run))}" for role, run in groupby(row)) for row in dots
    )
    return {"runs": list(map(store, runs)), "width": len(dots[0]), "signs": signs}


def cells_data(picture: Picture, store: Store) -> dict[str, object]:
    """Each cell is its face, whether it is on the route, and the lines that come into it."""
    rows, columns = axes_of(picture)
    links = links_of(picture)
    on_route = {cell for link in links if link.heavy for cell in (link.source, link.target)}
    into: defaultdict[Cell, list[tuple[int, int, bool]]] = defaultdict(list)
    for (row, column), target, heavy in links:
        into[target].append((row - target[0], column - target[1], heavy))

    def cell_data(cell: Cell) -> int:
        return store([*face_of(picture, cell), cell in on_route, into[cell]])

    return {
        "cells": [store([cell_data((row, column)) for column in columns]) for row in rows],
        "from": -picture.margin,
        "refused": picture.refused[:2] if picture.refused else None,
    }
