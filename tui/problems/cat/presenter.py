"""The cat's story, around the scenes of a search."""

from collections.abc import Callable

from solvers import cat
from solvers.formats.cat import remarks
from solvers.puzzles import Answer, Cat
from tui.paint.scene import Headline
from tui.problems.cat import words
from tui.problems.search.algorithm import Finds
from tui.problems.search.presenter import Marker, SearchPresenter
from tui.problems.search.timeline import SearchTimeline
from tui.words import STOP, sentences
from tui.words.formats import tell

GISTS = {
    "in_time": words.GIST_IN_TIME,
    "too_late": words.GIST_TOO_LATE,
    "no_way": words.GIST_NO_WAY,
}


class CatPresenter(SearchPresenter):
    start = Marker("D", words.START)
    goal = Marker("M", words.GOAL)
    far = words.FAR
    cost_name = words.SECONDS

    def __init__(
        self, puzzle: Cat, timeline: SearchTimeline, find_right_answer: Callable[[], Answer]
    ) -> None:
        super().__init__(timeline, find_right_answer)
        self.puzzle = puzzle

    def opening(self) -> str:
        return words.OPENING(hp=self.puzzle.hp)

    def conclude(self) -> Answer:
        return cat.judge(self.puzzle, self.timeline.route)

    def gist(self) -> str:
        seconds = len(self.answer.route) - 1
        return GISTS[self.answer.outcome](seconds=seconds, late=seconds - self.puzzle.hp)

    def headline(self) -> Headline:
        seconds, late = len(self.answer.route) - 1, self.answer.value is None
        if not self.answer.route:
            return Headline("", self.gist())
        phrase = words.SECONDS_TOO_LATE if late else words.SECONDS_IN_TIME
        return Headline(str(seconds), phrase())

    def ending(self) -> str:
        if missing := next(remarks(self.puzzle), None):
            return tell(missing)
        if not self.answer.route:
            if self.finds == Finds.UNKNOWN:
                return self._unproved_no_way()
            return self.narrator.no_path() or words.NO_WAY()
        seconds, hp = len(self.answer.route) - 1, self.puzzle.hp
        phrase = words.IN_TIME if seconds <= hp else words.TOO_LATE
        text = phrase(seconds=seconds, hp=hp, left=hp - seconds, late=seconds - hp)
        if self.finds in (Finds.CHEAPEST, Finds.FEWEST_MOVES):
            return text
        if price := self.overestimates.price(seconds, len(self.entries.expanded)):
            return sentences(f"{self.gist().capitalize()}{STOP()}", price)
        shortest = len(self.right_answer.route) - 1
        return words.NOT_SHORTEST(text=text, shortest=shortest) if shortest < seconds else text

    def _unproved_no_way(self) -> str:
        route = self.right_answer.route
        return words.MISSED(seconds=len(route) - 1) if route else words.RIGHTLY_NO_WAY()
