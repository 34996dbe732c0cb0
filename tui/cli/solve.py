"""`gridviz solve`: what the judge expects, and nothing else."""

from argparse import Namespace
from collections.abc import Sequence

from solvers.puzzles import Answer, Puzzle
from tui.cli.inputs import chosen_algorithm, chosen_cases, read_document, warn
from tui.files.documents import Document
from tui.files.errors import FileError
from tui.words import commands as words


def run(arguments: Namespace) -> int:
    document = read_document(arguments)
    problem, cases = document.problem, chosen_cases(document, arguments.case)
    puzzles = [document.cases[case] for case in cases]
    if arguments.algorithm and not problem.takes_any_search:
        raise FileError(document.name, words.NO_SEARCH(problem=problem.name))
    warn(document)
    if arguments.algorithm:
        answers = solve_with(arguments.algorithm, document, puzzles)
    elif arguments.json:
        answers = [problem.solve(puzzle) for puzzle in puzzles]
    else:
        for puzzle in puzzles:
            print(problem.output(puzzle))
        return 0
    if arguments.json:
        import json

        print(json.dumps({"problem": problem.name, "cases": list(map(as_json, cases, answers))}))
    else:
        print(*(answer.output for answer in answers), sep="\n")
    return 0


def solve_with(name: str, document: Document, puzzles: Sequence[Puzzle]) -> list[Answer]:
    from tui.files.scripts import fault_as_error
    from tui.problems.run import BrokenRun

    algorithm = chosen_algorithm(document, name)
    try:
        return [document.problem.solve(puzzle, algorithm) for puzzle in puzzles]
    except BrokenRun as broken:
        raise fault_as_error(algorithm, broken.fault, document.name) from None


def as_json(case: int, answer: Answer) -> dict[str, object]:
    return {
        "case": case + 1,
        "answer": answer.value,
        "outcome": answer.outcome,
        "route": answer.route,
        "output": answer.output,
    }
