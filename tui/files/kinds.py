"""Telling from outside whether a file in a folder is meant as a map or a lesson."""

import os
import re
from contextlib import suppress

from tui.files.disk import read_text
from tui.files.documents import is_lesson
from tui.files.errors import FileError

MAP_ENDINGS = {"", ".txt", ".map", ".scen", ".lay", ".maze", ".csv", ".tsv", ".in", ".dat"}
OTHER_ENDINGS = {
    ".md", ".pdf", ".html", ".png", ".svg", ".gif", ".jpg", ".py", ".pyc", ".c", ".cpp", ".java",
    ".out", ".ans", ".db", ".ini",
}  # fmt: skip


def ending_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def is_likely_ours(path: str) -> bool:
    return may_be_ours(path) and (is_lesson(path) or ending_of(path) in MAP_ENDINGS)


def may_be_ours(path: str) -> bool:
    if os.path.exists(path) and not os.path.isfile(path):
        return False
    if is_lesson(path):
        with suppress(FileError):
            return bool(re.search(r"(?m)^\W*(\[\[\s*stop|version\s*=\s*\d)", read_text(path)))
    return ending_of(path) not in OTHER_ENDINGS
