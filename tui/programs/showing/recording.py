"""Running a program once, and writing down its lines as far as someone has gone."""

from collections.abc import Iterator
from itertools import chain, islice

from solvers.puzzles import Maze, Puzzle
from tui.files.documents import Document
from tui.playback.jobs import Job
from tui.programs.showing.history import History
from tui.programs.showing.inputs import given_after_the_others, given_alone
from tui.programs.showing.state import State
from tui.programs.watching.api import BadHint, Given, Log, Program, discover, events, record
from tui.programs.watching.events import Ended, Findings, Hints, Ran

BATCH = 1024  # lines
Events = Iterator[Ran | Ended]


class Logs:
    """The latest runs of one program, so that a correction never runs it again."""

    KEPT = 2

    def __init__(self, program: Program) -> None:
        self.program = program
        self._logs: dict[tuple[bytes, Puzzle], Log] = {}

    def of(self, given: Given) -> Job[Log]:
        key = given.data, given.puzzle
        if key not in self._logs:
            log = yield from record(self.program, given)
            self._logs = dict([*self._logs.items(), (key, log)][-self.KEPT :])
        return self._logs[key]


class ProgramRecording:
    """Step n is the nth line that ran, and the last step is how the program ended."""

    def __init__(self, logs: Logs, document: Document, puzzle: Puzzle, hints: Hints) -> None:
        self._logs, self._document, self.puzzle, self._hints = logs, document, puzzle, hints
        self.history = History(State(), has_frontier=False)
        self.findings: Findings | None = None  # until the program has run
        self.bad_hint: BadHint | None = None
        self.ended: Ended | None = None
        self.output = ""  # all of it
        self.earlier_cases: tuple[Puzzle, ...] = ()  # that it was given first
        self._work = self._watch()

    @property
    def length(self) -> int:
        return len(self.history.lines) + (1 if self.ended else 0)

    @property
    def complete(self) -> bool:
        return self.ended is not None

    def record(self) -> None:
        next(self._work, None)

    def event(self, step: int) -> Ran | Ended:
        lines = self.history.lines
        return self.ended if self.ended and step > len(lines) else lines[step - 1]

    def digest(self, after: int, until: int) -> object:
        return object()

    def _watch(self) -> Job[None]:
        document, puzzle = self._document, self.puzzle
        case = next((n for n, each in enumerate(document.cases) if each is puzzle), 0)
        rest, before = None, State()
        if case and not isinstance(puzzle, Maze):
            findings, steps = yield from self._run(given_after_the_others(document, case))
            rest = yield from after_answers(steps, case, before)
        if rest:
            self.earlier_cases, before.step = document.cases[:case], 0
            before.variables = {name: (value, 0) for name, (value, _) in before.variables.items()}
        else:
            findings, rest = yield from self._run(given_alone(document, puzzle))
            before = State()
        self.findings, self.history = findings, History(before, findings.frontier is not None)
        while not self.ended:
            for event in islice(rest, BATCH):
                if isinstance(event, Ended):
                    self.ended = event
                else:
                    self.history.add(event)
            yield

    def _run(self, given: Given) -> Job[tuple[Findings, Events]]:
        log = yield from self._logs.of(given)
        self.output = log.ended.output
        try:
            findings = yield from discover(log, self._hints)
        except BadHint as error:  # an edit of the program may have taken the name away
            self.bad_hint = error
            findings = yield from discover(log, Hints())
        return findings, events(log, findings)


def after_answers(steps: Events, count: int, state: State) -> Job[Events | None]:
    """Apply to `state` all up to `count` lines of output. None unless there is work after those."""
    later: list[Ran] = []
    for number, event in enumerate(steps):
        if isinstance(event, Ended):
            break
        if count > 0:
            state.apply(event)
            count -= event.printed.count("\n")
        else:
            later.append(event)
            if event.reads or event.writes:
                return chain(later, steps)
        if number % BATCH == 0:
            yield
    return None
