"""`gridviz compare`: each algorithm's figures, as a table."""

from argparse import Namespace

from rich.cells import cell_len

from tui.commands import chosen_cases, read_document, warn
from tui.model.run import subject_of
from tui.model.timeline import END, finish
from tui.words import say


def run(arguments: Namespace) -> int:
    document = read_document(arguments)
    cases, subject = chosen_cases(document, arguments.case), subject_of(document.problem)
    warn(document)
    names = (
        subject.choices
        if arguments.mistakes or len(subject.algorithms) == 1
        else subject.algorithms
    )
    for case in cases:
        if len(document.cases) > 1:
            print("\n" * (case != cases[0]) + say("command.case", case=case + 1))
        rows = []
        for name in names:
            found = subject.run(document.cases[case], name)
            steps = finish(found.reach(END))
            row = {
                say("command.algorithm"): f"{name} ({say('screen.wrong')})" if found.wrong else name
            }
            rows.append(
                row
                | dict(found.figures(steps))
                | {say("command.steps"): str(steps), say("command.answer"): found.gist()}
            )
        print(table(rows))
    return 0


def table(rows: list[dict[str, str]]) -> str:
    """The first row decides the columns. Words are at the two ends, numbers between."""
    heads = list(rows[0])
    cells = [heads, *([row.get(head, "–").replace("–", "-") for head in heads] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *numbers, last in cells:
        padded = [
            " " * (width - cell_len(text)) + text
            for text, width in zip(numbers, widths[1:], strict=False)
        ]
        lines.append("  ".join([first + " " * (widths[0] - cell_len(first)), *padded, last]))
    return "\n".join(lines)
