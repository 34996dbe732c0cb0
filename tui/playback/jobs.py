"""Long work that can be done in slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]  # it pauses every few milliseconds, and at last returns a T


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
