"""A run's events one by one, for a command that keeps none of them."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from tui.cli.values import names_a_script
from tui.files.documents import Document

if TYPE_CHECKING:
    from tui.problems.algorithm import AnyAlgorithm


class OverBudget(Exception):
    """The events stop here, though the trace has more."""


class Events:
    """Going through them raises OverBudget, or FileError where a user's search breaks."""

    def __init__(self, document: Document, case: int, algorithm: "AnyAlgorithm") -> None:
        self._document, self._puzzle, self.algorithm = document, document.cases[case], algorithm
        self.last: object = None

    def __iter__(self) -> Iterator[object]:
        if names_a_script(self.algorithm.name):
            events = self._checked()
        else:
            events = self._document.problem.events(self._puzzle, self.algorithm)
        for event in islice(events, self.algorithm.budget):
            self.last = event
            yield event
        if next(events, None) is not None:
            raise OverBudget

    def _checked(self) -> Iterator[object]:
        """By way of a recording, which is what checks and guards a user's search."""
        from tui.files.scripts import fault_as_error

        timeline = self._document.problem.start(self._puzzle, self.algorithm).timeline
        recording, given = timeline.recording, 0
        while not recording.complete:
            recording.record()
            sound = recording.length - 1 if timeline.fault else recording.length
            yield from map(recording.event, range(given + 1, sound + 1))
            given = sound
        if timeline.fault:
            raise fault_as_error(self.algorithm, timeline.fault, self._document.name)
