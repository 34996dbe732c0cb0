"""A page that replays recorded scenes. page.html only draws them: it knows no algorithm."""

import json
import re
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from itertools import groupby

from tui.export.cells import faces, overview
from tui.export.clips import Clip, clip_of
from tui.export.request import Product, Request
from tui.lessons.lesson import worded
from tui.paint.appearance import MARKS
from tui.paint.camera import extent
from tui.paint.palettes import THEMES
from tui.paint.scene import Line, Picture, Role, Scene, Tone
from tui.playback.jobs import Job
from tui.words import exports as words
from tui.words import language, printable

BUDGET = 850_000  # bytes of scenes in a page
MOST_FRAMES, MOST_SAMPLES = 3000, 600  # of a stop that is kept whole, and of one that is not
LARGEST_LABELLED = 24  # rows or columns
MOST_ITEMS = 16  # of a panel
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
        "words": {key: label() for key, label in LABELS.items()},
        "screen": colours(request.theme),
        "paper": colours("light"),
    }
    fields = {
        "LANGUAGE": language(),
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


def colours(theme: str) -> dict[str, tuple[str, str]]:
    return {str(tone): THEMES[theme].colours(tone) for tone in (*Tone, *Role)}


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
    panels = [
        [
            store(p.title),
            [store(item) for item in p.items[:MOST_ITEMS]],
            int(p.flow),
            p.more + len(p.items[MOST_ITEMS:]),
        ]
        for p in scene.panels
    ]
    legend = [
        (key.role, key.symbol or MARKS[key.role] * (key.role != Role.WALL), key.meaning)
        for key in scene.legend
    ]
    figures = "   ".join(f"{name} {value}" for name, value in scene.figures)
    parts = (
        heading,
        grid_data(scene.picture, store),
        scene.narration,
        panels,
        scene.code,
        legend,
        figures,
    )
    return list(map(store, parts))


def grid_data(picture: Picture, store: Store) -> dict[str, object]:
    if not picture.rows or not picture.columns:
        return {"cells": [], "from": 0}
    if max(extent(picture)) <= LARGEST_LABELLED:
        return {
            "cells": [store([store(face) for face in row]) for row in faces(picture)],
            "from": -picture.margin,
        }
    dots, signs = overview(picture, 100, 140)
    runs = (
        "".join(f"{chr(65 + role)}{len(list(run))}" for role, run in groupby(row)) for row in dots
    )
    return {"runs": list(map(store, runs)), "width": len(dots[0]), "signs": signs}
