"""docs/first-lecture.md as a script, so that its test and its pictures follow what it says."""

import re
from typing import NamedTuple

from tests.samples import ROOT

PAGE = (ROOT / "docs/first-lecture.md").read_text("utf-8")
MAP = re.search(r"(?s)```\n(.*?)```", PAGE)[1]
NAMES = {"↑": "up", "↓": "down", "←": "left", "Esc": "escape"}


class Row(NamedTuple):
    keys: list[str]  # as Textual names them
    seen: str
    picture: str | None  # of the screen after it


def sittings():
    """Each file that is opened, with the rows that follow."""
    _, *parts = re.split(r"```sh\ngridviz (.*)\n```", PAGE)
    for file, text in zip(parts[::2], parts[1::2], strict=True):
        rows = re.findall(r"(?m)^\| .* \| (`.*) \| (.*) \|$(?:\n\n!\[.*]\((.*)\))?", text)
        yield file, [Row(list(keys_in(keys)), seen, image or None) for keys, seen, image in rows]


def keys_in(text):
    for key, times, note in re.findall(r'`(.+?)`(?:×(\d+))?|"(.+?)"', text):
        if note:
            yield from note
        else:
            yield from [NAMES.get(key, key if len(key) == 1 else key.lower())] * int(times or 1)
