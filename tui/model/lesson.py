"""A lesson: a list of stops, each a prepared moment or stretch of a run."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from tui.model.documents import Document
from tui.model.lecture import Lecture
from tui.model.place import ORIGINAL
from tui.model.positions import START, THE_END, describe, locate
from tui.model.timeline import END, Job, Stride
from tui.words import language

Wording = dict[str, str]  # by language; under "" when there is only one


def worded(wording: Wording) -> str:
    return wording.get(language()) or next(iter(wording.values()), "")


@dataclass(eq=False)
class Stop:
    document: Document
    case: int = 0
    algorithm: str | None = None
    compare: str | None = None
    original: Any = None  # the puzzle before the edit, when that is what is compared
    stride: Stride = Stride.FINE
    at: str = START
    until: str | None = None
    note: Wording = field(default_factory=dict)
    question: Wording = field(default_factory=dict)
    predict: bool = False
    play: bool = False

    @classmethod
    def here(cls, lecture: Lecture, step: int, note: str = "") -> "Stop":
        place = lecture.place
        return cls(
            Document(lecture.title, None, place.problem, (place.puzzle,)),
            algorithm=place.algorithm,
            compare=place.rival,
            original=place.unedited if place.rival == ORIGINAL else None,
            stride=place.stride,
            at=describe(place.timeline, step),
            predict=place.quiz.on,
            note={"": note} if note else {},
        )

    @property
    def puzzle(self) -> Any:
        return self.document.cases[self.case]

    def lecture(self) -> Lecture:
        lecture = Lecture(self.document._replace(path=None), self.case)
        lecture.choose(self.algorithm)
        place = lecture.place
        place.rival, place.stride, place.baseline = self.compare, self.stride, self.original
        return lecture

    def continues(self, before: "Stop") -> bool:
        """Whether both are moments of one run."""
        return (self.puzzle, self.algorithm, self.compare) == (
            before.puzzle,
            before.algorithm,
            before.compare,
        )


@dataclass
class Lesson:
    stops: list[Stop] = field(default_factory=list)
    title: Wording = field(default_factory=dict)
    path: str | None = None
    fingerprint: int = 0
    name: str = ""  # its path as the user gave it
    unsaved: bool = False

    def stretch(self, stop: Stop, lecture: Lecture) -> Job[tuple[int, int]]:
        """A stop's first and last step. Without `until`, it leads up to a next stop of its run."""
        timeline = lecture.place.timeline
        first = yield from locate(timeline, stop.at)
        if stop.until == THE_END:
            return first, END  # which is not looked for yet, so that a stop opens at once
        if stop.until:
            return first, (yield from locate(timeline, stop.until))
        following = dict(pairwise(self.stops)).get(stop)
        if following and following.continues(stop):
            next_first = yield from locate(timeline, following.at)
            return first, max(first, timeline.stop_before(next_first, stop.stride))
        return first, first
