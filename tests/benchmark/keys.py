"""From a key to its frame. After each key the floor, which stays open beside it, repaints once."""

from collections import defaultdict
from contextlib import contextmanager
from functools import partial

from tests.benchmark.inputs import large_runs
from tests.benchmark.measures import (
    COLUMNS,
    ENDED,
    FLOOR,
    FLOOR_OPENED,
    ROWS,
    Row,
    enter,
    first_frame,
    last_frame,
    median_turn,
    press,
    started,
    time_until,
)
from tests.terminal import DOWN, END, ENTER, GRIDVIZ, HOME, LEFT, RIGHT, UP, click

REPAINT = "the floor's repaint"
READABLE = (
    "cat, sample",
    "maze, 12×20 with costs",
    "doctor, city",
    "mouse, long-march",
    "paths, 8×12",
    "keys, 6×8",
)
PRESSES = 5
MOST_ZOOMS = 10
BACKSPACE = "\x7f"
USUAL_FOOTER = "play"


def steps(maps):
    def walk(terminal):
        for share in 0.2, 0.5:
            press(terminal, on_timeline(share))
            yield from forward(terminal)

    cases = {}
    for name in READABLE:
        with beside_the_floor([maps[name]]) as (terminal, compared):
            cases[name] = compared(walk(terminal))
    yield Row("A step on a map that a class can read", REPAINT, 1, cases)


def keys(maps):
    cases = defaultdict(dict)
    for problem, runs in large_runs(maps).items():
        for name, arguments in runs.items():
            with beside_the_floor(arguments) as (terminal, compared):
                for what, detail, kind in kinds_of_key(problem):
                    cases[what][f"{name}: {detail}"] = compared(kind(terminal))
    for what, of_kind in cases.items():
        yield Row(f"{what}, on a large map", REPAINT, 2, of_kind)


@contextmanager
def beside_the_floor(arguments):
    """The app with its whole run recorded, and what pairs each of some times with a repaint."""
    with started(FLOOR, FLOOR_OPENED) as (floor, _), started([GRIDVIZ, *arguments]) as (app, _):
        time_until(app, END, ENDED)
        app.quiet(0.3)
        floor.quiet(0.1)
        yield app, lambda times: median_turn((time, last_frame(floor, RIGHT)) for time in times)


def on_timeline(share):
    """A click. The status beside the timeline takes up to 44 columns."""
    return click(ROWS - 2, 4 + int(share * (COLUMNS - 44)))


def jumps(terminal):
    """These end in the middle of the run, where the other kinds of key are pressed."""
    for share in 0.1, 0.8, 0.3, 0.9, 0.2, 0.7, 0.5:
        yield last_frame(terminal, on_timeline(share))


def repeated(key, terminal):
    for _ in range(PRESSES):
        yield last_frame(terminal, key)


forward, back = partial(repeated, RIGHT), partial(repeated, LEFT)


def questions(terminal):
    enter(terminal, "p", "stop asking")
    yield from forward(terminal)
    enter(terminal, "p", USUAL_FOOTER)


def inspections(terminal):
    """The cursor first moves off any edge, where a key would change nothing."""
    enter(terminal, "i" + DOWN + LEFT + RIGHT, "breakpoint")
    for key in LEFT, RIGHT, UP, DOWN, LEFT:
        yield last_frame(terminal, key)
    enter(terminal, "i", USUAL_FOOTER)


def zoomed(terminal):
    """A step at each zoom."""
    for _ in range(MOST_ZOOMS):
        if not press(terminal, "z", patience=0.15):
            break
        yield last_frame(terminal, RIGHT)
    press(terminal, "Z" * MOST_ZOOMS)


def edits(has_walls, terminal):
    """To the first frame, which shows the edit. The method then runs again, with progress."""
    enter(terminal, "e" + DOWN + LEFT, "undo")
    for digit in "12345":
        if not has_walls:
            press(terminal, digit)
        time = first_frame(terminal, " " if has_walls else ENTER)
        terminal.quiet(0.3, limit=120)
        yield time
    press(terminal, "e" + BACKSPACE, patience=0.5)


def comparing(can_jump, terminal):
    """Early in the run, since the second method may have to be recorded up to there."""
    press(terminal, HOME + "c", patience=0.4)
    enter(terminal, ENTER, "first difference")
    if can_jump:
        enter(terminal, on_timeline(0.05), "step [1-9]")
    yield from forward(terminal)


def kinds_of_key(problem):
    """Each with its row and its name. In this order, each leaves the app ready for the next."""
    step, question = "A step", "A question or an inspection"
    return [
        ("A jump on the timeline", "jump", jumps),
        (step, "forward", forward),
        (step, "back", back),
        (question, "question", questions),
        (question, "inspection", inspections),
        (step, "zoomed in", zoomed),
        ("An edit", "edit", partial(edits, problem != "mouse")),
        (step, "comparison", partial(comparing, problem != "doctor")),  # `stamps` is too slow
    ]
