"""Running a program under the recorder, within a budget."""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import tui
from solvers.puzzles import Doctor, Puzzle, area_of, size_of
from tui.playback.jobs import Job
from tui.programs import child
from tui.programs.watching.events import Ended, Ending
from tui.programs.watching.inside.journal import EXHAUSTED, RAISED
from tui.programs.watching.log import Given, Program, last_records, records

LEAST_LINES, LINES_A_CELL, MOST_LINES = 200_000, 100, 6_000_000
LINES_A_SECOND = 60_000  # on a slow and busy machine
OUTPUT_BYTES = child.MEGABYTE
START = (
    "import sys; sys.path[0] = sys.argv.pop(1); "
    "from tui.programs.watching.inside.start import main; main()"
)


def budget_for(puzzle: Puzzle) -> int:
    """In lines."""
    passes = 1 + len(puzzle.directions) // 4 if isinstance(puzzle, Doctor) else 1
    return min(round(LEAST_LINES + LINES_A_CELL * area_of(puzzle) * passes, -4), MOST_LINES)


def run(program: Program, given: Given, budget: int) -> Job[tuple[bytes, Ended]]:
    """The log, and how the program ended."""
    limits = child.Limits(2 + budget // LINES_A_SECOND, output=OUTPUT_BYTES + 4 * len(given.data))
    rows, columns = size_of(given.puzzle.rows)
    room = max((rows + 4) * (columns + 4), 128)
    with TemporaryDirectory(prefix="gridviz-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        log, source, map_file = folder / ".log", folder / ".source", folder / "input.txt"
        log.touch()
        source.write_bytes(program.source)
        map_file.write_bytes(given.data)
        home, path = Path(tui.__file__).parent.parent, os.path.abspath(program.path)
        words = [sys.executable, "-c", START, home, log, source, path, budget, room]
        command = [*map(str, words), *([str(map_file)] if program.by_argument else [])]
        text = b"" if program.by_argument else given.data
        with child.Child(command, folder, text, limits, {"PYTHONUTF8": "1"}) as process:
            yield
            while (result := process.poll()) is None:
                time.sleep(0.002)
                yield
        written = bytearray()
        with log.open("rb") as file:
            while part := file.read(2 * child.MEGABYTE):
                written += part
                yield
    data = bytes(written)
    ended = yield from ending_of(data, result, limits, budget)
    return data, ended


def ending_of(log: bytes, result: child.Result, limits: child.Limits, budget: int) -> Job[Ended]:
    output = result.output.decode(errors="replace").replace(os.linesep, "\n")
    line, raised = None, None
    for facts, next_line in records((yield from last_records(log, 500))):
        line = next_line or line
        for fact in facts:
            if fact[0] == EXHAUSTED:
                return Ended(Ending.OUT_OF_STEPS, output, line, limit=budget)
            if fact[0] == RAISED:
                raised = Ended(Ending.RAISED, output, fact[1], fact[2])
    match result.ending:
        case child.Ending.OUT_OF_TIME:
            return Ended(Ending.OUT_OF_TIME, output, line, limit=int(limits.seconds))
        case child.Ending.OUT_OF_MEMORY:
            return Ended(Ending.OUT_OF_MEMORY, output, line, limit=limits.memory)
        case child.Ending.TOO_MUCH_OUTPUT:
            return Ended(Ending.TOO_MUCH_OUTPUT, output, line, limit=limits.output)
    if raised or result.status == 0:
        return raised or Ended(Ending.FINISHED, output)
    said = result.errors.decode(errors="replace").strip().rpartition("\n")[2]
    return Ended(Ending.RAISED, output, line, said or f"SystemExit: {result.status}")
