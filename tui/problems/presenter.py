"""What a problem shows and says at each step of a recording."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from solvers.puzzles import Answer, Cell
from tui.paint.listing import tag_of
from tui.paint.routes import NO_ROUTE, RouteLine
from tui.paint.scene import Figure, Headline, Panel, Scene, Tone, line
from tui.playback.timeline import Stride
from tui.problems.algorithm import AnyAlgorithm
from tui.words import runs as words

LISTED = 60  # the most items that a panel is given


class Inspection(NamedTuple):
    text: str
    panels: tuple[Panel, ...] = ()
    route: RouteLine = NO_ROUTE  # every cell of the way there
    value: float | None = None
    step: int | None = None  # at which the cell got its value


Guess = frozenset[Cell] | int


class Question(NamedTuple):
    ask: int  # the step at which it is asked
    reveal: int
    scene: Scene  # with the question for narration, and nothing that gives the answer away
    reason: str
    wants: Literal["cell", "cells", "number"]
    is_right: Callable[[Guess], bool]
    narrow_scene: Callable[[], Scene] | None = None  # for one side of a comparison


class Presenter(ABC):
    """Only the abstract methods are needed; without the others, a feature has less to say."""

    has_judge = True
    has_questions = True

    def __init__(self, algorithm: AnyAlgorithm, find_right_answer: Callable[[], Answer]) -> None:
        self._algorithm, self._find_right_answer = algorithm, find_right_answer

    @abstractmethod
    def scene(self, step: int, stride: Stride) -> Scene:
        """At the end of a longer stride, the narration sums that stride up."""

    @abstractmethod
    def conclude(self) -> Answer:
        """The answer of the complete run."""

    def gist(self) -> str:
        """The answer in a few words."""
        return self.answer.output

    def headline(self) -> Headline:
        """The answer, to be shown large."""
        return Headline("", self.gist())

    def work(self) -> str | None:
        """How much the complete run has done, if steps are not the best measure of that."""
        return None

    def unfinished(self, budget: int) -> str:
        """What to say of a run that has used up its budget of steps."""
        return words.BROKE(cause=words.OVER_BUDGET(budget=budget))

    def tag(self, step: int) -> str | None:
        """Of a step before the last. Without this, a click on the code draws each step's scene."""
        return tag_of(self.scene(step, Stride.FINE).code)

    def figures(self, step: int) -> tuple[Figure, ...]:
        return ()

    def inspect(self, step: int, cell: Cell) -> Inspection:
        return Inspection(words.NOTHING_KNOWN(cell=cell))

    def question(self, step: int) -> Question | None:
        """The first question from `step` on, among the steps recorded."""
        return None

    def result(self, cell: Cell) -> object:
        """What the complete run has found for `cell`, to set beside another run's."""
        return None

    @cached_property
    def answer(self) -> Answer:
        return self.conclude()

    @cached_property
    def right_answer(self) -> Answer:
        return self._find_right_answer()

    def why_too_large(self) -> str:
        """What to say in place of a verdict, if finding the right answer would hold up the end."""
        return ""

    def verdict(self) -> str:
        """Whether this map exposes a mistake."""
        if excuse := self.why_too_large():
            return excuse
        right = self.right_answer.output
        if self.answer.output == right:
            return words.NOT_EXPOSED()
        return words.EXPOSED_MAP() if "\n" in right else words.EXPOSED(right=right)

    def caveat(self) -> str:
        """What a comparison should add about a mistake."""
        is_hidden = not self.why_too_large() and self.answer.output == self.right_answer.output
        return words.NOT_EXPOSED() if is_hidden else ""

    def ending_panels(self) -> tuple[Panel, ...]:
        verdict = (
            Panel("", (line(self.verdict(), Tone.BAD),)) if self._algorithm.is_mistake else None
        )
        if not self.has_judge:
            return (verdict,) if verdict else ()
        lines = self.answer.output.split("\n")
        shown = tuple(line(text[:200], Tone.STRONG) for text in lines[:LISTED])
        output = Panel(words.OUTPUT(), shown, more=len(lines) - len(shown), verbatim=len(lines) > 1)
        return (verdict, output._replace(title=words.WRONG_OUTPUT())) if verdict else (output,)
