"""A student's Python program, in the place of an algorithm."""

import os
from dataclasses import dataclass, replace
from functools import cached_property

from solvers.puzzles import Puzzle
from tui.files.disk import refuse_devices
from tui.files.documents import Document
from tui.files.errors import FileError
from tui.files.paths import absolute
from tui.files.scripts import source_text
from tui.paint.listing import Listing
from tui.paint.scene import CodeLine, Scene
from tui.problems.guest import Guest
from tui.problems.problem import AnyProblem
from tui.problems.run import Run
from tui.programs.showing.presenter import ProgramPresenter
from tui.programs.showing.recording import Recorder
from tui.programs.showing.timeline import ProgramTimeline
from tui.programs.watching.api import Program
from tui.programs.watching.events import Ending, Hints
from tui.words import programs as words
from tui.workspace.open_case import View
from tui.workspace.open_file import OpenFile


@dataclass(frozen=True, eq=False)
class ProgramRun(Run):
    timeline: ProgramTimeline
    presenter: ProgramPresenter

    def source_at(self, step: int) -> tuple[CodeLine, ...]:
        ended, line = self.timeline.recording.ended, self.timeline.source_line(step)
        if line is None:
            return self.algorithm.code.around(0)
        has_failed = self.timeline.is_over(step) and ended and ended.how != Ending.FINISHED
        return self.algorithm.code.at_line(line, faulty=bool(has_failed))

    def may_stop_at(self, line: int) -> bool:
        return not self.timeline.complete or line in self.timeline.recording.history.lines_run

    @property
    def opening(self) -> Scene:
        """Whether there is a frontier to make room for is known only once the program has run."""
        return self._opening if self.timeline.recording.findings else self.scene(0)

    @cached_property
    def _opening(self) -> Scene:
        return self.scene(0)


@dataclass(frozen=True, eq=False, kw_only=True)
class WatchedProgram(Guest):
    recorder: Recorder
    hints: Hints
    is_watched: bool = True
    table: str | None = None  # the one to show

    @classmethod
    def of(cls, program: Program, document: Document, hints: Hints) -> "WatchedProgram":
        name = os.path.basename(program.path)
        lines = program.source.rstrip().split("\n")
        return cls(
            name=name,
            title=words.with_name(words.NAME, name),
            about=words.ABOUT,
            code=Listing.of_source(program.path, lines, 1),
            recorder=Recorder(program, document._replace(keeps_ends=True)),
            hints=hints,
        )

    def start(self, problem: AnyProblem, puzzle: Puzzle) -> ProgramRun:
        recording = self.recorder.recording(puzzle, self.hints)
        presenter = ProgramPresenter(self, problem, recording, self.table)
        return ProgramRun(self, ProgramTimeline(recording), presenter)

    def showing(self, table: str) -> "WatchedProgram":
        return replace(self, table=table)

    def corrected(self, hints: Hints) -> "WatchedProgram":
        return replace(self, hints=hints, table=hints.table or self.table)

    def read_again(self) -> "WatchedProgram":
        program = self.recorder.program
        fresh = read_program(program.path, program.by_argument)
        return replace(self.of(fresh, self.recorder.document, self.hints), table=self.table)


def read_program(path: str, by_argument: bool = False) -> Program:
    """This runs nothing yet."""
    refuse_devices(path)
    if not path.lower().endswith((".py", ".pyw")):
        raise FileError(path, words.NOT_PYTHON())
    return Program(absolute(path), source_text(path), by_argument)


def open_with(watched: WatchedProgram, case: int = 0) -> OpenFile:
    file = OpenFile(watched.recorder.document, case)
    file.case.set_view(View(watched))
    return file
