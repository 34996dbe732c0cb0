"""The themes, as plain data that the screen and the exports both read."""

from collections.abc import Mapping
from typing import NamedTuple

from tui.paint.scene import Role, Tone

BLACK, WHITE = "#000000", "#ffffff"
TEXT_TONES = (Tone.PLAIN, Tone.MUTED, Tone.STRONG, Tone.ACCENT, Tone.GOOD, Tone.BAD)


class Palette(NamedTuple):
    paper: str
    bar: str  # behind the title and the footer
    tones: Mapping[Tone, str]
    roles: Mapping[Role, str]

    @property
    def dark(self) -> bool:
        return luminance(self.paper) < 0.5

    def colours(self, tone: Tone | Role) -> tuple[str, str]:
        """Text and background."""
        if isinstance(tone, Role):
            fill = self.roles.get(tone, self.paper)
            return text_on(fill), fill
        if tone in (Tone.CHOSEN, Tone.ALARM):
            fill = self.roles[Role.CURRENT] if tone == Tone.CHOSEN else self.tones[Tone.BAD]
            return text_on(fill), fill
        if tone in (Tone.BAR, Tone.BAR_STRONG):
            return self.tones[Tone.PLAIN if tone == Tone.BAR else Tone.ACCENT], self.bar
        return self.tones[tone], self.paper


def palette(paper: str, bar: str, texts: str, **roles: str) -> Palette:
    """`texts` are the colours of TEXT_TONES. A role's further colours are for dearer ground."""
    fills = {
        Role[name.upper() + (f"_{shade}" if shade else "")]: colour
        for name, colours in roles.items()
        for shade, colour in enumerate(colours.split())
    }
    fills |= dict.fromkeys((Role.STRAYED, Role.BREAKPOINT), fills[Role.REFUSED])
    fills[Role.GUESS] = fills[Role.CHANGED]
    return Palette(paper, bar, dict(zip(TEXT_TONES, texts.split(), strict=True)), fills)


def channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def luminance(colour: str) -> float:
    red, green, blue = (
        c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def text_on(fill: str) -> str:
    return BLACK if luminance(fill) > 0.179 else WHITE


def mix(colour: str, other: str, part: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex()


# Roles differ along blue-to-yellow and in lightness, which colour-blind viewers see.
# fmt: off
THEMES = {
    "dark": palette(
        "#10141b", "#222a38", "#dde3ec #98a3b5 #ffffff #ffd23f #6fdcb0 #ff9478",
        open="#252c39 #423c34 #5e4d33 #7d6032", done="#17508c #35577f #4f5d72 #6b6460",
        wall="#7d8696", mixed="#3c4452", frontier="#6cc4f5", current="#ffe14d", route="#e8871e",
        start="#f4f6fa", goal="#f08fc4", river="#0c4f52", river_done="#14807c", starved="#8f2f1c",
        unreached="#1a1e26", refused="#c4301a", changed="#b79cff", cursor=WHITE,
    ),
    "light": palette(
        WHITE, "#e3e8f0", "#1b2230 #525d70 #000000 #8a4300 #00664a #b3200b",
        open="#e9ebef #e8dab8 #d6bd84 #bd9a50", done="#9cc6f0 #a3bdd4 #98a9b3 #8a9490",
        wall="#2e3542", mixed="#b4b9c2", frontier="#1565c0", current="#ffd500", route="#dd6b00",
        start="#00664a", goal="#a8176f", river="#b5ece4", river_done="#4fc2b4", starved="#f0a08c",
        unreached="#c6c8cc", refused="#b3200b", changed="#5b2fc2", cursor=BLACK,
    ),
    "contrast": palette(
        BLACK, BLACK, "#ffffff #d0d0d0 #ffffff #ffff00 #4dffc3 #ffa08a",
        open="#1c1c1c #3d3320 #5c4718 #7a5a10", done="#0038c8 #2a46a8 #445088 #585868",
        wall="#c8c8c8", mixed="#606060", frontier="#00b4ff", current="#ffff00", route="#ff7a00",
        start=WHITE, goal="#ff8ad8", river="#004d4d", river_done="#006e66", starved="#a01800",
        unreached=BLACK, refused="#b01800", changed="#c9b0ff", cursor=WHITE,
    ),
}

# For terminals of 16 colours, where near shades would merge: only colours that are among the 16.
SIXTEEN = {
    "dark": palette(
        BLACK, BLACK, "#ffffff #aaaaaa #ffffff #ffff55 #55ff55 #ff5555",
        open="#000000 " * 4, done="#0000aa " * 4,
        wall="#aaaaaa", mixed="#555555", frontier="#55ffff", current="#ffff55", route="#55ff55",
        start=WHITE, goal="#ff55ff", river=BLACK, river_done="#00aaaa", starved="#aa0000",
        unreached=BLACK, refused="#aa0000", changed="#aa00aa", cursor=WHITE,
    ),
    "light": palette(
        WHITE, WHITE, "#000000 #555555 #000000 #0000aa #0000aa #aa0000",
        open="#ffffff " * 4, done="#55ffff " * 4,
        wall=BLACK, mixed="#aaaaaa", frontier="#0000aa", current="#ffff55", route="#55ff55",
        start="#00aa00", goal="#aa00aa", river=WHITE, river_done="#00aaaa", starved="#aa0000",
        unreached="#aaaaaa", refused="#aa0000", changed="#aa00aa", cursor=BLACK,
    ),
}
# fmt: on
