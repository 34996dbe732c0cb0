"""The Python of any algorithm, found by watching a second copy of its trace.

So the recording pays nothing for it, and an algorithm need not say where its code is.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from textwrap import dedent
from time import perf_counter
from types import CodeType, FrameType
from typing import NamedTuple

from tui.paint.listing import Listing, statement
from tui.paint.scene import CodeLine
from tui.playback.jobs import Job
from tui.problems.code.follower import Follower
from tui.problems.run import Run
from tui.words import Phrase
from tui.words import code as words

MOST_FOLLOWED = 200_000  # steps
LARGEST_FOLLOWED = 256 * 256  # cells; on more, one step of a watched trace can take seconds
FIRST_LOOK = 300  # steps that are followed at once, so that the listing seldom grows later
BATCH, LONGEST_BATCH = 300, 0.02  # steps, seconds


class Place(NamedTuple):
    function: CodeType
    line: int  # of its file


class Watcher:
    """Notes the functions that a trace calls, and the line at which each event is first yielded."""

    def __init__(self, start: Callable[[], Iterator[object]]) -> None:
        self.called: dict[CodeType, None] = {}  # in the order of their first calls
        self.yielders: set[CodeType] = set()  # those that an event has come from or through
        self.places: list[Place | None] = []
        self.is_over = False
        self._start = start
        self._events: Iterator[object] | None = None
        self._yields: list[tuple[object, Place]] = []

    def take_one(self) -> None:
        self._yields.clear()
        profiler = sys.getprofile()
        sys.setprofile(self._notice)
        try:
            self._events = self._events or self._start()
            event = next(self._events)
        except Exception:  # its end, or a fault, which the recording reports
            self.is_over = True
            return
        finally:
            sys.setprofile(profiler)
        places = [place for value, place in self._yields if value is event]
        self.yielders.update(place.function for place in places)
        self.places.append(places[0] if places else None)

    def _notice(self, frame: FrameType, what: str, value: object) -> None:
        function = frame.f_code
        if what == "call":
            self.called[function] = None
        elif what == "return" and function.co_flags & inspect.CO_GENERATOR:
            self._yields.append((value, Place(function, frame.f_lineno)))

    def functions(self) -> list[CodeType]:
        """Those that yield events, and the plain functions of the same files."""
        files = {function.co_filename for function in self.yielders}
        return [
            function
            for function in self.called
            if function.co_name.isidentifier()
            and function.co_filename in files
            and (function in self.yielders or function.co_qualname == function.co_name)
        ]


class RunningPython(Follower):
    def __init__(self, run: Run, start: Callable[[], Iterator[object]]) -> None:
        super().__init__(run, Listing.of())
        self._watcher = Watcher(start)
        self._texts: list[str] = []
        self._shifts: dict[CodeType, int | None] = {}  # from a line of its file to one shown
        self._watch_more()

    def title(self, step: int) -> str:
        if step > MOST_FOLLOWED:
            return words.PYTHON_TOO_FAR()
        return words.PYTHON() if self._has_watched(step) else words.PYTHON_BEHIND()

    def lines_at(self, step: int) -> tuple[CodeLine, ...]:
        line = self._line_of(step)
        if line is None:
            return self.listing.around(self._line_of(1) or 0)
        return self.listing.at_line(line + 1)

    def has_steps(self, line: int) -> bool:
        return "yield" in self._texts[line]

    def is_at(self, step: int, line: int) -> bool:
        return self._line_of(step) == line

    def is_ready(self, step: int) -> bool:
        return step > MOST_FOLLOWED or self._has_watched(max(step, FIRST_LOOK))

    def reach(self, step: int) -> Job[int]:
        step = yield from super().reach(min(step, MOST_FOLLOWED))
        while not self.is_ready(step):
            self._watch_more()
            yield
        return step

    def no_later_step(self) -> str:
        timeline = self.run.timeline
        if timeline.complete and timeline.length <= MOST_FOLLOWED:
            return super().no_later_step()
        return words.NO_FOLLOWED_STEP(steps=MOST_FOLLOWED)

    def _has_watched(self, step: int) -> bool:
        return self._watcher.is_over or step <= len(self._watcher.places)

    def _line_of(self, step: int) -> int | None:
        places = self._watcher.places
        place = places[step - 1] if 0 < step <= min(len(places), MOST_FOLLOWED) else None
        if place is None:
            return None
        shift = self._shifts.get(place.function)
        return None if shift is None else place.line + shift

    def _watch_more(self) -> None:
        deadline = perf_counter() + LONGEST_BATCH
        for _ in range(BATCH):
            self._watcher.take_one()
            if self._watcher.is_over or perf_counter() > deadline:
                break
        for function in self._watcher.functions():
            if function not in self._shifts:
                self._shifts[function] = self._add(function)

    def _add(self, function: CodeType) -> int | None:
        """At the end, so that the lines already shown stay where they are."""
        try:
            lines, first = inspect.getsourcelines(function)
        except OSError:
            return None
        if self._texts:
            self._texts.append("")
        shift = len(self._texts) - first
        self._texts += dedent("".join(lines)).removesuffix("\n").split("\n")
        self.listing = Listing.of_python(self._texts)
        return shift


class NotFollowed(Follower):
    """The reason stands in the place of the code."""

    def __init__(self, run: Run, reason: Phrase) -> None:
        comment = statement(f"# {reason.en}", zh=f"# {reason.zh}")
        super().__init__(run, Listing((comment,), language="python"))
        self._reason = reason

    def title(self, step: int) -> str:
        return words.PYTHON()

    def about(self) -> str:
        return self._reason()

    def lines_at(self, step: int) -> tuple[CodeLine, ...]:
        return self.listing.around(0)

    def has_steps(self, line: int) -> bool:
        return False

    def is_at(self, step: int, line: int) -> bool:
        return False
