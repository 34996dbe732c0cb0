"""A theme as CSS variables."""

from collections.abc import Iterator

from tui.paint.palettes import THEMES, Palette
from tui.paint.scene import Role, Tone


def colour_rule(selector: str, theme: str) -> str:
    return f"{selector} {{{';'.join(variables(THEMES[theme]))}}}"


def variables(palette: Palette) -> Iterator[str]:
    """Each tone and role has a text and a fill; a role also has the thin and heavy line on that."""
    for tone in (*Tone, *Role):
        text, fill = palette.colours(tone)
        yield f"--text-{tone}:{text};--fill-{tone}:{fill}"
        if isinstance(tone, Role):
            yield f"--faint-{tone}:{palette.faint_on(fill)};--route-{tone}:{palette.route_on(fill)}"
