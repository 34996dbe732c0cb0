"""Run the benchmark and print its table in Markdown. Name parts to run only those."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark.course import course
from tests.benchmark.inputs import write_maps
from tests.benchmark.keys import keys, steps
from tests.benchmark.measures import NotMeasured
from tests.benchmark.waits import end, large, play, solve, start

PARTS = {part.__name__: part for part in (start, steps, keys, end, large, play, solve, course)}
HEADINGS = "What", "Worst case", "gridviz", "Baseline", "Ratio", "At most", "Met"


def main():
    wanted = sys.argv[1:] or list(PARTS)
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    # Otherwise an editable install would be compiled anew at every start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
    print_line(HEADINGS)
    print_line(["---"] * len(HEADINGS))
    failures = []
    with TemporaryDirectory() as folder:
        maps = write_maps(Path(folder))
        for name in wanted:
            try:
                for row in PARTS[name](maps):
                    print_row(row)
                    failures += misses(row)
            except NotMeasured as reason:
                failures.append(f'The part "{name}" was not measured: {reason}')
    sys.exit("\n".join(["", *failures]) if failures else 0)


def print_row(row):
    name, worst = max(row.cases.items(), key=lambda case: case[1].ratio)
    ours, baseline = (f"{figure:,.1f} {row.unit}" for figure in worst)
    met = "yes" if worst.ratio <= row.limit else "**no**"
    figures = ours, f"{row.baseline}: {baseline}", f"{worst.ratio:.2f}", f"{row.limit:g}"
    print_line([row.what, name, *figures, met])


def print_line(cells):
    print("|", " | ".join(cells), "|", flush=True)


def misses(row):
    return [
        f"Missed: {row.what} ({name}): {turn.ratio:.2f} against {row.limit:g}"
        for name, turn in row.cases.items()
        if turn.ratio > row.limit
    ]


if __name__ == "__main__":
    main()
