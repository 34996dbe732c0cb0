"""One algorithm on one puzzle: all that the app and the exports may ask of a problem."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, Literal, NamedTuple

from solvers.errors import Note
from solvers.puzzles import Answer, Cell, Route
from tui.model import problems
from tui.model.scene import Figure, Panel, Picture, Scene, Tone, line
from tui.model.timeline import Stride, Timeline
from tui.words import catalogue, say


class Inspection(NamedTuple):
    text: str
    panels: tuple[Panel, ...] = ()
    route: Route = ()  # every cell of the way there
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


class Run(Timeline):
    """Only the abstract methods are needed; without the others, a feature has less to say."""

    problem: str
    phase_word = "phase"  # as positions spell it
    stride_words = ("step", "step", "phase")
    first_phase = 1
    phase_count = 0  # where the puzzle alone decides it
    example_position = "the end"

    def __init__(self, puzzle: Any, algorithm: str) -> None:
        self.puzzle, self.algorithm = puzzle, algorithm

    @abstractmethod
    def event(self, step: int) -> object: ...

    @abstractmethod
    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        """At the end of a longer stride, the narration sums that stride up."""

    @abstractmethod
    def conclude(self) -> Answer:
        """The answer of the complete run."""

    def gist(self) -> str:
        """The answer in a few words."""
        return self.answer.output

    def setting(self) -> str:
        """The puzzle's own number, for the title bar."""
        return ""

    def figures(self, step: int) -> tuple[Figure, ...]:
        return ()

    def inspect(self, step: int, cell: Cell) -> Inspection:
        return Inspection(say("run.nothing_known", cell=cell))

    def question(self, step: int) -> Question | None:
        """The first question from `step` on, among the steps recorded."""
        return None

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        """The steps in a range at which a breakpoint on `cell` stops, in order."""
        return iter(())

    def subject(self, step: int) -> Cell | None:
        """The cell that `step` is about."""
        return None

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        """Each recorded step about `cell`, with the words that a position uses for it."""
        return iter(())

    def result(self, cell: Cell) -> object:
        """What the complete run has found for `cell`, to set beside another run's."""
        return None

    def digest(self, phase: int) -> object:
        """Equal for two runs only if they do the same in this phase."""
        return object()

    @cached_property
    def answer(self) -> Answer:
        return self.conclude()

    @cached_property
    def outline(self) -> Picture:
        """The map before anything has happened."""
        return self.scene(0).picture

    @cached_property
    def right_answer(self) -> Answer:
        answer: Answer = problems.solver(self.problem).solve(self.puzzle)
        return answer

    @property
    def wrong(self) -> bool:
        return self.algorithm in subject_of(self.problem).mistakes

    @property
    def name(self) -> str:
        return algorithm_name(self.problem, self.algorithm)

    def is_over(self, step: int) -> bool:
        return self.complete and step >= self.length

    def verdict(self) -> str:
        """Whether this map exposes a mistake."""
        right = self.right_answer.output
        if self.answer.output == right:
            return say("run.not_exposed")
        return say("run.exposed_map") if "\n" in right else say("run.exposed", right=right)

    def caveat(self) -> str:
        """What a comparison should add about a mistake."""
        return say("run.not_exposed") if self.answer.output == self.right_answer.output else ""

    def ending_panels(self) -> tuple[Panel, ...]:
        lines = self.answer.output.split("\n")
        shown = tuple(line(text[:200], Tone.STRONG) for text in islice(lines, 60))
        title = say("run.wrong_output" if self.wrong else "run.output")
        output = Panel(title, shown, more=len(lines) - len(shown), verbatim=len(lines) > 1)
        return (Panel("", (line(self.verdict(), Tone.BAD),)), output) if self.wrong else (output,)


class Subject(NamedTuple):
    """A problem's runs. Each module of `tui.scenes` has one, called SUBJECT."""

    run: Callable[[Any, str], Run]
    algorithms: tuple[str, ...]
    mistakes: Mapping[str, str] = {}  # each with the bundled map that exposes it
    default: Callable[[Any], str] | None = None  # else the first
    prepare: Callable[[Any], tuple[Any, tuple[Note, ...]]] = lambda puzzle: (puzzle, ())

    @property
    def choices(self) -> tuple[str, ...]:
        return (*self.algorithms, *self.mistakes)

    def usual(self, puzzle: Any) -> str:
        return self.default(puzzle) if self.default else self.algorithms[0]


def subject_of(problem: str) -> Subject:
    subject: Subject = problems.scenes(problem).SUBJECT
    return subject


def algorithm_name(problem: str, algorithm: str, about: bool = False) -> str:
    """Its name, or a line `about` it. The searches have theirs in common."""
    topic = "search" if f"name_{algorithm}" in catalogue("search") else problem
    return say(f"{topic}.{'about' if about else 'name'}_{algorithm}")
