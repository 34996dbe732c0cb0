"""`gridviz compare`: each algorithm's figures, as a table."""

import sys
from argparse import Namespace

from rich.cells import cell_len

from tui.cli.inputs import chosen_algorithm, chosen_cases, read_document, warn
from tui.files.scripts import fault_as_error
from tui.playback.jobs import finish
from tui.playback.timeline import END
from tui.problems.run import Run
from tui.words import commands as words
from tui.words import printable


def run(arguments: Namespace) -> int:
    document = read_document(arguments)
    problem, cases = document.problem, chosen_cases(document, arguments.case)
    algorithms = [each for each in problem.algorithms if not each.is_mistake]
    if arguments.mistakes or len(algorithms) == 1:
        algorithms = list(problem.algorithms)
    added = [chosen_algorithm(document, name) for name in arguments.algorithm]
    algorithms += [each for each in added if each not in algorithms]
    warn(document)
    status = 0
    for case in cases:
        if case != cases[0]:
            print()
        if len(document.cases) > 1:
            print(words.CASE(case=case + 1))
        rows = []
        for algorithm in algorithms:
            found = problem.start(document.cases[case], algorithm)
            rows.append(row_of(found))
            if fault := found.timeline.fault:
                print(fault_as_error(algorithm, fault, document.name).in_full(), file=sys.stderr)
                status = 1
        print(table(rows))
    return status


def row_of(found: Run) -> dict[str, str]:
    steps, name = finish(found.timeline.reach(END)), printable(found.algorithm.name)
    return {
        words.ALGORITHM(): f"{name} ({found.algorithm.warning})"
        if found.algorithm.is_mistake
        else name,
        **dict(found.figures(steps)),
        words.STEPS(): str(steps),
        words.ANSWER(): found.gist(),
    }


def table(rows: list[dict[str, str]]) -> str:
    """The first row decides the columns. Words are at the two ends, numbers between."""
    heads = list(rows[0])
    cells = [heads, *([row.get(head) or "-" for head in heads] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *numbers, last in cells:
        padded = [
            " " * (width - cell_len(text)) + text
            for text, width in zip(numbers, widths[1:], strict=False)
        ]
        lines.append("  ".join([first + " " * (widths[0] - cell_len(first)), *padded, last]))
    return "\n".join(lines)
