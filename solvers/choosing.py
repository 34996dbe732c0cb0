"""An algorithm, by the name that a caller gives."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def chosen(name: str, algorithms: Mapping[str, T]) -> T:
    if name not in algorithms:
        raise ValueError(f"no algorithm {name!r}: choose from {', '.join(algorithms)}")
    return algorithms[name]
