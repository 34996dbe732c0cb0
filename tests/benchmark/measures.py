"""One measurement each, of a program on a pty or in a pipe. Times are in milliseconds."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.terminal import END_OF_FRAME, Terminal

SIZE = COLUMNS, ROWS = 160, 45
OPENED, ENDED = rb"step 0", "· the end".encode()

# A small parent, because a child's peak memory starts from its parent's.
TIMER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(1000 * (time.perf_counter() - began), usage.ru_maxrss / 1024, file=sys.stderr)
sys.exit(status)
"""


def piped(command, times):
    """The median time, the peak megabytes, and the output."""
    runs = [
        subprocess.run(
            [sys.executable, "-S", "-c", TIMER, *command],
            capture_output=True,
            text=True,
            check=True,
        )
        for _ in range(times)
    ]
    figures = [[float(word) for word in run.stderr.split()[-2:]] for run in runs]
    return *map(median, zip(*figures, strict=True)), runs[0].stdout


@contextmanager
def started(command, sign):
    """The terminal, and the time until `sign` was on it."""
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(command, SIZE, GRIDVIZ_CONFIG_DIR=home, LANG="C.UTF-8") as terminal,
    ):
        yield terminal, 1000 * (terminal.until_bytes(sign) - terminal.began)


def start_time(command, sign, times=7):
    def once():
        with started(command, sign) as (_, time):
            return time

    return median(once() for _ in range(times))


def first_frame(terminal, keys):
    return time_until(terminal, keys, re.escape(END_OF_FRAME))


def latency(terminal, keys):
    """From the keys to the last byte of the last frame that they cause."""
    sent = terminal.send(keys)
    terminal.until_bytes(re.escape(END_OF_FRAME), limit=10)
    return 1000 * (terminal.quiet(0.035) - sent)


def time_until(terminal, keys, sign):
    sent = terminal.send(keys)
    return 1000 * (terminal.until_bytes(sign) - sent)


def frames_since(terminal, time):
    return b"".join(data for at, data in terminal.chunks if at >= time).count(END_OF_FRAME)


def bytes_within(terminal, seconds):
    deadline, count = perf_counter() + seconds, 0
    while perf_counter() < deadline:
        count += len(terminal.read(0.05))
    return count


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def p95(values):
    return sorted(values)[int(0.95 * (len(values) - 1) + 0.999)]
