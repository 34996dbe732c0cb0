"""Python's collection of garbage would stall a key for up to 0.1 s, so it waits for a pause."""

import asyncio
import gc
from time import process_time

YOUNG = 20_000  # new objects that force a quick collection: more than a frame makes
NEVER = 2**30
SENDING = 0.01  # seconds, for a frame to reach the terminal
DRAWING = 0.1  # seconds, for the key in hand to have its frame
DUE = 50  # quick collections since the last full one
LULL = 0.02  # seconds of work since the last look, at the most


def stop_full_collections() -> None:
    gc.set_threshold(YOUNG, 2, NEVER)


def collect_soon() -> None:
    """All of it. In the app, the next frame comes first."""
    try:
        asyncio.get_running_loop().call_later(DRAWING, gc.collect)
    except RuntimeError:
        gc.collect()


class Collector:
    def __init__(self) -> None:
        self._worked = process_time()
        self._quick: asyncio.TimerHandle | None = None

    def collect_after_a_frame(self) -> None:
        """Only the young objects, so that they do not pile up until the middle of a later one."""
        if self._quick:
            self._quick.cancel()
        self._quick = asyncio.get_running_loop().call_later(SENDING, gc.collect, 1)

    def collect_in_a_lull(self) -> None:
        """All of them. Call it every second or so."""
        if process_time() - self._worked < LULL and gc.get_count()[2] >= DUE:
            gc.collect()
        self._worked = process_time()
