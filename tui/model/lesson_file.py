"""Lessons as TOML, version 1. docs/lessons.md describes the keys."""

import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from solvers.puzzles import size_of
from tui.model import saving
from tui.model.disk import FileError, decode, read_file, read_text, refuse_devices
from tui.model.documents import Document, Options, from_bytes, load
from tui.model.lecture import Lecture
from tui.model.lesson import Lesson, Stop, Wording
from tui.model.place import ORIGINAL
from tui.model.positions import THE_END, PositionError
from tui.model.problems import PROBLEMS
from tui.model.run import subject_of
from tui.model.timeline import Job, Stride, finish
from tui.words import LANGUAGES, say

VERSION = 1
TEXT = (str, dict)
LESSON_KEYS: dict[str, Any] = {"version": int, "title": TEXT, "stop": list}
MAP_KEYS: dict[str, Any] = {
    "map": str,
    "path": str,
    "name": str,
    "problem": str,
    "legend": str,
    "diagonal": bool,
    "from": list,
    "to": list,
}
STOP_KEYS: dict[str, Any] = MAP_KEYS | {
    "case": int,
    "algorithm": str,
    "compare": str,
    "original": str,
    "original_diagonal": bool,
    "stride": str,
    "at": str,
    "until": str,
    "note": TEXT,
    "question": TEXT,
    "predict": bool,
    "play": bool,
}


class Fault(Exception):
    def __init__(self, key: str, message: str) -> None:
        self.key, self.message = key, message


def read(path: str) -> Lesson:
    """Raises FileError. Positions need the runs, so `check` looks at those."""
    data = read_file(path)
    text, _ = decode(data, path)
    table = parse(text, path)
    number = 0
    try:
        check_version(table)
        check_keys(table, LESSON_KEYS)
        lesson = Lesson([], wording(table, "title"), os.path.abspath(path), hash(data), path)
        if not table.get("stop") or not all(isinstance(entry, dict) for entry in table["stop"]):
            raise Fault("stop", say("lesson.no_stops"))
        for number, entry in enumerate(table["stop"], 1):  # noqa: B007
            lesson.stops.append(read_stop(entry, path, lesson.stops[-1] if lesson.stops else None))
    except Fault as fault:
        raise located(fault, path, text, number) from None
    return lesson


def parse(text: str, path: str) -> dict[str, Any]:
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").rstrip("\x1a")))
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (text.count("\n") + 1, 1))
        raise FileError(
            path, say("lesson.not_toml", cause=cause[:200]), line, column, text
        ) from None


def located(fault: Fault, path: str, text: str, stop: int) -> FileError:
    """The fault at the line of its key, or else of its stop."""
    lines = re.split(r"\r\n?|\n", text)
    starts = [
        0,
        *(n for n, line in enumerate(lines) if re.match(r"\s*\[\[\s*stop\s*]]", line)),
        len(lines),
    ]
    span = range(*starts[stop : stop + 2]) if stop + 1 < len(starts) else range(1)
    key = re.compile(rf"\s*\[*\"?{re.escape(fault.key)}\"?\s*[=.\]]")
    index = next(
        (n for n in (span if stop else range(len(lines))) if key.match(lines[n])), span.start
    )
    message = say("lesson.in_stop", stop=stop, message=fault.message) if stop else fault.message
    return FileError(path, message, index + 1, 1, text)


def check_version(table: Mapping[str, Any]) -> None:
    version = table.get("version")
    if type(version) is int and version > VERSION:
        raise Fault("version", say("lesson.later", version=version, known=VERSION))
    if version != VERSION:
        raise Fault("version", say("lesson.no_version", known=VERSION))


def check_keys(table: Mapping[str, Any], kinds: Mapping[str, Any]) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise Fault(key, say("lesson.unknown_key", key=key, keys=list(kinds)))
        if type(value) not in (kinds[key] if kinds[key] is TEXT else (kinds[key],)):
            kind = "str" if kinds[key] is TEXT else kinds[key].__name__
            raise Fault(key, say("lesson.wrong_type", key=key, kind=say(f"lesson.kind_{kind}")))


def wording(table: Mapping[str, Any], key: str) -> Wording:
    value = table.get(key, {})
    if isinstance(value, str):
        return {"": value.strip()}
    try:
        check_keys(value, dict.fromkeys(LANGUAGES, str))
    except Fault as fault:
        raise Fault(key, fault.message) from None
    return {code: text.strip() for code, text in value.items()}


def one_of(entry: Mapping[str, Any], key: str, choices: tuple[str, ...]) -> str | None:
    value: str | None = entry.get(key)
    if value is not None and value not in choices:
        raise Fault(key, say("lesson.not_one_of", key=key, value=value, choices=list(choices)))
    return value


