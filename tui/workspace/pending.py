"""A file that is being read in a thread, so that a slow one need not freeze the screen."""

import os
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from time import perf_counter
from typing import TypeVar

from tui.workspace.open_file import Opened

T = TypeVar("T")


class Pending:
    def __init__(self, path: str, read: Callable[[], T], take_up: Callable[[T], Opened]) -> None:
        """`read` must change nothing that is open: if the user cancels, it runs on unheeded."""
        future: Future[T] = Future()

        def work() -> None:
            try:
                future.set_result(read())
            except BaseException as error:
                future.set_exception(error)

        Thread(target=work, daemon=True).start()  # a pool's thread would hold up the exit
        self.name, self.began, self._future = os.path.basename(path), perf_counter(), future
        self.opened: Callable[[], Opened] = lambda: take_up(future.result())

    def is_read_within(self, seconds: float) -> bool:
        return bool(wait([self._future], seconds).done)
