"""How the user chose to read each file. Only the app uses it, and no fault here may stop it."""

import json
import os
from contextlib import suppress

from tui.files import settings
from tui.files.disk import read_text, write_atomically
from tui.files.documents import Document, load
from tui.files.errors import FileError
from tui.files.options import AS_IT_IS, Options
from tui.files.resume import read_options

VERSION = 1
MOST_FILES = 500


def load_as_chosen(path: str, options: Options = AS_IT_IS) -> Document:
    """Flags come before a remembered choice, and one that no longer fits the file is ignored."""
    if not (options.problem or options.legend or options.skip):
        chosen = read_options(files_in(read_stored()).get(os.path.realpath(path)))
        if chosen.legend or chosen.skip:
            with suppress(FileError):
                return load(
                    path, options._replace(legend=chosen.legend, skip=chosen.skip, remembered=True)
                )
    return load(path, options)


def remember(path: str, options: Options) -> None:
    """Options with no legend and no lines to skip forget the file."""
    stored = read_stored()  # now, for another instance may have written since
    version = stored.get("version")
    if isinstance(version, int) and version > VERSION:
        return
    before, key = files_in(stored), os.path.realpath(path)
    files = {other: choice for other, choice in before.items() if other != key}
    if options.legend or options.skip:
        files[key] = {"legend": options.legend, "skip": options.skip}
    if files == before:
        return
    stored |= {"version": VERSION, "files": dict(list(files.items())[-MOST_FILES:])}
    with suppress(FileError, OSError):
        os.makedirs(settings.folder(), exist_ok=True)
        write_atomically(stored_at(), json.dumps(stored, indent=2).encode())


def forget(path: str) -> None:
    remember(path, AS_IT_IS)


def stored_at() -> str:
    return os.path.join(settings.folder(), "readings.json")


def read_stored() -> dict[str, object]:
    if not os.path.isfile(stored_at()):
        return {}
    try:
        stored = json.loads(read_text(stored_at()).lstrip("\ufeff"))
    except (FileError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def files_in(stored: dict[str, object]) -> dict[str, object]:
    files = stored.get("files")
    return files if isinstance(files, dict) else {}
