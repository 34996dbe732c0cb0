"""The time to the first frame, and what the screen does while a slow file is read."""

from statistics import median

from tests.benchmark.measures import OPENED, start_time, started, time_until
from tests.benchmark.report import row
from tests.benchmark.screen_inputs import LARGE
from tests.samples import MAPS
from tests.terminal import ESCAPE, GRIDVIZ, paste


def starting(paths, base):
    sample = in_turns([paths["sample"]], base)
    row("Start, sample", sample[0], "ms", sample[1], 1.5)
    row("Start, sample", sample[0], "ms", base.lastcode[0], 1)
    for name in LARGE:
        time, floor = in_turns([paths[name]], base)
        row(f"Start, {name}", time, "ms", floor, 2.5)
    program = ["run", str(MAPS / "programs/right.py"), paths["cat, 50×50"]]
    time, floor = in_turns(program, base, sign=b"Found in")  # not the frame that says to wait
    row("Start, `run` of a breadth-first search of 50×50", time, "ms", floor, 4)


def in_turns(arguments, base, sign=OPENED):
    turns = [(start_time([GRIDVIZ, *arguments], sign, 1), base.start(1)[1]) for _ in range(11)]
    time, floor = map(median, zip(*turns, strict=True))
    return time, ("floor", floor)


def opening(paths, base):
    shown, cancelled = map(median, zip(*(open_and_cancel(paths) for _ in range(5)), strict=True))
    row("A slow file, until progress is shown", shown, "ms", ("limit", 500), 1)
    row("A slow file, `Esc` until the map is back", cancelled, "ms", ("limit", 500), 1)


def open_and_cancel(paths):
    with started([GRIDVIZ, paths["sample"]], OPENED) as (terminal, _):
        terminal.quiet(0.5)
        shown = time_until(terminal, paste(paths["2048×2048 separated costs"]), rb"Opening")
        terminal.until("Opening")
        sent = terminal.send(ESCAPE)
        terminal.until("Opening", gone=True)
        return shown, 1000 * (terminal.chunks[-1][0] - sent)
