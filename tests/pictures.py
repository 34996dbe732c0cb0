"""Make the pictures of the README and the docs from the real app: python -m tests.pictures"""

import re
import tempfile

from PIL import Image

from tests.samples import MAPS, ROOT
from tests.terminal import DOWN, END, ENTER, GRIDVIZ, HOME, RIGHT, Terminal, click
from tui.export.gif import animation
from tui.export.pixels import draw
from tui.export.slide import Box, Words
from tui.paint.palettes import THEMES

COLUMN, LINE = 11, 22
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "█": (0, 1), "━": (0.44, 0.14), "─": (0.48, 0.05)}

# For each map: keys, and how many milliseconds the screen after them is shown.
TOUR = {
    "cat/board.txt": [("", 2500), *[(RIGHT, 900)] * 6, *[("]", 700)] * 5, (END, 2500)],
    "doctor/board.txt": [("]", 1200), *[(RIGHT, 700)] * 5, ("]", 1200), (END, 2000)],
    "mouse/board.txt": [("]]", 1200), *[(RIGHT, 900)] * 6, (END, 2000)],
    "maze/caves.txt": [("c" + DOWN * 2 + ENTER, 1500), *[("]" * 5, 250)] * 12, (END, 3000)],
}
STILLS = {
    "inspect": ("mouse/board.txt", END + click(13, 20)),
    "compare": ("cat/walled-off.txt", HOME + "c" + DOWN * 4 + ENTER + END),
}


def photograph(terminal):
    def colour(name):
        return f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else THEMES["dark"].paper

    terminal.quiet(0.4)
    terminal.text()
    screen, fills, marks = terminal.screen, [], []
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            fills.append(Box(x * COLUMN, y * LINE, COLUMN, LINE, colour(cell.bg)))
            if cell.data in BLOCKS:
                top, height = BLOCKS[cell.data]
                marks.append(
                    Box(x * COLUMN, (y + top) * LINE, COLUMN, height * LINE, colour(cell.fg))
                )
            else:
                marks.append(
                    Words(
                        x * COLUMN, (y + 0.5) * LINE, cell.data, colour(cell.fg), COLUMN, cell.bold
                    )
                )
    return draw(
        fills + marks,
        THEMES["dark"],
        "picture",
        size=(screen.columns * COLUMN, screen.lines * LINE),
    )


def shots(name, script):
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal([GRIDVIZ, str(MAPS / name), "--lang", "en"], GRIDVIZ_CONFIG_DIR=home) as terminal,
    ):
        terminal.until("step 0")
        for keys in script:
            for key in re.findall(r"(?s)\x1b\[[^A-Za-z]*.|.", keys):
                terminal.send(key)
                terminal.quiet(0.1)
            yield photograph(terminal)


def main():
    frames = [
        image
        for name, script in TOUR.items()
        for image in shots(name, [keys for keys, _ in script])
    ]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, number * frame.height))
    colours = strip.quantize(200)
    frames = [frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames]
    times = [time for script in TOUR.values() for _, time in script]
    (ROOT / "docs/tour.gif").write_bytes(animation(frames, times))
    for picture, (name, keys) in STILLS.items():
        (image,) = shots(name, [keys])
        image.save(ROOT / f"docs/{picture}.png", optimize=True)


if __name__ == "__main__":
    main()
