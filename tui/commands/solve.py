"""`gridviz solve`: what the judge expects, and nothing else."""

from argparse import Namespace
from typing import Any

from solvers.puzzles import Answer
from tui.commands import chosen_cases, read_document, warn
from tui.model import problems
from tui.model.disk import FileError
from tui.words import say


def run(arguments: Namespace) -> int:
    document = read_document(arguments)
    problem = document.problem
    cases = {case + 1: document.cases[case] for case in chosen_cases(document, arguments.case)}
    if arguments.algorithm and problem not in ("cat", "maze"):
        raise FileError(document.name, say("command.no_search", problem=problem))
    warn(document)

    def solve(puzzle: Any) -> Answer:
        answer: Answer = problems.solver(problem).solve(
            puzzle, *filter(None, [arguments.algorithm])
        )
        return answer

    if arguments.json:
        import json

        print(
            json.dumps(
                {"problem": problem, "cases": [as_json(n, solve(p)) for n, p in cases.items()]}
            )
        )
        return 0
    # Where a problem has a road to its output alone, that skips the route and the events.
    shortcut = getattr(problems.optional("solvers.fast", problem), "output", None)
    for puzzle in cases.values():
        print(shortcut(puzzle) if shortcut else solve(puzzle).output)
    return 0


def as_json(number: int, answer: Answer) -> dict[str, object]:
    return {
        "case": number,
        "answer": answer.value,
        "outcome": answer.outcome,
        "route": answer.route,
        "output": answer.output,
    }
