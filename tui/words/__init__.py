"""Every sentence is a `Phrase`, in English and Simplified Chinese.

The modules here hold those that belong to no problem.
"""

import os
import re
from collections.abc import Mapping
from string import Formatter
from typing import NamedTuple

from tui.words.numbers import extra_decimals, in_a_sentence, rounded

LANGUAGES = ("en", "zh")

# Control characters would reach the terminal as commands; the rest reorder or break a line.
UNSAFE = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x2028, 0x202F), *range(0x2066, 0x206A)], "?"
) | {9: " "}

_language = "en"


class Phrase(NamedTuple):
    """Calling it fills in its fields. `{count:cell|cells}` gives "1 cell" or "2 cells"."""

    en: str
    zh: str

    @property
    def text(self) -> str:
        """In the current language, with nothing filled in."""
        return self.zh if _language == "zh" else self.en

    def __call__(self, /, **details: object) -> str:
        text = self.text
        if "{" not in text and "}" not in text:
            return text
        numbers = [value for value in details.values() if isinstance(value, float)]
        if all(number.is_integer() for number in numbers):
            return _filled(text, details, 0)
        return with_true_signs(_filled(text, details, extra_decimals(numbers)))


COMMA = Phrase(", ", "、")
SEMICOLON = Phrase("; ", "；")
STOP = Phrase(".", "。")
SPACE = Phrase(" ", "")


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def locale_language() -> str:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not name and os.name == "nt":
        import locale

        name = locale.getlocale()[0]
    return "zh" if (name or "").lower().startswith(("zh", "chinese")) else "en"


def literal(text: str) -> str:
    """As part of a phrase, with no field in it."""
    return text.replace("{", "{{").replace("}", "}}")


def sentences(*texts: str) -> str:
    """One after another, leaving out any that is empty."""
    return SPACE.text.join(text for text in texts if text)


def printable(text: str) -> str:
    """A user's text, made safe to show. Undecodable bytes in a file's name become "?" too."""
    return text if text.isprintable() else text.translate(UNSAFE).encode(errors="replace").decode()


def on_one_line(text: str) -> str:
    """A line break is spelled as in Python."""
    return text.replace("\n", "\\n")


def shortened(text: str, most: int = 24) -> str:
    text = on_one_line(text)
    return text if len(text) <= most else text[: most - 1] + "…"


def show(value: object) -> str:
    match value:
        case (row, column) if isinstance(value, tuple):
            return f"({row},{column})"
        case (row, column, layer) if isinstance(value, tuple):
            return f"({row},{column},{layer or '–'})"
        case list():
            return COMMA.text.join(map(show, value))
        case float():
            return rounded(value)
        case _:
            return printable(str(value))


def with_true_signs(text: str) -> str:
    """A sum of rounded numbers says so once: 1.41 + 1.41 ≈ 2.83."""
    return re.sub(r"≈(?=[\d.]+ \+ )|(?<=\+ )≈", "", text).replace("= ≈", "≈ ")


def _filled(template: str, details: Mapping[str, object], extra_decimals: int) -> str:
    """As `Formatter.vformat` would, which takes nearly twice as long."""
    parts = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(literal)
        if name:
            parts.append(_field(details[name], spec or "", extra_decimals))
    return "".join(parts)


def _field(value: object, spec: str, extra_decimals: int) -> str:
    if isinstance(value, float):
        text = in_a_sentence(value, extra_decimals)
    elif spec:
        text = format(value, "," if "|" in spec else spec)
    else:
        text = show(value)
    if "|" in spec:
        one, many = spec.split("|")
        return f"{text} {one if value == 1 else many}"
    return text
