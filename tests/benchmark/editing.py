"""From an edit to the first frame that shows it."""

from statistics import median

from tests.benchmark.keys import press
from tests.benchmark.measures import ENDED, OPENED, first_frame, started, time_until
from tests.benchmark.report import row
from tests.benchmark.screen_inputs import large_runs
from tests.terminal import DOWN, END, ENTER, GRIDVIZ, LEFT, UP


def editing(paths, base):
    runs = [
        ("12×20 with costs", [paths["12×20 with costs"]]),
        ("128×128", [paths["128×128"]]),
        *large_runs(paths),
        ("1024×1024 with costs, astar", [paths["costs"], "--algorithm", "astar"]),
        ("half a million goals, astar", [paths["half a million goals"], "--algorithm", "astar"]),
    ]
    for name, arguments in runs:
        floor = base.repaint()
        edit = ["1", ENTER] if name == "mouse" else [" "]
        with started([GRIDVIZ, *arguments], OPENED) as (terminal, _):
            press(terminal, "e" + DOWN * 3, patience=0.5)
            at_the_start = edits(terminal, edit)
            press(terminal, "e")
            time_until(terminal, END, ENDED)
            press(terminal, "e" + UP * 3 + LEFT * 3, patience=0.5)
            at_the_end = edits(terminal, edit)
        row(f"Edit to first frame, {name}", max(at_the_start, at_the_end), "ms", floor, 4)


def edits(terminal, keys):
    """The median of three, each undone before the next."""
    times = []
    for _ in range(3):
        for key in keys[:-1]:
            press(terminal, key)
        times.append(first_frame(terminal, keys[-1]))
        press(terminal, "u", patience=0.5)
    return median(times)
