"""Long work in short slices, so that keys are answered while it goes on."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

from textual.screen import Screen
from textual.worker import Worker

from tui.model.disk import FileError
from tui.model.timeline import Job

SLICE = 0.02  # seconds
PROGRESS_EVERY = 0.2


class Work:
    """One job at a time: a new one replaces the one before."""

    def __init__(
        self,
        screen: Screen[None],
        progress: Callable[[], None],
        failed: Callable[[FileError], None],
    ):
        self._screen, self._progress, self._failed = screen, progress, failed
        self._worker: Worker[None] | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(self, job: Job[Any], then: Callable[[Any], object]) -> None:
        """A job that takes no time is done before this returns."""
        self.cancel()
        if not self._slice(job, then):

            async def go_on() -> None:
                shown = perf_counter()
                # A real sleep: with 0, keys would wait behind the work.
                while await asyncio.sleep(0.001, True) and not self._slice(job, then):
                    if perf_counter() - shown > PROGRESS_EVERY:
                        shown = perf_counter()
                        self._progress()

            self._worker = self._screen.run_worker(go_on, group="work")

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None

    def _slice(self, job: Job[Any], then: Callable[[Any], object]) -> bool:
        deadline = perf_counter() + SLICE
        try:
            try:
                while perf_counter() < deadline:
                    next(job)
            except StopIteration as done:
                self._worker = None
                then(done.value)
                return True
        except FileError as error:
            self._worker = None
            self._failed(error)
            return True
        return False
