"""The maps and lessons that come with gridviz."""

import os
from functools import cache
from typing import NamedTuple

import maps
from tui.files.disk import write_atomically
from tui.files.errors import FileError
from tui.words import errors, language

# An installed wheel is a folder of plain files, and a lesson finds its maps by their paths.
FOLDER = os.path.dirname(os.path.realpath(maps.__file__))


class Entry(NamedTuple):
    name: str
    path: str
    about: dict[str, str]

    @property
    def description(self) -> str:
        return self.about.get(language(), self.about["en"])


@cache
def bundled(problem: str) -> tuple[Entry, ...]:
    """In the order of the folder's index.toml."""
    import tomllib

    folder = os.path.join(FOLDER, problem)
    if not os.path.isdir(folder):
        return ()
    with open(os.path.join(folder, "index.toml"), "rb") as file:
        index = tomllib.load(file)
    return tuple(
        Entry(os.path.splitext(name)[0], os.path.join(folder, name), about)
        for name, about in index.items()
    )


def path_of(problem: str, name: str) -> str:
    return next(entry.path for entry in bundled(problem) if entry.name == name)


def is_bundled(path: str) -> bool:
    return "\0" not in path and os.path.realpath(path).startswith(FOLDER + os.sep)


def write_unless_bundled(path: str, data: bytes) -> None:
    if is_bundled(path):
        raise FileError(path, errors.BUNDLED())
    write_atomically(path, data)
