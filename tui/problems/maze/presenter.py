"""A maze's opening and ending, around the scenes of a search."""

from functools import cached_property

from solvers.cheapest import judge
from solvers.limits import MAX_TRACED_CELLS
from solvers.puzzles import Answer, area_of
from solvers.search import TOLERANCE
from tui.paint.scene import Figure, Headline, Scene
from tui.playback.timeline import Stride
from tui.problems.maze import words
from tui.problems.search.algorithm import Finds
from tui.problems.search.presenter import Marker, SearchPresenter
from tui.words.numbers import extra_decimals, in_a_sentence


class MazePresenter(SearchPresenter):
    start = Marker("S", words.START)
    goal = Marker("G", words.GOAL)
    far = words.FAR
    has_judge = False

    def opening(self) -> str:
        starts, goals = self.starts, self.maze.goals
        if not starts or not goals:
            return words.ALL_WALLS()
        start = (
            words.ONE_START(cell=starts[0]) if len(starts) == 1 else words.STARTS(count=len(starts))
        )
        goal = words.ONE_GOAL(cell=goals[0]) if len(goals) == 1 else words.GOALS(count=len(goals))
        how = self.narrator.say(self.search.how, budget=self.search.budget)
        return words.OPENING(start=start, goal=goal, how=how).rstrip()

    def conclude(self) -> Answer:
        return judge(self.maze, self.timeline.route)

    def gist(self) -> str:
        cost = self.answer.value
        return words.GIST_NO_PATH() if cost is None else words.GIST_FOUND(cost=cost)

    def headline(self) -> Headline:
        cost = self.answer.value
        if cost is None:
            return Headline("", self.gist())
        counts_moves = not self.maze.costs and not self.maze.diagonal
        unit = words.IN_MOVES if counts_moves else words.IN_COST
        return Headline(in_a_sentence(float(cost)), unit())

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        scene = super().scene(step, stride)
        if not self.timeline.is_over(step) or self._cheaper is None:
            return scene
        extra = extra_decimals([self._cheaper, float(self.answer.value or 0)])
        cheapest = Figure(words.CHEAPEST_COST(), in_a_sentence(self._cheaper, extra))
        return scene._replace(figures=(*scene.figures, cheapest))

    @cached_property
    def _cheaper(self) -> float | None:
        """The cost of the cheapest route, if it is known and the route found costs more."""
        cost = self.answer.value
        if cost is None or self._is_sure or not self._is_quick_to_check:
            return None
        best = float(self.right_answer.value or 0)
        return best if cost > best + TOLERANCE else None

    def ending(self) -> str:
        expanded, cost = len(self.entries.expanded), self.answer.value
        if cost is None:
            return self._no_path(expanded)
        text = words.FOUND(cost=cost, moves=len(self.answer.route) - 1, expanded=expanded)
        if self._is_sure:
            return words.CHEAPEST(text=text)
        if price := self.overestimates.price(cost, expanded):
            return price
        promised = self.finds != Finds.UNKNOWN
        if not self._is_quick_to_check:
            return words.NO_PROMISE(text=text) if promised else text
        if self._cheaper is not None:
            moves = len(self.answer.route) - 1
            return words.COSTLIER(
                cost=float(cost), best=self._cheaper, moves=moves, expanded=expanded
            )
        return words.LUCKY(text=text) if promised else words.CHEAPEST(text=text)

    def _no_path(self, expanded: int) -> str:
        if self.finds != Finds.UNKNOWN:
            return self.narrator.no_path() or words.NO_PATH(expanded=expanded)
        text = words.REPORTS_NO_PATH(expanded=expanded)
        if self._is_quick_to_check and self.right_answer.route:
            return words.MISSED(text=text, best=self.right_answer.value)
        return text

    @cached_property
    def _is_sure(self) -> bool:
        """Whether this search is bound to find the cheapest route of this maze."""
        if self.finds == Finds.FEWEST_MOVES:
            return self.maze.has_equal_moves()
        return self.finds == Finds.CHEAPEST

    @property
    def _is_quick_to_check(self) -> bool:
        return area_of(self.maze) <= MAX_TRACED_CELLS
