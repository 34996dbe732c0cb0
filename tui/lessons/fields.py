"""The keys of one TOML table, each read as the kind of value that it must be."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from solvers.puzzles import Cell
from tui.lessons.faults import KeyFault
from tui.lessons.lesson import Wording
from tui.words import LANGUAGES, Phrase
from tui.words import lessons as words

T = TypeVar("T")


class Fields:
    def __init__(self, table: Mapping[str, object], keys: Collection[str]) -> None:
        for key in table:
            if key not in keys:
                raise KeyFault(key, words.UNKNOWN_KEY(key=key, keys=list(keys)))
        self._table = table

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def _typed(self, key: str, kind: type[T], expected: Phrase) -> T | None:
        value = self._table.get(key)
        if value is None:
            return None
        if not isinstance(value, kind) or type(value) is not kind:  # a bool is an int too
            raise KeyFault(key, words.WRONG_TYPE(key=key, kind=expected()))
        return value

    def any(self, key: str) -> object:
        return self._table.get(key)

    def text(self, key: str) -> str | None:
        return self._typed(key, str, words.KIND_STR)

    def number(self, key: str) -> int | None:
        return self._typed(key, int, words.KIND_INT)

    def amount(self, key: str) -> float | None:
        match self._table.get(key):
            case None:
                return None
            case int(value) | float(value) if type(value) is not bool and 0 < value < 1000:
                return value
        raise KeyFault(key, words.WRONG_TYPE(key=key, kind=words.KIND_AMOUNT()))

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, bool, words.KIND_BOOL))

    def items(self, key: str) -> list[object]:
        return self._typed(key, list, words.KIND_LIST) or []

    def cell(self, key: str) -> Cell | None:
        match self._table.get(key):
            case None:
                return None
            case [int(row), int(column)] if bool not in (type(row), type(column)):
                return row, column
        raise KeyFault(key, words.WRONG_TYPE(key=key, kind=words.KIND_CELL()))

    def choice(self, key: str, choices: Mapping[str, T]) -> T | None:
        name = self.text(key)
        if name is None:
            return None
        if name not in choices:
            raise KeyFault(key, words.NOT_ONE_OF(key=key, value=name, choices=list(choices)))
        return choices[name]

    def table(self, key: str, keys: Collection[str]) -> "Fields | None":
        value = self._table.get(key)
        if value is None:
            return None
        if not isinstance(value, dict):
            raise KeyFault(key, words.WRONG_TYPE(key=key, kind=words.KIND_TABLE(keys=list(keys))))
        return Fields(value, keys)

    def wording(self, key: str) -> Wording:
        value = self._table.get(key, {})
        if not isinstance(value, dict):
            return {"": (self.text(key) or "").strip()}
        try:
            texts = Fields(value, LANGUAGES)
            return {code: (texts.text(code) or "").strip() for code in value}
        except KeyFault as fault:
            raise KeyFault(key, fault.message) from None
