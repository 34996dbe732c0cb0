"""Keys as they come with Caps Lock on, through a Chinese input method, or from a clicker."""

from collections.abc import Callable

from textual.events import Key

# The name and the character of the key that each stands for.
PLAIN_FORMS = {
    "。": ("full_stop", "."),
    "【": ("left_square_bracket", "["),
    "】": ("right_square_bracket", "]"),
    "？": ("question_mark", "?"),
    "：": ("colon", ":"),
}
SHIFT_F5 = ("shift+f5", "f17")  # terminals send either


def plain_form(key: Key, has_meaning: Callable[[str], bool]) -> Key:
    character = key.character or ""
    if key.key in SHIFT_F5:
        return Key("f5", None)
    if character in PLAIN_FORMS:
        return Key(*PLAIN_FORMS[character])
    if character.isascii() and character.isupper() and not has_meaning(character):
        return Key(character.lower(), character.lower())
    return key
