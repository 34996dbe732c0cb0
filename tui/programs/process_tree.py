"""A process and all that it has started."""

import os
import signal
import sys
from contextlib import suppress

import psutil


class ProcessTree:
    """Members are remembered, because a process whose parent has ended is nobody's descendant."""

    def __init__(self, root: int) -> None:
        self._group = root
        self._root = psutil.Process(root)
        self._members = {self._root}

    def find_members(self) -> None:
        with suppress(psutil.Error):
            if self._root.is_running():
                self._members.update(self._root.children(recursive=True))
        self._members = {member for member in self._members if member.is_running()}

    def memory(self) -> int:
        total = 0
        for member in self._members:
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def kill(self) -> None:
        self.find_members()
        if sys.platform != "win32":  # the group also holds those that came and were not yet seen
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._group, signal.SIGKILL)
        for member in self._members:
            with suppress(psutil.Error):
                member.kill()
