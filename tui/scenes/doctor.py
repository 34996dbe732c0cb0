"""Rescue the doctor: the sweep, and two classic mistakes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from rich.cells import cell_len

from solvers.doctor import Blocked, Event, Slid, Swept, Turned
from solvers.fast.doctor import Roads
from solvers.fast.sweeps import Sweeps
from solvers.mistakes.doctor import MayStay
from solvers.puzzles import COMPASS, Answer, Cell, Doctor, Route
from tui.model.run import Guess, Inspection, Question, Run, Subject
from tui.model.scene import (
    Figure,
    Key,
    Line,
    Panel,
    Picture,
    Pin,
    Role,
    Scene,
    Span,
    Tone,
    line,
    listing,
)
from tui.model.timeline import Stride
from tui.words import say

ARROWS = {"NORTH": "↑", "SOUTH": "↓", "WEST": "←", "EAST": "→"}
LISTED = 60

# A byte of the plane is built from three bits: road, old position, new position.
TO_ROLES = bytes([Role.WALL, Role.OPEN, 0, Role.DONE, 0, Role.FRONTIER, 0, Role.FRONTIER]) * 32


class DoctorRun(Run):
    problem = "doctor"
    phase_word = "direction"
    stride_words = ("cell", "line", "direction")
    example_position = "cell 2,1 drives in direction 1"
    puzzle: Doctor

    def __init__(self, puzzle: Doctor, algorithm: str) -> None:
        super().__init__(puzzle, algorithm)
        self.roads = (MayStay if algorithm == "may-stay" else Roads)(puzzle)
        self.sweeps = Sweeps(self.roads)
        self.history, self.directions = self.sweeps.history, puzzle.directions
        self._start = puzzle.start
        self._road_bytes = self._as_bytes(self.roads.open)

    @property
    def length(self) -> int:
        return self.sweeps.length

    @property
    def complete(self) -> bool:
        return self.sweeps.complete

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.sweeps.ends

    def record(self) -> None:
        for _ in range(max(1, min(500, 2_000_000 // self.roads.size))):
            if not self.complete:
                self.sweeps.record()

    def estimate(self) -> int:
        return self.length * len(self.directions) // max(1, len(self.phase_ends))

    def event(self, step: int) -> Event:
        return self.sweeps.event(step)

    def digest(self, phase: int) -> object:
        return (
            self.roads.rows,
            self.roads.width,
            self.directions[phase],
            self.history[phase : phase + 2],
        )

    def result(self, cell: Cell) -> bool:
        return self.roads.holds(self.history[-1], cell)

    def subject(self, step: int) -> Cell | None:
        if step == 0 or self.is_over(step):
            return None
        event = self.event(step)
        return event.cell if isinstance(event, Slid | Blocked) else None

    def middle_after(self, step: int) -> int:
        cell = self.subject(step + 1)
        return self.sweeps.line_span(self.phase_at(step + 1), cell)[1] if cell else step + 1

    def middle_before(self, step: int) -> int:
        cell = self.subject(step)
        return self.sweeps.line_span(self.phase_at(step), cell)[0] if cell else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for leg in range(len(self.phase_ends)):
            if self.roads.holds(self.sweeps.drivers(leg), cell):
                yield self.sweeps.step_of(leg, cell), f"drives in direction {leg + 1}"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        for leg in range(
            self.phase_at(after + 1), min(self.phase_at(until) + 1, len(self.phase_ends))
        ):
            if (step := self._arrival(leg, cell)) and after < step <= until:
                yield step

    def _arrival(self, leg: int, cell: Cell) -> int | None:
        """The step at which `cell` becomes a new position of this leg."""
        if not self.roads.holds(self.history[leg + 1], cell):
            return None
        down, right = COMPASS[self.directions[leg]]
        behind = cell[0] - down, cell[1] - right
        return self.sweeps.step_of(
            leg, behind if self.roads.holds(self.sweeps.drivers(leg), behind) else cell
        )

    def conclude(self) -> Answer:
        return self.roads.judge(self.history)

    def setting(self) -> str:
        return say("doctor.setting", count=len(self.directions))

    def gist(self) -> str:
        return say(f"doctor.gist_{self.answer.outcome}", count=self.answer.value)

    def positions(self, step: int) -> tuple[int, int, int]:
        """The leg at `step`, its old positions, and the new ones found so far."""
        leg = self.phase_at(step)
        if step == 0 or self.is_over(step):
            return leg - (step == 0), 0, self.history[leg]
        if step == self.phase_ends[leg]:
            return leg, self.history[leg], self.history[leg + 1]
        cell = self.subject(step)
        return leg, self.history[leg], self.sweeps.found(leg, cell) if cell else 0

    def figures(self, step: int) -> tuple[Figure, ...]:
        _, old, new = self.positions(step)
        now = Figure(say("doctor.positions"), str(new.bit_count()))
        return (Figure(say("doctor.before"), str(old.bit_count())), now)

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        leg, old, new = self.positions(step)
        panels: tuple[Panel, ...] = (self._strip(leg), self._compass(leg))
        if self.is_over(step):
            picture, narration, tag = self._last_picture, self._ending(), "end"
            panels = self.ending_panels()
        elif step == 0:
            picture, narration, tag = self._picture(old, new), say("doctor.opening"), None
        else:
            event = self.event(step)
            picture = with_action(self._picture(old, new), event)
            narration, tag = self._narrate(step, event, stride), type(event).__name__.lower()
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

    def _as_bytes(self, positions: int) -> int:
        """The same set with a byte for each bit."""
        return int.from_bytes(
            self.roads.digits(positions).encode().translate(bytes.maketrans(b"01", b"\0\1"))
        )

    def _picture(self, old: int, new: int) -> Picture:
        roads = self.roads
        bits = self._road_bytes | self._as_bytes(old) << 1 | self._as_bytes(new) << 2
        first = (new or old) & -(new or old)
        focus = divmod(first.bit_length() - 1, roads.width) if first else self._start
        plane = bits.to_bytes(roads.size).translate(TO_ROLES)
        pins = {self._start: Pin("*", Role.START)}
        return Picture(roads.rows, roads.columns, plane, roads.width, pins=pins, focus=focus)

    @cached_property
    def _last_picture(self) -> Picture:
        """One journey is drawn, but never over a final position."""
        picture = self._picture(0, self.history[-1])
        journey = every_cell(self.answer.route)
        return picture.with_route(cell for cell in journey if picture.role(cell) != Role.FRONTIER)

    def _narrate(self, step: int, event: Event, stride: Stride) -> str:
        leg = self.phase_at(step)
        details = {"way": say(f"doctor.{self.directions[leg]}"), "number": leg + 1}
        before = self.history[leg].bit_count()
        match event:
            case Turned():
                key = "turned_staying" if self.wrong else "turned" if before else "turned_in_vain"
                return say(f"doctor.{key}", count=before, **details)
            case Swept(positions=count):
                return say(
                    "doctor.swept" if count else "doctor.swept_empty",
                    count=count,
                    before=before,
                    **details,
                )
            case Slid(cell) | Blocked(cell) if stride == Stride.MIDDLE:
                first, last = self.sweeps.line_span(leg, cell)
                found = self.positions(step)[2].bit_count() - self.positions(first)[2].bit_count()
                if step == last:
                    sideways = COMPASS[self.directions[leg]][0] == 0
                    key = "doctor.row_swept" if sideways else "doctor.column_swept"
                    return say(key, line=cell[not sideways], count=found, **details)
        assert isinstance(event, Slid | Blocked)
        if isinstance(event, Blocked):
            key = event.reason
        else:
            key = "slid" if self.roads.holds(self.history[leg], event.cell) else "slid_on"
        return say(f"doctor.{key}", cell=event.cell, ahead=event.ahead, **details)

    def _ending(self) -> str:
        if self.history[-1]:
            return say("doctor.found", count=self.answer.value, cell=self.answer.route[-1])
        number = self.history.index(0)
        return say(
            "doctor.impossible", number=number, way=say(f"doctor.{self.directions[number - 1]}")
        )

    def _leg_name(self, leg: int) -> str:
        way = self.directions[leg]
        return f"{leg + 1}{ARROWS[way]}{say(f'doctor.{way}')}"

    def _strip(self, leg: int) -> Panel:
        first = max(0, leg - 2)
        items = tuple(
            line(
                self._leg_name(at),
                Role.CURRENT if at == leg else Tone.MUTED if at < leg else Tone.PLAIN,
            )
            for at in range(first, min(first + LISTED, len(self.directions)))
        )
        return Panel(
            say("doctor.report"), items, flow=True, more=len(self.directions) - first - len(items)
        )

    def _compass(self, leg: int) -> Panel:
        heading = self.directions[leg] if 0 <= leg < len(self.directions) else None

        def point(way: str) -> Span:
            text = say(f"doctor.short_{way}")
            return (
                Span(f"[{text}]", Role.CURRENT) if way == heading else Span(f" {text} ", Tone.MUTED)
            )

        gap = Span(" " * cell_len(point("WEST").text))
        hub = Span(f" {ARROWS.get(heading or '', '+')}".ljust(len(gap.text)), Tone.ACCENT)
        rows: tuple[Line, ...] = (
            (gap, point("NORTH")),
            (point("WEST"), hub, point("EAST")),
            (gap, point("SOUTH")),
        )
        return Panel("", rows, verbatim=True)

    def inspect(self, step: int, cell: Cell) -> Inspection:
        leg, old, new = self.positions(step)
        if self.puzzle.obstacle(cell):
            return Inspection(say("doctor.why_blocked", cell=cell))
        legs = min(leg + 1, len(self.directions))
        if not self.roads.holds(new, cell):
            if not self.roads.holds(old, cell):
                return Inspection(self._why_not(step, legs, cell))
            legs -= 1
        turns = self.roads.journey(self.history[: legs + 1], cell)
        lengths = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(turns)]
        first = max(0, legs - LISTED)
        items = tuple(
            line(say("doctor.leg", leg=self._leg_name(at), length=lengths[at], cell=turns[at + 1]))
            for at in reversed(range(first, legs))
        )
        key = "why_start" if legs == 0 else "why_new" if self.roads.holds(new, cell) else "why_old"
        text = say(f"doctor.{key}", cell=cell, number=legs, length=sum(lengths))
        panel = Panel(say("doctor.legs"), items, more=first)
        got = self._arrival(legs - 1, cell) if legs else 0
        return Inspection(text, (panel,), every_cell(turns), legs, got)

    def _why_not(self, step: int, legs: int, cell: Cell) -> str:
        if legs == 0:
            return say("doctor.why_not_start", cell=cell)
        swept = step >= self.sweeps.step_of(legs - 1, cell)
        way = say(f"doctor.{self.directions[legs - 1]}")
        return say(
            "doctor.why_never" if swept else "doctor.why_not_yet", cell=cell, number=legs, way=way
        )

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


def start(puzzle: Doctor, algorithm: str) -> Run:
    if algorithm == "any-order":
        from tui.scenes.doctor_flood import Flood

        return Flood(puzzle, algorithm)
    return DoctorRun(puzzle, algorithm)


SUBJECT = Subject(start, ("sweep",), {"any-order": "order-matters", "may-stay": "must-move"})
