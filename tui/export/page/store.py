"""The page's scenes, packed."""

import json


class Store:
    """Each distinct part of a scene is kept once, and scenes refer to it by its number."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self.size = 0  # in bytes

    def keep(self, part: object) -> int:
        text = as_json(part)
        if text not in self._numbers:
            self._numbers[text] = len(self._numbers)
            self.size += len(text.encode(errors="replace")) + 1
        return self._numbers[text]

    def as_json(self) -> str:
        return f"[{','.join(self._numbers)}]"


def as_json(data: object) -> str:
    """With no "<", nothing in it can end the script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
