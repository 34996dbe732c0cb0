"""`gridviz trace`: the table that students fill in by hand, or every event, as it is made."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import NamedTuple

from solvers.puzzles import Answer
from tui.cli.algorithms import algorithm_for
from tui.cli.aligned import aligned
from tui.cli.events import Events, OverBudget
from tui.cli.inputs import chosen_cases, read_document, warn
from tui.files.documents import Document
from tui.problems.answer_key import AnswerKey
from tui.words import answer_key as words
from tui.words import commands
from tui.words.formats import IN_CASE

# A spreadsheet may take (2,1) for a negative number, as accountants write it.
SQUARE_BRACKETS = str.maketrans("()", "[]")


class Case(NamedTuple):
    number: int | None  # None where the file has only one
    events: Events
    key: AnswerKey  # made from those events, so only one of the two can be read


def run(arguments: Namespace) -> int:
    document = read_document(arguments)
    cases = list(cases_of(document, arguments))
    warn(document)
    if arguments.json:
        print_events(cases)
    elif arguments.csv:
        print_csv(cases)
    else:
        print_text(cases)
    return 0


def cases_of(document: Document, arguments: Namespace) -> Iterator[Case]:
    algorithm = None
    for index in chosen_cases(document, arguments.case):
        if algorithm is None or arguments.algorithm is None:  # a user's file is loaded only once
            algorithm = algorithm_for(document, index, arguments)
        events = Events(document, index, algorithm)
        key = document.problem.answer_key(document.cases[index], algorithm, events)
        yield Case(index + 1 if len(document.cases) > 1 else None, events, key)


@contextmanager
def within_budget(case: Case) -> Iterator[None]:
    try:
        yield
    except OverBudget:
        algorithm = case.events.algorithm
        note = words.STOPPED(name=algorithm.name, budget=algorithm.budget)
        sys.stdout.flush()
        print(IN_CASE(case=case.number, note=note) if case.number else note, file=sys.stderr)
    finally:
        sys.stdout.flush()  # so that a fault comes after the rows that led to it


def print_text(cases: Sequence[Case]) -> None:
    for case in cases:
        if case is not cases[0]:
            print()
        if case.number:
            print(commands.CASE(case=case.number))
        with within_budget(case):
            for line in aligned(case.key):
                print(line)
            for line in case.key.ending(case.events.last):
                print(line)


def print_csv(cases: Sequence[Case]) -> None:
    """One table, with the columns of all the cases, under headings that no language changes."""
    headings = [words.CASE.en] if cases[0].number else []
    headings += dict.fromkeys(column.heading.en for case in cases for column in case.key.columns)
    writer = csv.DictWriter(sys.stdout, headings, lineterminator="\n")
    writer.writeheader()
    for case in cases:
        number = {words.CASE.en: str(case.number)} if case.number else {}
        own = [column.heading.en for column in case.key.columns]
        with within_budget(case):
            for row in case.key.rows:
                texts = (text.translate(SQUARE_BRACKETS) for text in row)
                writer.writerow(number | dict(zip(own, texts, strict=True)))


def print_events(cases: Sequence[Case]) -> None:
    for case in cases:
        number = {"case": case.number} if case.number else {}
        with within_budget(case):
            for step, event in enumerate(case.events, 1):
                heading = {**number, "step": step, "event": type(event).__name__}
                print(json.dumps(heading | fields_of(event)))


def fields_of(event: object) -> dict[str, object]:
    names = [field.name for field in fields(event)] if is_dataclass(event) else []
    return {name: for_json(getattr(event, name)) for name in names}


def for_json(value: object) -> object:
    match value:
        case float() if value.is_integer():
            return int(value)
        case set() | frozenset():
            return sorted(value)
        case Answer():
            return {name: for_json(part) for name, part in value._asdict().items()}
        case _:
            return value
