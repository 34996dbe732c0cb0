"""Python's full collection of garbage stalls a key for 0.1 s or more, so it waits for a lull."""

import gc
from time import process_time

YOUNG = 2500  # new objects between quick collections, which then take about a millisecond
NEVER = 2**30
DUE = 8  # collections of the middle generation since the last full one
LULL = 0.02  # seconds of work since the last look, at the most


def stop_full_collections() -> None:
    gc.set_threshold(YOUNG, 2, NEVER)


class Collector:
    def __init__(self) -> None:
        self._worked = process_time()

    def collect_in_a_lull(self) -> None:
        """Call it every second or so."""
        if process_time() - self._worked < LULL and gc.get_count()[2] >= DUE:
            gc.collect()
        self._worked = process_time()
