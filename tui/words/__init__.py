"""Every sentence that gridviz says. `say("cat.story")` looks up "story" in words/cat.py.

Each entry is a pair, English and Simplified Chinese. `{count:cell|cells}` gives "1 cell".
"""

import os
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any

from solvers.errors import Note

LANGUAGES = ("en", "zh")
Catalogue = dict[str, tuple[str, str]]

# Control characters would reach the terminal as commands; the rest reorder or break a line.
UNSAFE = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], "?"
) | {9: " "}

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def locale_language() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and os.name == "nt":
        import locale

        name = locale.getlocale()[0]
    return "zh" if (name or "").lower().startswith(("zh", "chinese")) else "en"


def say(key: str, /, **details: object) -> str:
    topic, _, name = key.partition(".")
    return _Sentences().vformat(catalogue(topic)[name][LANGUAGES.index(_language)], (), details)


@cache
def catalogue(topic: str) -> Catalogue:
    words: Catalogue = import_module(f"tui.words.{topic}").WORDS
    return words


def printable(text: str) -> str:
    """A user's text, made safe to show. Undecodable bytes in a file's name become "?" too."""
    return text if text.isprintable() else text.translate(UNSAFE).encode(errors="replace").decode()


def show(value: object) -> str:
    match value:
        case Note(kind, details):
            return say(f"thing.{kind}", **details)
        case (row, column) if isinstance(value, tuple):
            return f"({row},{column})"
        case list():
            return say("thing.comma").join(map(show, value))
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".")
        case _:
            return printable(str(value))


class _Sentences(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{show(value) if isinstance(value, float) else f'{value:,}'} {one if value == 1 else many}"
        return format(value, format_spec) if format_spec else show(value)
