"""Long work in short slices, so that keys are answered while it goes on."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import TypeVar

from textual.dom import DOMNode
from textual.worker import Worker

from tui.dialogs.asking import errors_shown
from tui.playback.jobs import Job

T = TypeVar("T")

FIRST_SLICE, SLICE = 0.008, 0.02  # seconds
PROGRESS_EVERY = 0.2


class Background:
    """One job at a time: a new one replaces the one before."""

    def __init__(self, node: DOMNode, progress: Callable[[], None]) -> None:
        self._node, self._progress = node, progress
        self._worker: Worker[None] | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(self, job: Job[T], then: Callable[[T], object], is_long: bool = False) -> None:
        """A job that takes no time is done before this returns. A long one waits for a frame."""
        self.cancel()
        if is_long or not self._slice(job, then, FIRST_SLICE):
            self._worker = self._node.run_worker(partial(self._go_on, job, then))

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None

    async def _go_on(self, job: Job[T], then: Callable[[T], object]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PROGRESS_EVERY):
                await self._node.wait_for_refresh()  # the key's own frame comes first
        shown = perf_counter()
        while True:
            await asyncio.sleep(0.001)  # a real sleep: with 0, keys would wait behind the work
            if self._slice(job, then, SLICE):
                return
            if perf_counter() - shown > PROGRESS_EVERY:
                shown = perf_counter()
                self._progress()

    def _slice(self, job: Job[T], then: Callable[[T], object], seconds: float) -> bool:
        """Whether the job has ended."""
        deadline = perf_counter() + seconds
        with errors_shown(self._node):
            try:
                while perf_counter() < deadline:
                    next(job)
            except StopIteration as done:
                self._worker = None
                then(done.value)
                return True
            return False
        self._worker = None
        return True
