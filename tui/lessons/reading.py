"""Reading a lesson's TOML. docs/lesson-file.md describes the keys."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence

from solvers.formats.dialects import from_legend
from solvers.formats.source import line_spans
from solvers.puzzles import Puzzle
from tui.files.decoding import decode
from tui.files.disk import read_file, refuse_devices
from tui.files.documents import Document, from_bytes, load
from tui.files.errors import FileError
from tui.files.options import Options
from tui.lessons.algorithms import SETTING_KEYS, read_algorithms
from tui.lessons.faults import KeyFault
from tui.lessons.fields import Fields
from tui.lessons.lesson import Lesson, Stop, worded
from tui.lessons.listings import read_code
from tui.lessons.versions import VERSION
from tui.lessons.views import VIEW_KEYS, read_view
from tui.playback.positions import START
from tui.playback.timeline import Stride
from tui.problems.problem import AnyProblem
from tui.problems.registry import PROBLEMS
from tui.words import commands
from tui.words import lessons as words
from tui.workspace.open_case import Original
from tui.workspace.open_file import Origin

LESSON_KEYS = ("version", "title", "stop")
MAP_KEYS = (
    "map",
    "path",
    "name",
    "problem",
    "legend",
    "skip",
    "diagonal",
    "from",
    "to",
    "keep_ends",
)
STOP_KEYS = (
    *MAP_KEYS, "case", "algorithm", "compare", "original", "original_diagonal", "stride", "at",
    "until", "note", "question", "predict", "play", "code", "listing", *SETTING_KEYS, *VIEW_KEYS,
)  # fmt: skip
TEXT_KEYS = ("text", "name")


def read_lesson(path: str) -> Lesson:
    """Raises FileError. Positions need the runs, so they are not looked for here."""
    return lesson_from(read_file(path), path)


def lesson_from(data: bytes, path: str) -> Lesson:
    text, _ = decode(data, path)
    table = parse(text, path)
    try:
        check_version(table.get("version"))
        fields = Fields(table, LESSON_KEYS)
        title, items = fields.wording("title"), fields.items("stop")
        entries = [item for item in items if isinstance(item, dict)]
        if not entries or len(entries) < len(items):
            raise KeyFault("stop", words.NO_STOPS())
    except KeyFault as fault:
        raise fault.located(path, text) from None
    stops: list[Stop] = []
    for number, entry in enumerate(entries, 1):
        try:
            if "text" in entry:
                stops.append(read_text_stop(Fields(entry, TEXT_KEYS)))
            else:
                with_maps = [stop for stop in stops if not stop.is_text]
                stops.append(read_stop(Fields(entry, STOP_KEYS), path, with_maps))
        except KeyFault as fault:
            raise fault.located(path, text, number) from None
    return Lesson(stops, title, path, Origin(os.path.abspath(path), hash(data)))


def parse(text: str, path: str) -> Mapping[str, object]:
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").rstrip("\x1a")))
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (text.count("\n") + 1, 1))
        raise FileError(path, words.NOT_TOML(cause=cause[:200]), line, column, text) from None


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise KeyFault("version", words.NO_VERSION(latest=VERSION))
    if version > VERSION:
        raise KeyFault("version", words.LATER(version=version, known=VERSION))


def read_text_stop(fields: Fields) -> Stop:
    stop = Stop.of_text(fields.wording("text"))
    if not any(stop.text.values()):
        raise KeyFault("text", words.EMPTY_TEXT())
    stop.name = fields.wording("name")
    return stop


def read_stop(fields: Fields, lesson_path: str, earlier: Sequence[Stop]) -> Stop:
    before = earlier[-1] if earlier else None
    document, case = read_case(fields, lesson_path, before)
    if (fields.text("compare") == Original.MAP.value) != ("original" in fields):
        raise KeyFault("original" if "original" in fields else "compare", words.NEEDS_ORIGINAL())
    at = fields.text("at")
    stop = Stop(
        document,
        case,
        original=read_original(fields, document.problem),
        stride=fields.choice("stride", {stride.value: stride for stride in Stride}) or Stride.FINE,
        at=START if at is None else at,
        until=fields.text("until"),
        note=fields.wording("note"),
        question=fields.wording("question"),
        predict=fields.flag("predict"),
        play=fields.flag("play"),
    )
    if "name" in fields:
        stop.name = fields.wording("name")
    elif before and before.document is document:
        stop.name = dict(before.name)
    read_algorithms(fields, stop)
    read_view(fields, stop)
    read_code(fields, stop, earlier)
    return stop


def read_case(fields: Fields, lesson_path: str, before: Stop | None) -> tuple[Document, int]:
    if "map" in fields and "path" in fields:
        raise KeyFault("path", words.MAP_AND_PATH())
    if "map" in fields or "path" in fields:
        document = read_map(fields, lesson_path)._replace(keeps_ends=fields.flag("keep_ends"))
        case = 0
    elif before and not any(key in fields for key in MAP_KEYS if key != "name"):
        document, case = before.document, before.case
    else:
        raise KeyFault("map", words.NO_MAP())
    try:
        return document, document.case_index(fields.number("case")) if "case" in fields else case
    except FileError as error:
        raise KeyFault("case", error.message) from None


def read_map(fields: Fields, lesson_path: str) -> Document:
    options, name = read_options(fields), worded(fields.wording("name"))
    text, path = fields.text("map"), fields.text("path")
    if path is None:
        return embedded("map", text or "", name or "map", options)
    path = os.path.join(os.path.dirname(lesson_path), path.replace("\\", "/"))
    try:
        refuse_devices(path)
        return load(path, options)._replace(name=name or path)
    except FileError as error:
        raise KeyFault("path", str(error)) from None


def read_options(fields: Fields) -> Options:
    legend = fields.text("legend")
    try:
        if legend:
            from_legend(legend)
    except ValueError as error:
        raise KeyFault("legend", commands.BAD_LEGEND(part=error)) from None
    problem = fields.choice("problem", {name: name for name in PROBLEMS})
    start, goal = fields.cell("from"), fields.cell("to")
    return Options(problem, legend, fields.flag("diagonal"), start, goal, read_skip(fields))


def read_skip(fields: Fields) -> str | None:
    skip = fields.text("skip")
    try:
        if skip is not None:
            line_spans(skip)
    except ValueError:
        raise KeyFault("skip", commands.BAD_SKIP(text=skip)) from None
    return skip


def read_original(fields: Fields, problem: AnyProblem) -> Puzzle | None:
    text, diagonal = fields.text("original"), fields.flag("original_diagonal")
    if text is None:
        return None
    document = embedded("original", text, "original", Options(problem.name, diagonal=diagonal))
    puzzle: Puzzle = problem.prepare(document.cases[0])[0]
    return puzzle


def embedded(key: str, text: str, name: str, options: Options) -> Document:
    try:
        return from_bytes(text.encode(), name, options)
    except FileError as error:
        raise KeyFault(key, str(error)) from None