def read_stop(entry: Mapping[str, Any], path: str, before: Stop | None) -> Stop:
    check_keys(entry, STOP_KEYS)
    if "map" in entry and "path" in entry:
        raise Fault("path", say("lesson.map_and_path"))
    if "map" in entry or "path" in entry:
        document, case = read_map(entry, "map" if "map" in entry else "path", path), 0
    elif before and not entry.keys() & MAP_KEYS.keys():
        document, case = before.document, before.case
    else:
        raise Fault("map", say("lesson.no_map"))
    try:
        case = document.case_index(entry.get("case", case + 1))
    except FileError as error:
        raise Fault("case", error.message) from None
    subject = subject_of(document.problem)
    compare = one_of(entry, "compare", (*subject.choices, ORIGINAL))
    if (compare == ORIGINAL) != ("original" in entry):
        raise Fault("compare" if compare == ORIGINAL else "original", say("lesson.needs_original"))
    original = None
    if "original" in entry:
        diagonal = entry.get("original_diagonal", False)
        same = {"problem": document.problem, "diagonal": diagonal}
        original, _ = subject.prepare(
            read_map({**same, "original": entry["original"]}, "original", path).cases[0]
        )
    return Stop(
        document,
        case,
        one_of(entry, "algorithm", subject.choices),
        compare,
        original,
        Stride(one_of(entry, "stride", tuple(Stride)) or Stride.FINE),
        entry.get("at", Stop.at),
        entry.get("until"),
        wording(entry, "note"),
        wording(entry, "question"),
        entry.get("predict", False),
        entry.get("play", False),
    )


def read_map(entry: Mapping[str, Any], key: str, lesson_path: str) -> Document:
    from solvers.formats.dialects import from_legend

    for end in "from", "to":
        if end in entry and [type(part) for part in entry[end]] != [int, int]:
            raise Fault(end, say("lesson.wrong_type", key=end, kind=say("lesson.kind_cell")))
    try:
        from_legend(entry.get("legend") or "wall=#")
    except ValueError as error:
        raise Fault("legend", say("command.bad_legend", part=error)) from None
    start, goal = (
        (entry[end][0], entry[end][1]) if end in entry else None for end in ("from", "to")
    )
    options = Options(
        one_of(entry, "problem", PROBLEMS),
        entry.get("legend"),
        entry.get("diagonal", False),
        start,
        goal,
    )
    try:
        if key != "path":
            return from_bytes(entry[key].encode(), entry.get("name", key), options)
        path = os.path.join(os.path.dirname(lesson_path), entry[key].replace("\\", "/"))
        refuse_devices(path)
        document = load(path, options)
        return document._replace(name=entry.get("name", document.name))
    except FileError as error:
        raise Fault(key, str(error)) from None


def stretch_of(lesson: Lesson, stop: Stop, lecture: Lecture) -> Job[tuple[int, int]]:
    """`Lesson.stretch`, with a bad position as the error of its file and line."""
    try:
        first, last = yield from lesson.stretch(stop, lecture)
        if last < first:
            raise PositionError(say("lesson.backwards", at=stop.at, until=stop.until), stop.until)
    except PositionError as error:
        message, position = error.args
        number = [*lesson.stops, stop].index(stop) + 1 + (position not in (stop.at, stop.until))
        fault = Fault("until" if position == stop.until != stop.at else "at", message)
        try:
            text = read_text(lesson.path or "")
        except FileError:
            text = ""
        raise located(fault, lesson.name, text, number) from None
    return first, last


def check(lesson: Lesson, quickly: bool = False) -> None:
    """Find every position; or `quickly`, all those that need no long run."""
    for stop in lesson.stops:
        rows, columns = size_of(stop.puzzle.rows)
        if not (quickly and (rows * columns > 10_000 or stop.at == THE_END)):
            finish(stretch_of(lesson, stop, stop.lecture()))


def load_lesson(path: str) -> Lesson:
    """Read it for use, with the positions checked that can be at once."""
    lesson = read(path)
    check(lesson, quickly=True)
    return lesson


def as_text(lesson: Lesson) -> str:
    """Every map is embedded, and left out where it is the same as the stop before."""
    blocks = [lines_of({"version": VERSION, "title": lesson.title})]
    for before, stop in zip([None, *lesson.stops], lesson.stops, strict=False):
        problem, entry = stop.document.problem, dict[str, object]()
        if before is None or before.puzzle != stop.puzzle:
            entry = {"name": os.path.basename(stop.document.name), "problem": problem}
            entry |= {
                "diagonal": getattr(stop.puzzle, "diagonal", False),
                "map": saving.as_text(problem, [stop.puzzle]),
            }
        entry |= {"algorithm": stop.algorithm, "compare": stop.compare}
        entry |= {"original": stop.original and saving.as_text(problem, [stop.original])}
        entry |= {"original_diagonal": getattr(stop.original, "diagonal", False)}
        entry |= {"stride": str(stop.stride), "at": stop.at, "until": stop.until}
        entry |= {
            "predict": stop.predict,
            "play": stop.play,
            "note": stop.note,
            "question": stop.question,
        }
        blocks.append("[[stop]]\n" + lines_of(entry))
    return "\n".join(blocks)


def lines_of(entry: Mapping[str, object]) -> str:
    import tomli_w

    text = ""
    for key, value in entry.items():
        for part, item in value.items() if isinstance(value, dict) else [("", value)]:
            if item:
                written = tomli_w.dumps({"_": item}, multiline_strings=True)
                text += (f"{key}.{part}" if part else key) + written.removeprefix("_")
    return text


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
        raise located(
            Fault("version", say("lesson.later", version=found[1], known=VERSION)), path, text, 0
        )


def save(lesson: Lesson, path: str) -> None:
    refuse_later(path)
    data = as_text(lesson).encode(errors="replace")
    saving.write(path, data)
    lesson.name = path
    lesson.path, lesson.fingerprint, lesson.unsaved = os.path.abspath(path), hash(data), False
