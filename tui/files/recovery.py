"""The recovery files: one for each running gridviz that has unsaved work."""

import json
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from tui.files import settings
from tui.files.disk import write_atomically

if TYPE_CHECKING:
    from filelock import BaseFileLock

VERSION = 1


def folder() -> str:
    return os.path.join(settings.folder(), "recovery")


class RecoveryFile:
    """Its owner holds a lock, which the system frees however the owner ends."""

    def __init__(self, path: str | None = None) -> None:
        self.path = path or os.path.join(folder(), f"{os.urandom(6).hex()}.json")
        self._lock: BaseFileLock | None = None

    def claim(self) -> bool:
        """False if another gridviz has it."""
        from filelock import FileLock, Timeout

        if self._lock is None:
            lock = FileLock(f"{self.path}.lock", thread_local=False)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                return False
            self._lock = lock
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def write(self, work: dict[str, object]) -> None:
        """Raises OSError or FileError."""
        os.makedirs(folder(), exist_ok=True)
        self.claim()
        write_atomically(self.path, json.dumps({"version": VERSION} | work, indent=1).encode())

    def read(self) -> dict[str, object] | None:
        """None if it is damaged, or of a later version. Such a file is left alone."""
        try:
            with open(self.path, encoding="utf-8") as file:
                work = json.load(file)
        except (OSError, ValueError, RecursionError):
            return None
        return work if isinstance(work, dict) and work.get("version") == VERSION else None

    def delete(self) -> None:
        if self._lock is None:
            return
        with suppress(OSError):
            os.remove(self.path)
        self.release()
        with suppress(OSError):
            os.remove(f"{self.path}.lock")


def abandoned() -> list[RecoveryFile]:
    """Those whose owner has ended, oldest first. The caller now holds them."""
    try:
        paths = [entry.path for entry in os.scandir(folder()) if entry.name.endswith(".json")]
        files = [RecoveryFile(path) for path in sorted(paths, key=os.path.getmtime)]
        return [file for file in files if file.claim()]
    except OSError:
        return []
