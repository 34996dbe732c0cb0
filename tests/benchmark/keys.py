"""From a key to its frame, in each mode, with the whole map in view and at every zoom."""

from collections import defaultdict
from random import Random

from tests.benchmark.measures import COLUMNS, ENDED, OPENED, ROWS, latency, p95, started, time_until
from tests.benchmark.report import row
from tests.benchmark.screen_inputs import large_runs
from tests.terminal import DOWN, END, ENTER, GRIDVIZ, LEFT, RIGHT, UP, click, shifted

READABLE = ("sample", "12×20 with costs", "doctor, city", "mouse, long march")
PLACES = 4  # with the whole map in view; zoomed in, at least as many, and one for each zoom
ZOOMS = 10  # the most that any map has


def keys(paths, base):
    runs = [(name, [paths[name]]) for name in (*READABLE, "50×50", "128×128")]
    slowest_step = 0
    for name, arguments in [*runs, *large_runs(paths)]:
        with base.repaints() as floor:
            times = times_on(arguments, floor.measure)
        for (mode, zoom), values in times.items():
            is_plain = mode == "step" and zoom == "whole" and name in READABLE
            row(
                f"Key to frame, {mode}, {zoom}, {name}",
                p95(values),
                "ms",
                floor.figure,
                0.5 if is_plain else 1,
            )
        slowest_step = max(slowest_step, p95(times["step", "whole"]))
    row("Key to frame, step, whole, the slowest run", slowest_step, "ms", base.lastcode[1], 1)


def times_on(arguments, measure_the_floor):
    times = defaultdict(list)
    with started([GRIDVIZ, *arguments], OPENED) as (terminal, _):
        time_until(terminal, END, ENDED)
        for zoom in places(terminal, 0.8):
            measure_the_floor()
            times["step", zoom] += step(terminal)
            times["inspect", zoom] += inspect(terminal)
            times["predict", zoom] += predict(terminal)
            if zoom == "zoomed":
                times["pan", zoom] += pan(terminal)
        for key in "Z" * ZOOMS, "c", ENTER:
            press(terminal, key, patience=0.5)
        for zoom in places(terminal, 0.1):
            measure_the_floor()
            times["compare", zoom] += step(terminal)
    return times


def places(terminal, share):
    """Go to places in the first `share` of the run, and say at each how much is in view."""
    random = Random(0)

    def go(zoom):
        press(terminal, click(ROWS - 2, 4 + random.randrange(int(share * (COLUMNS - 44)))), 0.3)
        return zoom

    for _ in range(PLACES):
        yield go("whole")
    zooms = 0
    while zooms < ZOOMS and press(terminal, "z"):
        zooms += 1
        yield go("zoomed")
    for _ in range(PLACES - zooms if zooms else 0):  # or a percentile would be the slowest key
        yield go("zoomed")


def press(terminal, keys, patience=0.15):
    """Untimed. It says whether the screen changed."""
    sent = terminal.send(keys)
    return terminal.quiet(patience, limit=120) > sent


def step(terminal):
    return [latency(terminal, key) for key in (RIGHT, RIGHT, LEFT, LEFT, LEFT, RIGHT)]


def inspect(terminal):
    """The cursor first moves off any edge, where a key would change nothing."""
    press(terminal, "i" + DOWN + LEFT + RIGHT)
    times = [latency(terminal, key) for key in (LEFT, RIGHT, LEFT, RIGHT, UP, DOWN)]
    press(terminal, "i")
    return times


def predict(terminal):
    press(terminal, "p")
    times, first_chunk = [], len(terminal.chunks)
    while len(times) < 6 and not any(ENDED in data for _, data in terminal.chunks[first_chunk:]):
        times.append(latency(terminal, RIGHT))
    press(terminal, "p")
    return times


def pan(terminal):
    """As any key may move the view. At an edge of the map there is no frame to time."""
    times = []
    for arrow in RIGHT, DOWN, LEFT, UP:
        sent = terminal.send(shifted(arrow))
        if terminal.read(0.5):
            times.append(1000 * (terminal.quiet(0.035) - sent))
    return times
