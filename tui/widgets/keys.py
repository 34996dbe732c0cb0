"""Bindings in two languages. They hold the English, which is translated where it is shown."""

from collections.abc import Iterable
from dataclasses import replace

from textual.binding import Binding, BindingType

from tui.words import Phrase
from tui.words.keys import KeyWords

Bindings = list[BindingType]

KEY_NAMES = {
    "right": "→", "left": "←", "up": "↑", "down": "↓", "pagedown": "PgDn", "pageup": "PgUp",
    "escape": "Esc", "backspace": "Bksp", "plus": "+", "minus": "-", "equals_sign": "=",
    "slash": "/", "right_square_bracket": "]", "left_square_bracket": "[",
    "right_curly_bracket": "}", "left_curly_bracket": "{", "full_stop": ".",
    "exclamation_mark": "!", "question_mark": "?",
    "colon": ":",
}  # fmt: skip

_phrases: dict[str, Phrase] = {}


def bind(keys: str, action: str, words: KeyWords) -> Binding:
    """Its description is for the footer, and its tooltip for the help and the palette."""
    footer = words.footer or Phrase("", "")
    _phrases.update({footer.en: footer, words.help.en: words.help})
    return Binding(keys, action, footer.en, tooltip=words.help.en)


def bind_digits(action: str, words: KeyWords) -> list[Binding]:
    """The action gets the digit. The help lists them as one, and the palette not at all."""
    first = replace(bind("0", f"{action}('0')", words), key_display="0-9", system=True)
    return [first, *(Binding(digit, f"{action}('{digit}')") for digit in "123456789")]


def translated(english: str) -> str:
    return _phrases[english].text if english in _phrases else english


def key_name(key: str) -> str:
    if len(key) == 1:
        return key
    return "+".join(KEY_NAMES.get(part, part.capitalize()) for part in key.split("+"))


def keys_of(bindings: Iterable[Binding]) -> str:
    """For bindings of one key each."""
    return " ".join(dict.fromkeys(each.key_display or key_name(each.key) for each in bindings))
