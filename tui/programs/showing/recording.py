"""Running a program once, and writing down its lines as far as someone has gone."""

from solvers.puzzles import Puzzle
from tui.files.documents import Document
from tui.playback.jobs import Job
from tui.programs.showing.history import History
from tui.programs.showing.inputs import given_for
from tui.programs.watching.api import BadHint, Given, Log, Program, discover, events, record
from tui.programs.watching.events import Ended, Findings, Hints, Ran

BATCH = 256  # lines
KEPT_LOGS = 2


class Recorder:
    """Keeps the latest runs of a program, so that a correction or another table never reruns it."""

    def __init__(self, program: Program, document: Document) -> None:
        self.program, self.document = program, document
        self._logs: dict[tuple[bytes, Puzzle], Log] = {}  # the oldest first
        self._latest: ProgramRecording | None = None

    def recording(self, puzzle: Puzzle, hints: Hints) -> "ProgramRecording":
        latest = self._latest
        if latest is None or latest.puzzle is not puzzle or latest.hints != hints:
            latest = self._latest = ProgramRecording(self, puzzle, hints)
        return latest

    def log(self, given: Given) -> Job[Log]:
        key = given.data, given.puzzle
        if key not in self._logs:
            self._logs[key] = yield from record(self.program, given)
        if len(self._logs) > KEPT_LOGS:
            del self._logs[next(iter(self._logs))]
        return self._logs[key]


class ProgramRecording:
    """Step n is the nth line that ran, and the last step is how the program ended."""

    def __init__(self, recorder: Recorder, puzzle: Puzzle, hints: Hints) -> None:
        self._recorder, self.puzzle, self.hints = recorder, puzzle, hints
        self._given, self.cases = given_for(recorder.document, puzzle)
        self.history = History(has_frontier=False)
        self.findings: Findings | None = None  # until the program has run
        self.bad_hint: BadHint | None = None
        self.ended: Ended | None = None
        self.output = ""  # all of it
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
        log = yield from self._recorder.log(self._given)
        self.output = log.ended.output
        try:
            findings = yield from discover(log, self.hints)
        except BadHint as error:  # an edit of the program may have taken the name away
            self.bad_hint = error
            findings = yield from discover(log, Hints())
        self.findings, self.history = findings, History(findings.frontier is not None)
        for number, event in enumerate(events(log, findings), 1):
            if isinstance(event, Ended):
                self.ended = event
            else:
                self.history.add(event)
            if number % BATCH == 0:
                yield
