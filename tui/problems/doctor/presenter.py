"""The doctor's scenes, and the answers to questions about them."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Generic, TypeVar

from solvers.doctor import Blocked, Event, Slid
from solvers.puzzles import Answer, Cell, Route
from solvers.roads import Roads
from tui.paint.routes import RouteLine, unbroken
from tui.paint.scene import Figure, Headline, Key, Link, Picture, Pin, Role, Scene
from tui.playback.timeline import Stride
from tui.problems.algorithm import AnyAlgorithm
from tui.problems.doctor import panels, words
from tui.problems.doctor.narration import code_tag, ending, narrate, why_not
from tui.problems.doctor.stretch import is_easy_to_see, spelled, stretch_of
from tui.problems.doctor.timeline import Positions, SweepTimeline
from tui.problems.presenter import Guess, Inspection, Presenter, Question
from tui.words import runs

# A byte of the plane is built from three bits: road, old position, new position.
TO_ROLES = bytes([Role.WALL, Role.OPEN, 0, Role.DONE, 0, Role.FRONTIER, 0, Role.FRONTIER]) * 32


T = TypeVar("T", bound=SweepTimeline)


class DoctorPresenter(Presenter, Generic[T]):
    """What is the same for every method that finds the positions a direction at a time."""

    def __init__(
        self,
        algorithm: AnyAlgorithm,
        timeline: T,
        find_right_answer: Callable[[], Answer],
    ) -> None:
        super().__init__(algorithm, find_right_answer)
        self._timeline: T = timeline
        self._recording = timeline.recording
        self._roads = timeline.recording.roads
        self._pins = {self._roads.puzzle.start: Pin("S", Role.START)}
        # From one scene to the next, the roads and the old positions stay the same.
        self._as_bytes = lru_cache(4)(partial(as_bytes, self._roads))
        self._inspected: Route = ()  # the last journey, which the next mostly shares

    @abstractmethod
    def opening(self) -> str: ...

    @abstractmethod
    def narrate(self, step: int, event: Event, stride: Stride) -> str: ...

    @abstractmethod
    def ask(self, leg: int) -> str:
        """For the positions after a leg."""

    @abstractmethod
    def legend(self, step: int) -> tuple[Key, ...]: ...

    @abstractmethod
    def with_action(self, picture: Picture, step: int, event: Event) -> Picture: ...

    def ending(self) -> str:
        return ending(self._timeline, self.answer)

    def conclude(self) -> Answer:
        recording = self._recording
        history = [*recording.history[:-1], recording.final_positions()]
        return self._roads.judge(history, recording.directions, recording.stays)

    def gist(self) -> str:
        count = self.answer.value
        return words.GIST_FOUND(count=count) if count else words.GIST_IMPOSSIBLE()

    def result(self, cell: Cell) -> bool:
        return self._roads.holds(self._recording.final_positions(), cell)

    def tag(self, step: int) -> str:
        return code_tag(self._recording.event(step))

    def figures(self, step: int) -> tuple[Figure, ...]:
        return figures_of(self._timeline.positions(step))

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        timeline, listing = self._timeline, self._algorithm.code
        scene = Scene(self.picture(step), "", legend=self.legend(step))
        if timeline.is_over(step):
            return scene._replace(
                narration=self.ending(),
                panels=self.ending_panels(),
                code=listing.at_tag("end"),
                headline=self.headline(),
            )
        report = panels.report(
            self._roads.puzzle.directions, timeline.phase_at(step) if step else -1
        )
        scene = scene._replace(panels=(report,), figures=self.figures(step))
        if step == 0:
            return scene._replace(narration=self.opening(), code=listing.at_tag("start"))
        event = self._recording.event(step)
        return scene._replace(
            picture=self.with_action(scene.picture, step, event),
            narration=self.narrate(step, event, stride),
            code=listing.at_tag(code_tag(event)),
        )

    def action_key(self, step: int) -> Key:
        if self._timeline.is_over(step):
            return Key(Role.ROUTE, words.JOURNEY())
        return Key(Role.CURRENT, runs.CURRENT())

    def picture(self, step: int) -> Picture:
        if self._timeline.is_over(step):
            return self._last_picture
        _, old, new = self._timeline.positions(step)
        return self._picture(old, new)

    def headline(self) -> Headline:
        return panels.positions_headline(self.answer)

    def _picture(self, old: int, new: int) -> Picture:
        roads = self._roads
        bits = self._as_bytes(roads.open) | self._as_bytes(old) << 1 | self._as_bytes(new) << 2
        plane = bits.to_bytes(roads.size).translate(TO_ROLES)
        focus = roads.first(new or old or roads.start)
        return Picture(roads.rows, roads.columns, plane, roads.width, pins=self._pins, focus=focus)

    @cached_property
    def _last_picture(self) -> Picture:
        picture = self._picture(0, self._recording.final_positions())
        return picture.with_route(every_cell(self.answer.route))

    def inspect(self, step: int, cell: Cell) -> Inspection:
        roads, recording = self._roads, self._recording
        if roads.puzzle.obstacle(cell):
            return Inspection(words.WHY_BLOCKED(cell=cell))
        leg, old, new = self._timeline.positions(step)
        legs = min(leg + 1, len(recording.directions))
        if roads.holds(new, cell):
            phrase = words.WHY_NEW
        elif roads.holds(old, cell):
            phrase, legs = words.WHY_OLD, legs - 1
        else:
            return Inspection(why_not(self._timeline, step, legs, cell))
        history = [*recording.history[:legs], new]
        turns = roads.journey(history, recording.directions, cell, recording.stays, self._inspected)
        self._inspected = turns
        route, panel = every_cell(turns), panels.journey(recording.directions, turns)
        if legs == 0:
            return Inspection(words.WHY_START(cell=cell), (panel,), route, 0, 0)
        text = phrase(cell=cell, number=legs, length=len(route) - 1)
        return Inspection(text, (panel,), route, legs, recording.arrives_at(legs - 1, cell))

    def question(self, step: int) -> Question | None:
        timeline = self._timeline
        leg = timeline.phase_at(step)
        if step > timeline.step_before(leg) + 1:
            leg += 1
        if leg >= len(timeline.phase_ends):
            return None
        if is_easy_to_see(self._roads) or not self._recording.history[leg]:
            return self._ask_for_cells(leg)
        return self._ask_for_count(leg)

    def _ask_for_cells(self, leg: int) -> Question:
        timeline = self._timeline
        ask, new = timeline.step_before(leg) + 1, self._recording.history[leg + 1]
        way = words.WAYS[self._recording.directions[leg]]()
        scene = self.scene(ask)._replace(narration=self.ask(leg))
        because = words.BECAUSE if new else words.BECAUSE_NONE
        if leg in self._recording.stays:
            because = words.SWEPT_STAYING
        reason = because(way=way, count=new.bit_count())

        def is_right(guess: Guess) -> bool:
            return guess == frozenset(self._roads.cells(new))

        return Question(ask, timeline.phase_ends[leg], scene, reason, "cells", is_right)

    def _ask_for_count(self, leg: int) -> Question:
        roads, recording, timeline = self._roads, self._recording, self._timeline
        old, new = recording.history[leg : leg + 2]
        stretch = stretch_of(roads, old, recording.directions[leg])
        count = sum(roads.holds(new, cell) for cell in stretch)
        details = {
            "way": words.WAYS[recording.directions[leg]](),
            "cell": stretch[0],
            "before": spelled(roads, old, stretch),
            "after": spelled(roads, new, stretch),
        }
        phrase = words.ASK_COUNT_STAYING if leg in recording.stays else words.ASK_COUNT
        ask, reason = timeline.step_before(leg) + 1, words.BECAUSE_COUNT(count=count, **details)
        scene = self.scene(ask)
        picture = scene.picture.with_route(RouteLine(stretch))._replace(focus=stretch[0])
        scene = scene._replace(picture=picture, narration=phrase(**details))
        reveal = timeline.phase_ends[leg]
        return Question(ask, reveal, scene, reason, "number", lambda guess: guess == count)


class SweepPresenter(DoctorPresenter[SweepTimeline]):
    def opening(self) -> str:
        return words.OPENING()

    def narrate(self, step: int, event: Event, stride: Stride) -> str:
        return narrate(self._timeline, step, event, stride)

    def ask(self, leg: int) -> str:
        phrase = words.ASK_STAYING if leg in self._recording.stays else words.ASK
        return phrase(way=words.WAYS[self._recording.directions[leg]]())

    def legend(self, step: int) -> tuple[Key, ...]:
        start, can_be = Key(Role.START, words.START(), "S"), Key(Role.FRONTIER, words.CAN_BE())
        action, wall = self.action_key(step), Key(Role.WALL, words.BLOCKED_CELL())
        if self._timeline.is_over(step):
            return start, can_be, action, wall
        return start, action, can_be, Key(Role.DONE, words.OLD()), wall

    def with_action(self, picture: Picture, step: int, event: Event) -> Picture:
        if not isinstance(event, Slid | Blocked):
            return picture
        move = Link(event.cell, event.ahead, heavy=True)
        picture = picture._replace(spots={event.cell: Role.CURRENT}, focus=event.cell)
        if isinstance(event, Blocked):
            return picture._replace(refused=move)
        return picture._replace(links=(move,))


def as_bytes(roads: Roads, positions: int) -> int:
    """The same set with a byte for each bit."""
    digits = roads.digits(positions).encode()
    return int.from_bytes(digits.translate(bytes.maketrans(b"01", b"\0\1")))


def figures_of(positions: Positions) -> tuple[Figure, ...]:
    now = Figure(words.POSITIONS(), str(positions.new.bit_count()))
    if not positions.old:
        return (now,)
    return Figure(words.BEFORE(), str(positions.old.bit_count())), now


def every_cell(turns: Route) -> RouteLine:
    return RouteLine(list(unbroken(turns)) if turns else [])
