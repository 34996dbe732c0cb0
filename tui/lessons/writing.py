"""Writing a lesson as TOML."""

import os
import re
from collections.abc import Mapping

import tomli_w

from tui.files.bundled import write_unless_bundled
from tui.files.disk import read_text
from tui.files.errors import FileError
from tui.files.mazes import has_diagonals
from tui.lessons.algorithms import algorithm_keys
from tui.lessons.faults import KeyFault
from tui.lessons.lesson import Lesson, Stop, Wording
from tui.lessons.listings import code_keys
from tui.lessons.versions import VERSION, version_for
from tui.lessons.views import view_keys
from tui.words import lessons as words
from tui.workspace.open_file import Origin


def save_lesson(lesson: Lesson, path: str) -> None:
    refuse_later(path)
    data = as_text(lesson).encode(errors="replace")
    write_unless_bundled(path, data)
    lesson.mark_saved(path, Origin(os.path.abspath(path), hash(data)))


def as_text(lesson: Lesson) -> str:
    """Every map is embedded, and left out where it is the same as the stop before."""
    tables: list[dict[str, object]] = []
    earlier: list[Stop] = []  # those that have a map
    for stop in lesson.stops:
        if stop.is_text:
            tables.append(without_empty({"name": stop.name, "text": stop.text}))
            continue
        is_same = earlier and (stop.puzzle, name_of(stop)) == (
            earlier[-1].puzzle,
            name_of(earlier[-1]),
        )
        keys = run_keys(stop) if is_same else map_keys(stop) | run_keys(stop)
        tables.append(without_empty(keys | view_keys(stop) | code_keys(stop, earlier)))
        earlier.append(stop)
    version = max(map(version_for, lesson.stops, tables), default=1)
    head = lines_of({"version": version, "title": lesson.title})
    return "\n".join([head, *("[[stop]]\n" + lines_of(table) for table in tables)])


def name_of(stop: Stop) -> Wording:
    return stop.name or {"": stop.title}


def map_keys(stop: Stop) -> dict[str, object]:
    problem = stop.document.problem
    return {
        "name": name_of(stop),
        "problem": problem.name,
        "diagonal": has_diagonals(stop.puzzle),
        "keep_ends": stop.document.keeps_ends and stop.document.lacks_ends,
        "map": problem.format.write([stop.puzzle]),
    }


def run_keys(stop: Stop) -> dict[str, object]:
    return {
        **algorithm_keys(stop),
        "original": stop.document.problem.format.write([stop.original]) if stop.original else None,
        "original_diagonal": has_diagonals(stop.original),
        "stride": stop.stride.value,
        "at": stop.at,
        "until": stop.until,
        "predict": stop.predict,
        "play": stop.play,
        "note": stop.note,
        "question": stop.question,
    }


def without_empty(keys: Mapping[str, object]) -> dict[str, object]:
    """A number is kept, for a weight may be 0."""
    return {key: value for key, value in keys.items() if value or type(value) is int}


def lines_of(keys: Mapping[str, object]) -> str:
    """Empty values are left out, and a wording becomes dotted keys, such as note.en."""
    flat: dict[str, object] = {}
    for key, value in keys.items():
        if isinstance(value, dict):
            flat |= {f"{key}.{code}" if code else key: text for code, text in value.items()}
        else:
            flat[key] = value
    return "".join(
        key + tomli_w.dumps({"_": value}, multiline_strings=True).removeprefix("_")
        for key, value in without_empty(flat).items()
    )


def refuse_later(path: str) -> None:
    """A lesson of a later version holds things that this one would lose."""
    if not os.path.isfile(path):
        return
    try:
        text = read_text(path)
    except FileError:
        return
    found = re.search(r"(?m)^\ufeff?\s*[\"']?version[\"']?\s*=\s*\+?(\d{1,9})", text)
    if found and int(found[1]) > VERSION:
        raise KeyFault("version", words.LATER(version=found[1], known=VERSION)).located(path, text)
