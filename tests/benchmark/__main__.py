"""Run the benchmark and print its table in Markdown. Name sections to run only those."""

import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmark import inputs, screen_inputs
from tests.benchmark.baselines import Baselines
from tests.benchmark.editing import editing
from tests.benchmark.keys import keys
from tests.benchmark.moving import ending, jumping, playing
from tests.benchmark.report import missed
from tests.benchmark.solving import solving
from tests.benchmark.starting import opening, starting

SECTIONS = starting, opening, keys, editing, jumping, ending, playing, solving


def main():
    names = [section.__name__ for section in SECTIONS]
    wanted = sys.argv[1:] or names
    if not set(wanted) <= set(names):
        sys.exit(f"The sections are: {', '.join(names)}")
    with tempfile.TemporaryDirectory() as folder:
        paths = inputs.write_all(Path(folder)) | screen_inputs.write_all(Path(folder))
        base = Baselines(paths)
        print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}\n")
        print("| What | gridviz | Baseline | Ratio | Target | |", "| --- " * 6 + "|", sep="\n")
        for section in SECTIONS:
            if section.__name__ in wanted:
                section(paths, base)
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
