"""Measuring a program on a pty, in turn with its baseline. Times are in milliseconds."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.terminal import END_OF_FRAME, Terminal

SIZE = COLUMNS, ROWS = 160, 45
OPENED, ENDED = b"step 0", "· the end".encode()
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
FLOOR_OPENED = b"floor"
FEWEST_TURNS, MOST_TURNS = 3, 7
CLEARLY_MET, CLEARLY_MISSED = 0.9, 1.3  # of a limit
# A child's peak of memory begins at its parent's, so a small process stands between.
PARENT = """import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
seconds = time.perf_counter() - began
print(1000 * seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""


class NotMeasured(Exception):
    pass


class Turn(NamedTuple):
    ours: float
    baseline: float

    @property
    def ratio(self):
        return self.ours / self.baseline


def median_turn(pairs):
    """By its ratio. A computer's speed drifts, and the two sides of one turn share it best."""
    turns = sorted((Turn(*pair) for pair in pairs), key=lambda turn: turn.ratio)
    return turns[len(turns) // 2]


class Row(NamedTuple):
    """One target, and each case that is held to it."""

    what: str
    baseline: str
    limit: float  # of the ratio
    cases: dict[str, Turn]
    unit: str = "ms"


class Usage(NamedTuple):
    time: float
    memory: float = 0  # its peak, in megabytes


def in_turn(limit, *measures, fewest=FEWEST_TURNS):
    """For each measure, its `Usage` in each turn.

    The first is held to `limit` times the second's time. While it is close to that, on either
    side, the answer could be chance, so there are more turns.
    """
    usages = [[] for _ in measures]
    while True:
        for measure, so_far in zip(measures, usages, strict=True):
            so_far.append(measure())
        turns, share = len(usages[0]), times_of(*usages[:2]).ratio / limit
        is_clear = not CLEARLY_MET < share < CLEARLY_MISSED
        if turns >= fewest and (is_clear or turns >= MOST_TURNS):
            return usages


def times_of(ours, baseline):
    return median_turn((a.time, b.time) for a, b in zip(ours, baseline, strict=True))


def memory_of(ours, baseline):
    return median_turn((a.memory, b.memory) for a, b in zip(ours, baseline, strict=True))


def times_in_turn(limit, ours, baseline, fewest=FEWEST_TURNS):
    return times_of(*in_turn(limit, ours, baseline, fewest=fewest))


def whole_process(command, outputs):
    """What it prints is added to `outputs`."""
    report = subprocess.check_output([sys.executable, "-S", "-c", PARENT, *command], text=True)
    output, _, usage = report.rstrip().rpartition("\n")
    outputs.add(output)
    return Usage(*map(float, usage.split()))


@contextmanager
def started(command, sign=OPENED):
    """The terminal, and the time until `sign` was on it."""
    with TemporaryDirectory() as home:
        # With a PYTHONPATH, the earlier release could import this checkout in place of itself.
        environment = {"GRIDVIZ_CONFIG_DIR": home, "LANG": "C.UTF-8", "PYTHONPATH": ""}
        with Terminal(command, SIZE, **environment) as terminal:
            yield terminal, 1000 * (terminal.until_bytes(sign) - terminal.began)


def start_time(command, sign=OPENED):
    with started(command, sign) as (_, time):
        return Usage(time)


def floor_start():
    return start_time(FLOOR, FLOOR_OPENED)


def time_until(terminal, keys, sign):
    sent = terminal.send(keys)
    return 1000 * (terminal.until_bytes(sign) - sent)


def first_frame(terminal, keys):
    return time_until(terminal, keys, re.escape(END_OF_FRAME))


def last_frame(terminal, keys):
    """From the keys to the last byte of the frames that they cause."""
    sent = terminal.send(keys)
    terminal.until_bytes(re.escape(END_OF_FRAME), limit=10)
    return 1000 * (terminal.quiet(0.035) - sent)


def press(terminal, keys, patience=0.2):
    """Untimed. It waits for the screen to settle, and says whether it changed."""
    sent = terminal.send(keys)
    return terminal.quiet(patience, limit=120) > sent


def enter(terminal, keys, sign):
    """Untimed. It waits for the pattern `sign` to be drawn, so that no wrong screen is measured."""
    terminal.send(keys)
    terminal.until_bytes(sign.encode())
    terminal.quiet(0.15)


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
