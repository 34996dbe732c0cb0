"""An open file, with a place kept in each of its cases."""

import os
from typing import TYPE_CHECKING

from tui.model.disk import FileError
from tui.model.documents import Document
from tui.model.place import Place
from tui.words import say

if TYPE_CHECKING:
    from tui.model.presentation import Presentation


class Lecture:
    def __init__(self, document: Document, case: int = 0) -> None:
        self.document, self.case = document, case
        self.places: dict[int, Place] = {}
        self.presentation: Presentation | None = None  # if this is a stop of a lesson

    @property
    def place(self) -> Place:
        if self.case not in self.places:
            self.places[self.case] = Place(self.document.problem, self.document.cases[self.case])
        return self.places[self.case]

    @property
    def unsaved(self) -> bool:
        return any(place.unsaved for place in self.places.values())

    @property
    def title(self) -> str:
        name, count = os.path.basename(self.document.name), len(self.document.cases)
        return say("screen.case", name=name, case=self.case + 1, count=count) if count > 1 else name

    def choose(self, algorithm: str | None) -> None:
        if algorithm is None:
            return
        if algorithm not in (choices := self.place.subject.choices):
            message = say(
                "error.no_such_algorithm",
                problem=self.document.problem,
                name=algorithm,
                names=list(choices),
            )
            raise FileError(self.document.name, message)
        self.place.algorithm = algorithm

    def turn_to(self, case: int) -> None:
        """A case seen for the first time takes over the algorithm that was chosen."""
        before, fresh = self.place, case not in self.places
        self.case = case
        if fresh and before.algorithm != before.subject.usual(before.puzzle):
            self.place.algorithm = before.algorithm
