"""A lesson being given: which stop it is at, and how far through that stop's stretch."""

from tui.model.lecture import Lecture
from tui.model.lesson import Lesson, Stop
from tui.model.place import Bookmark, Quiz


class Presentation:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.stop = lesson, lesson.stops[0]
        self.lectures: dict[Stop, Lecture] = {}  # kept, with any edits made on the way
        self.stretch: tuple[int, int] | None = None  # None until it has been worked out
        self.step: int | None = None  # the last step seen on script; END for the stretch's last
        self._number = 1
        self._scripts: dict[Stop, Bookmark] = {}

    @property
    def number(self) -> int:
        """Of the stop; if that has been deleted, of the one before it."""
        if self.stop in self.lesson.stops:
            self._number = self.lesson.stops.index(self.stop) + 1
            return self._number
        return min(self._number - 1, len(self.lesson.stops))

    @property
    def unsaved(self) -> bool:
        return self.lesson.unsaved or any(lecture.unsaved for lecture in self.lectures.values())

    @property
    def lecture(self) -> Lecture:
        if self.stop not in self.lectures:
            lecture = self.lectures[self.stop] = self.stop.lecture()
            lecture.presentation, place = self, lecture.place
            place.quiz.on = self.stop.predict
            self._scripts[self.stop] = Bookmark(place.algorithm, place.rival, 0, place.stride)
        return self.lectures[self.stop]

    def go_to(self, stop: Stop, step: int | None = None) -> None:
        self.stop, self.stretch, self.step = stop, None, step
        self.return_to_script()

    def return_to_script(self) -> None:
        lecture = self.lecture
        lecture.case = self.stop.case
        lecture.place.bookmark = self._scripts[self.stop]
        lecture.place.come_back()
        lecture.place.quiz = Quiz(on=self.stop.predict)

    def on_script(self, step: int) -> bool:
        lecture, script = self.lecture, self._scripts[self.stop]
        place = lecture.place
        if self.stretch is None or lecture.case != self.stop.case or place.edited:
            return False
        return (place.algorithm, place.rival) == script[:2] and self.stretch[
            0
        ] <= step <= self.stretch[1]
