"""A program's values as items of the log, taken without running any of the program's code."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import islice
from queue import Queue, SimpleQueue
from sys import stdlib_module_names
from types import MemberDescriptorType
from typing import Any

from tui.programs.watching.inside.journal import DICT, LIST, MADE, OBJECT, RESET, SET_OF, Fact, Item

PLAIN = frozenset({int, float, bool, str, complex, type(None)})
SEQUENCES = (list, deque, bytearray, array)
QUEUES = (Queue, SimpleQueue)
MAX_DEPTH = 5
MAX_ENTRIES = 50  # times the room, in a dict or a set


class Items:
    def __init__(self, note: Callable[[Fact], None], room: int) -> None:
        self.known: dict[int, bytes] = {}  # by id
        self._kept: list[object] = []  # so that no id is used again
        self.note = note
        self._room = room  # how much of a list is worth keeping

    def of(self, value: Any, depth: int = 0) -> Item:
        """Ellipsis for what is of no interest, such as a function."""
        kind = type(value)
        if kind in PLAIN:
            return value
        if kind is tuple and PLAIN.issuperset(map(type, value)):
            return value
        if label := self.known.get(id(value)):
            return label
        if depth > MAX_DEPTH:
            return ...
        if issubclass(kind, Enum):
            return self.of(value._value_, depth + 1)
        if issubclass(kind, (tuple, bytes)):
            return tuple(self._all(value, depth))
        return self._introduce(value, depth)

    def reset(self, container: Any) -> None:
        """Note all that a container holds, after a change that is not followed item by item."""
        if label := self.known.get(id(container)):
            self.note((RESET, label, *self._contents(container, 0)))

    def _introduce(self, value: Any, depth: int) -> Item:
        kind = kind_of(type(value))
        if kind is None:
            return ...
        label = self.known[id(value)] = b"%d" % len(self._kept)
        self._kept.append(value)
        self.note((MADE, label, kind, *self._contents(value, depth)))
        return label

    def _contents(self, value: Any, depth: int) -> tuple[Item, int]:
        kind = type(value)
        if issubclass(kind, SEQUENCES):
            return self._all(islice(value, self._room), depth), len(value)
        if issubclass(kind, QUEUES):
            waiting = self._all(getattr(value, "queue", ()), depth)
            return waiting, len(waiting)
        most = self._room * MAX_ENTRIES
        if issubclass(kind, (set, frozenset)):
            return dict.fromkeys(self._all(islice(value, most), depth), True), len(value)
        pairs = value if issubclass(kind, dict) else attributes_of(value)
        keys = self._all(islice(pairs, most), depth)
        values = self._all(islice(pairs.values(), most), depth)
        return dict(zip(keys, values, strict=True)), len(pairs)

    def _all(self, values: Iterable[Any], depth: int) -> list[Item]:
        items = list(values)
        if PLAIN.issuperset(map(type, items)):
            return items
        return [self.of(item, depth + 1) for item in items]


def kind_of(cls: type) -> int | None:
    if issubclass(cls, SEQUENCES + QUEUES):
        return LIST
    if issubclass(cls, dict):
        return DICT
    if issubclass(cls, (set, frozenset)):
        return SET_OF
    is_own = cls.__module__ == "__main__" or (
        cls.__module__.partition(".")[0] not in stdlib_module_names
    )
    return OBJECT if is_own and not issubclass(cls, type) else None


def attributes_of(value: object) -> dict[str, object]:
    found = {}
    for name, member in vars(type(value)).items():
        if isinstance(member, MemberDescriptorType):
            try:
                found[name] = member.__get__(value)
            except AttributeError:
                found[name] = None
    try:
        return found | dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return found
