"""The doctor's scenes, and the answers to questions about them."""

from functools import cached_property
from itertools import pairwise

from solvers.doctor import Blocked, Event, Slid
from solvers.puzzles import Cell, Route
from tui.model.run import Guess, Inspection, Question
from tui.model.scene import (
    Figure,
    Key,
    Panel,
    Picture,
    Pin,
    Role,
    Scene,
    line,
    listing,
)
from tui.model.timeline import Stride
from tui.scenes.doctor.narration import ending, narrate, why_not
from tui.scenes.doctor.panels import LISTED, compass, leg_name, strip
from tui.scenes.doctor.recording import DoctorRecording
from tui.words import say

# A byte of the plane is built from three bits: road, old position, new position.
TO_ROLES = bytes([Role.WALL, Role.OPEN, 0, Role.DONE, 0, Role.FRONTIER, 0, Role.FRONTIER]) * 32


class DoctorRun(DoctorRecording):
    def setting(self) -> str:
        return say("doctor.setting", count=len(self.directions))

    def gist(self) -> str:
        return say(f"doctor.gist_{self.answer.outcome}", count=self.answer.value)

    def figures(self, step: int) -> tuple[Figure, ...]:
        _, old, new = self.positions(step)
        now = Figure(say("doctor.positions"), str(new.bit_count()))
        return (Figure(say("doctor.before"), str(old.bit_count())), now) if old else (now,)

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        leg, old, new = self.positions(step)
        panels: tuple[Panel, ...] = (strip(self, leg), compass(self, leg))
        if self.is_over(step):
            picture, narration, tag = self._last_picture, ending(self), "end"
            panels = self.ending_panels()
        elif step == 0:
            picture, narration, tag = self._picture(old, new), say("doctor.opening"), None
        else:
            event = self.event(step)
            picture = with_action(self._picture(old, new), event)
            narration, tag = narrate(self, step, event, stride), type(event).__name__.lower()
        legend = (
            Key(Role.START, say("doctor.start"), "*"),
            Key(Role.ROUTE, say("doctor.journey"))
            if self.is_over(step)
            else Key(Role.CURRENT, say("run.current")),
            Key(Role.FRONTIER, say("doctor.can_be")),
            Key(Role.DONE, say("doctor.old")),
            Key(Role.WALL, say("doctor.blocked_cell")),
        )
        code = listing(f"doctor.code_{self.algorithm}", tag, "turned" if self.wrong else None)
        return Scene(picture, narration, panels, code, legend, self.figures(step))

    @cached_property
    def _road_bytes(self) -> int:
        return self._as_bytes(self.roads.open)

    def _as_bytes(self, positions: int) -> int:
        """The same set with a byte for each bit."""
        return int.from_bytes(
            self.roads.digits(positions).encode().translate(bytes.maketrans(b"01", b"\0\1"))
        )

    def _picture(self, old: int, new: int) -> Picture:
        roads, start = self.roads, self.puzzle.start
        bits = self._road_bytes | self._as_bytes(old) << 1 | self._as_bytes(new) << 2
        first = (new or old) & -(new or old)
        focus = divmod(first.bit_length() - 1, roads.width) if first else start
        plane = bits.to_bytes(roads.size).translate(TO_ROLES)
        pins = {start: Pin("*", Role.START)}
        return Picture(roads.rows, roads.columns, plane, roads.width, pins=pins, focus=focus)

    @cached_property
    def _last_picture(self) -> Picture:
        """One journey is drawn, but never over a final position."""
        picture = self._picture(0, self.history[-1])
        journey = every_cell(self.answer.route)
        return picture.with_route(cell for cell in journey if picture.role(cell) != Role.FRONTIER)

    def inspect(self, step: int, cell: Cell) -> Inspection:
        leg, old, new = self.positions(step)
        if self.puzzle.obstacle(cell):
            return Inspection(say("doctor.why_blocked", cell=cell))
        legs = min(leg + 1, len(self.directions))
        if not self.roads.holds(new, cell):
            if not self.roads.holds(old, cell):
                return Inspection(why_not(self, step, legs, cell))
            legs -= 1
        turns = self.roads.journey(self.history[: legs + 1], cell)
        lengths = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(turns)]
        first = max(0, legs - LISTED)
        items = tuple(
            line(say("doctor.leg", leg=leg_name(self, at), length=lengths[at], cell=turns[at + 1]))
            for at in reversed(range(first, legs))
        )
        key = "why_start" if legs == 0 else "why_new" if self.roads.holds(new, cell) else "why_old"
        text = say(f"doctor.{key}", cell=cell, number=legs, length=sum(lengths))
        panel = Panel(say("doctor.legs"), items, more=first)
        got = self.arrival(legs - 1, cell) if legs else 0
        return Inspection(text, (panel,), every_cell(turns), legs, got)

    def question(self, step: int) -> Question | None:
        leg = self.phase_at(step)
        if leg < len(self.phase_ends) and step > self.sweeps.before(leg) + 1:
            leg += 1
        if leg >= len(self.phase_ends):
            return None
        ask, new = self.sweeps.before(leg) + 1, self.history[leg + 1]
        way = say(f"doctor.{self.directions[leg]}")
        scene = self.scene(ask)._replace(narration=say("doctor.ask", way=way))
        reason = say(
            "doctor.because" if new else "doctor.because_none", way=way, count=new.bit_count()
        )

        def is_right(guess: Guess) -> bool:
            return (
                not isinstance(guess, int)
                and sum(1 << self.roads.index(cell) for cell in guess) == new
            )

        return Question(ask, self.phase_ends[leg], scene, reason, "cells", is_right)


def with_action(picture: Picture, event: Event) -> Picture:
    if not isinstance(event, Slid | Blocked):
        return picture
    cell, ahead = event.cell, event.ahead
    pointer = ahead[0] - cell[0], ahead[1] - cell[1]
    picture = picture._replace(spots={cell: Role.CURRENT}, focus=cell, pointer=pointer)
    return picture.with_badges([ahead], Role.REFUSED) if isinstance(event, Blocked) else picture


def every_cell(turns: Route) -> Route:
    cells = list(turns[:1])
    for end in turns[1:]:
        while (here := cells[-1]) != end:
            down, right = (
                (end[0] > here[0]) - (end[0] < here[0]),
                (end[1] > here[1]) - (end[1] < here[1]),
            )
            cells.append((here[0] + down, here[1] + right))
    return tuple(cells)
