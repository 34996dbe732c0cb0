"""What gridviz is measured against. Each is a name and a figure."""

import shutil
import sys
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median

from tests.benchmark.measures import (
    bytes_within,
    frames_since,
    latency,
    p95,
    peak_megabytes,
    piped,
    start_time,
    started,
    time_until,
)
from tests.terminal import ENTER, LEFT, RIGHT

HERE = Path(__file__).parent
FLOOR, PLAIN = [sys.executable, str(HERE / "floor.py")], [sys.executable, str(HERE / "plain.py")]


class Repaints:
    """The floor's, taken a few at a time between other measurements."""

    def __init__(self, terminal):
        self._terminal, self._times = terminal, []

    def measure(self, count=3):
        self._times += [latency(self._terminal, RIGHT) for _ in range(count)]

    @property
    def figure(self):
        return "floor", median(self._times)


class Baselines:
    """The floor's times are taken anew for each use, so that a slow spell falls on both sides."""

    def __init__(self, paths):
        self._paths = paths

    def start(self, times=5):
        return "floor", start_time(FLOOR, b"floor", times)

    @contextmanager
    def repaints(self):
        with started(FLOOR, b"floor") as (terminal, _):
            terminal.quiet(0.3)
            yield Repaints(terminal)

    def repaint(self):
        with self.repaints() as floor:
            floor.measure(21)
            return floor.figure

    def frame_rate(self):
        with started(FLOOR, b"floor") as (terminal, _):
            terminal.quiet(0.3)
            began = terminal.send(" ")
            bytes_within(terminal, 2)
            return "floor", frames_since(terminal, began) / 2

    @cached_property
    def memory(self):
        with started(FLOOR, b"floor") as (terminal, _):
            for _ in range(60):
                latency(terminal, RIGHT)
            return "floor", peak_megabytes(terminal)

    @cached_property
    def networkx(self):
        """Its time and its memory, on the large maze."""
        return piped([*PLAIN, "maze", self._paths["maze"]], 3)

    @cached_property
    def lastcode(self):
        """Its start and its step. Its first problem is a breadth-first search of a grid."""
        command = shutil.which("lastcode", path=Path(sys.executable).parent)
        if not command:
            sys.exit("Install the peer beside gridviz: pip install lastcode-tui")
        starts, steps = [], []
        for _ in range(5):
            with started([command], b"01 Matrix") as (terminal, home):
                starts.append(home + time_until(terminal, ENTER, rb"playback"))
                terminal.quiet(0.5)
                steps += [latency(terminal, key) for key in [RIGHT, RIGHT, LEFT] * 3]
        return ("lastcode", median(starts)), ("lastcode", p95(steps))
