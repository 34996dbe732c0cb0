"""Stand-ins that last for one expression: each does what was asked of it, and notes that."""

import sys
from typing import Any

from tui.programs.watching.inside.items import PLAIN, Items
from tui.programs.watching.inside.journal import (
    ANYWHERE,
    FAILED,
    READ,
    SET,
    TESTED,
    TOOK,
    WROTE,
    Item,
)


class Subscripts:
    """For `table[a][b]`: it follows all but the last subscript, and then reads or writes."""

    __slots__ = ("inner", "items", "keys", "label", "left", "sources", "was")

    def __init__(
        self, items: Items, label: bytes, container: Any, sources: tuple[str, ...]
    ) -> None:
        self.items, self.label, self.inner = items, label, container
        self.sources, self.left = sources, len(sources)
        self.keys: tuple[Any, ...] = ()
        self.was = None

    def __getitem__(self, key: Any) -> Any:
        items = self.items
        keys = (*self.keys, key if type(key) is int else items.of(key))
        try:
            value = self.inner[key]
        except LookupError:
            items.note((FAILED, self.label, (*keys, *self.rest(len(keys)))))
            raise
        if self.left > 1:
            self.inner, self.keys = value, keys
            self.left -= 1
            return self
        self.was = value
        if type(key) is not slice:
            item = value if type(value) in PLAIN else items.of(value)
            items.note((READ, self.label, keys, item))
        return value

    def rest(self, done: int) -> list[Item]:
        """The subscripts that a failure kept the program from, as far as they are simple."""
        frame = sys._getframe(2)
        names = frame.f_globals | dict(frame.f_locals)
        try:
            return [self.items.of(eval(source, names)) for source in self.sources[done:]]
        except Exception:
            return []

    def __setitem__(self, key: Any, value: Any) -> None:
        items = self.items
        keys = (*self.keys, items.of(key))
        try:
            self.inner[key] = value
        except LookupError:
            items.note((FAILED, self.label, keys))
            raise
        if type(key) is slice:
            items.reset(self.inner)
        else:
            if value is self.was and type(value) not in PLAIN:
                items.reset(value)
            items.note((WROTE, self.label, keys, items.of(value)))

    def __delitem__(self, key: Any) -> None:
        items, inner = self.items, self.inner
        label = items.of(inner)
        by_place = type(key) is int and not isinstance(inner, dict)
        gone = inner[key] if by_place and -len(inner) <= key < len(inner) else key
        del inner[key]
        if type(key) is slice:
            items.reset(inner)
        elif type(label) is bytes:
            items.note((TOOK, label, items.of(gone), key if by_place else ANYWHERE))


class Attribute:
    """For assigning to `owner.name`."""

    def __init__(self, items: Items, owner: object, spelling: str) -> None:
        object.__setattr__(self, "parts", (items, owner, spelling))

    def __getattribute__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "parts")[1], name)

    def __setattr__(self, name: str, value: object) -> None:
        items, owner, spelling = object.__getattribute__(self, "parts")
        setattr(owner, name, value)
        items.reset(value)  # `+=` changes a container in place
        items.note((SET, items.of(owner), name, items.of(value), spelling))


class Members:
    """For `key in container`."""

    __slots__ = ("container", "items", "label")

    def __init__(self, items: Items, label: bytes, container: Any) -> None:
        self.items, self.label, self.container = items, label, container

    def __contains__(self, key: object) -> bool:
        found = key in self.container
        self.items.note((TESTED, self.label, self.items.of(key), found))
        return found
