"""What is remembered between runs. No fault in this file may stop the app."""

import json
import os
from contextlib import suppress
from typing import TypeVar

from tui import THEMES
from tui.files.disk import read_text, write_atomically
from tui.files.errors import FileError
from tui.files.resume import Resume, read_resume
from tui.words import LANGUAGES

T = TypeVar("T")

VERSION = 1
TOP_SPEED = 0  # the whole run in a few seconds
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 100, 1000, 10_000, TOP_SPEED)  # strides a second
MOST_RECENT = 8


def folder() -> str:
    if chosen := os.environ.get("GRIDVIZ_CONFIG_DIR"):
        return chosen
    from platformdirs import user_config_dir

    return user_config_dir("gridviz", appauthor=False)


def last_map() -> str:
    """Where a map that had no file is kept, to be resumed."""
    return os.path.join(folder(), "last-map.txt")


class Settings:
    def __init__(self) -> None:
        self.path = os.path.join(folder(), "settings.json")
        self._stored = self._read()
        self._opened: list[str] = []  # since the last update

    def _read(self) -> dict[str, object]:
        if not os.path.isfile(self.path):
            return {}
        try:
            stored = json.loads(read_text(self.path).lstrip("\ufeff"))
        except (FileError, ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}

    def _one_of(self, key: str, choices: tuple[T, ...], usual: T) -> T:
        value = self._stored.get(key)
        if isinstance(value, bool):
            return usual
        return next((choice for choice in choices if choice == value), usual)

    @property
    def theme(self) -> str:
        return self._one_of("theme", THEMES, "dark")

    @property
    def language(self) -> str:
        return self._one_of("language", LANGUAGES, "")

    @property
    def speed(self) -> float:
        return self._one_of("speed", SPEEDS, 4)

    @property
    def recent(self) -> list[str]:
        return recent_of(self._stored, self._opened)

    @property
    def resume(self) -> Resume | None:
        return read_resume(self._stored.get("resume"))

    def opened(self, path: str) -> None:
        """It is written with the next update, so that no map waits for the disk."""
        self._opened.insert(0, path)

    def update(self, **changes: object) -> None:
        """Only these keys change: another gridviz may have written others since they were read.

        Unknown keys are kept, and a later version's file is left alone.
        """
        on_disk = self._read()
        changes["recent"] = recent_of(on_disk or self._stored, self._opened)
        self._stored |= changes
        self._opened = []
        version = on_disk.get("version")
        if isinstance(version, int) and version > VERSION:
            return
        text = json.dumps(on_disk | changes | {"version": VERSION}, indent=2)
        with suppress(FileError, OSError):
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            write_atomically(self.path, text.encode())


def recent_of(stored: dict[str, object], opened: list[str]) -> list[str]:
    paths = stored.get("recent")
    earlier = [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []
    return list(dict.fromkeys([*opened, *earlier]))[:MOST_RECENT]
