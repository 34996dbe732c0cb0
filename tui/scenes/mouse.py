"""Mouse: the table, and two classic mistakes."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from solvers.fast.mouse import judge, next_row, route_to
from solvers.mistakes.mouse import judge_whole_river, settle_eating_at_zero
from solvers.mouse import Event, Finished, Settled, Tried, at, settle
from solvers.puzzles import LEAPS, Answer, Cell, Mouse, on_map, size_of
from tui.model.run import Inspection, Question, Run, Subject
from tui.model.scene import (
    Figure,
    Key,
    Label,
    Line,
    Panel,
    Picture,
    Role,
    Scene,
    Span,
    Tone,
    line,
    listing,
)
from tui.model.timeline import Stride
from tui.words import say, show

MOVES = dict(zip(LEAPS, ("↓", "→", "↓→→", "↓↓→"), strict=True))
LISTED = 120


class MouseRun(Run):
    """The table is written once a cell, so its state at any step is a prefix of the last."""

    problem = "mouse"
    phase_word, first_phase = "row", 0
    stride_words = ("source", "cell", "row")
    example_position = "cell 2,1 is settled"
    puzzle: Mouse

    def __init__(self, puzzle: Mouse, algorithm: str) -> None:
        super().__init__(puzzle, algorithm)
        self.rows, self.columns = size_of(puzzle.rows)
        self.best: list[list[int]] = []
        self._settle = settle_eating_at_zero if algorithm == "eat-at-zero" else settle
        self._ends = list(
            accumulate(self._steps_in(r, len(row)) for r, row in enumerate(puzzle.rows))
        )
        self._blank = b"".join(
            bytes([Role.RIVER if r == self.rows - 1 else Role.OPEN] * len(row)).ljust(
                self.columns, b"\0"
            )
            for r, row in enumerate(puzzle.rows)
        )
        self._filled = bytearray()  # the plane's rows as they are once settled

    @property
    def length(self) -> int:
        return self._before(len(self.best)) + self.complete

    @property
    def complete(self) -> bool:
        return len(self.best) == self.rows

    @property
    def phase_ends(self) -> Sequence[int]:
        return self._ends[: len(self.best)]

    def estimate(self) -> int:
        return self._ends[-1] + 1

    def record(self) -> None:
        until = self.length + (20_000 if self._settle is settle else 2_000)
        while not self.complete and self.length < until:
            row = len(self.best)
            if self._settle is settle:
                self.best.append(next_row(self.puzzle, self.best))
            else:
                self.best.append([0] * len(self.puzzle.rows[row]))
                for column in range(len(self.best[row])):
                    self.best[row][column] = self._outcome((row, column)).energy
            self._filled += self._roles_of(row)

    def _roles_of(self, row: int) -> bytes:
        """A byte a cell: 2 if it is reached, plus 1 if one of its sources is."""

        def reached(r: int) -> int:
            return int.from_bytes(bytes(map(bool, self.best[r])), "little") if r >= 0 else 0

        led = int(row == 0)
        for down, right in LEAPS:
            led |= reached(row - down) << 8 * right
        width, done = len(self.best[row]), Role.RIVER_DONE if row == self.rows - 1 else Role.DONE
        states = (reached(row) << 1 | led).to_bytes(width + 2, "little")[:width]
        return states.translate(bytes([Role.UNREACHED, Role.STARVED, done, done]) * 64).ljust(
            self.columns, b"\0"
        )

    def _before(self, row: int) -> int:
        return self._ends[row - 1] if row else 0

    def _steps_in(self, row: int, cells: int) -> int:
        """The steps that the first `cells` cells of a row take: one each, and one a source."""
        widths = (
            (len(self.puzzle.rows[row - down]), right) for down, right in LEAPS if row >= down
        )
        return cells + sum(max(0, min(cells - right, width)) for width, right in widths)

    def span(self, cell: Cell) -> tuple[int, int]:
        """The step before a cell's turn, and the step that settles it."""
        row, column = cell
        before = self._before(row)
        return before + self._steps_in(row, column), before + self._steps_in(row, column + 1)

    def subject(self, step: int) -> Cell | None:
        row = bisect_left(self._ends, step)
        if step == 0 or row == self.rows:
            return None
        columns = range(len(self.puzzle.rows[row]))
        return row, bisect_left(columns, step, key=lambda column: self.span((row, column))[1])

    def _events(self, cell: Cell) -> list[Tried | Settled]:
        return list(self._settle(self.puzzle, self.best, cell))

    def _outcome(self, cell: Cell) -> Settled:
        return next(event for event in self._events(cell) if isinstance(event, Settled))

    def event(self, step: int) -> Event:
        cell = self.subject(step)
        return self._events(cell)[step - self.span(cell)[0] - 1] if cell else Finished(self.answer)

    def digest(self, phase: int) -> object:
        return self._settle, self.puzzle.k, self.best[max(0, phase - 2) : phase + 1]

    def result(self, cell: Cell) -> int | None:
        return at(self.best, cell) if on_map(self.best, cell) else None

    def middle_after(self, step: int) -> int:
        cell = self.subject(step + 1)
        return self.span(cell)[1] if cell else step + 1

    def middle_before(self, step: int) -> int:
        cell = self.subject(step)
        return self.span(cell)[0] if cell else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        if on_map(self.best, cell):
            before, settled = self.span(cell)
            for step, source in enumerate(self.puzzle.sources(cell), before + 1):
                yield step, f"tries {source[0]},{source[1]}"
            yield settled, "is settled"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        if on_map(self.best, cell) and after < self.span(cell)[1] <= until:
            yield self.span(cell)[1]

    def conclude(self) -> Answer:
        return (judge_whole_river if self.algorithm == "whole-river" else judge)(
            self.puzzle, self.best
        )

    def setting(self) -> str:
        return f"k = {self.puzzle.k}"

    def gist(self) -> str:
        return say(f"mouse.gist_{self.answer.outcome}", energy=self.answer.value)

    def _settled_by(self, step: int) -> int:
        """The place in the plane up to which cells are settled."""
        cell = self.subject(step + 1) if step < self.length else None
        if cell:
            return cell[0] * self.columns + cell[1]
        return len(self._filled)

    def figures(self, step: int) -> tuple[Figure, ...]:
        filled, place = self._filled, self._settled_by(step)
        reached = filled.count(Role.DONE, 0, place) + filled.count(Role.RIVER_DONE, 0, place)
        starved = filled.count(Role.STARVED, 0, place)
        return Figure(say("mouse.reached"), str(reached)), Figure(
            say("mouse.starved"), str(starved)
        )

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        cell = self.subject(step)
        panels: tuple[Panel, ...]
        if cell:
            events = self._events(cell)[: step - self.span(cell)[0]]
            picture, panels = with_action(self._picture(step), events), (self._sums(cell, events),)
            narration, tag = self._narrate(step, events[-1], stride), code_tag(events[-1])
        elif step:
            picture, narration, tag = self._last_picture, self._ending(), "end"
            panels = (*self.ending_panels(), self._river())
        else:
            picture, narration, tag = self._picture(0), say("mouse.opening", k=self.puzzle.k), None
            moves = tuple(
                line(f"{arrows:4}" + say("mouse.move", down=d, right=r))
                for (d, r), arrows in MOVES.items()
            )
            panels = (Panel(say("mouse.moves"), moves),)
        legend = (
            Key(Role.OPEN, say("mouse.cheese"), "+4"),
            Key(Role.DONE, say("mouse.energy"), "9"),
            Key(Role.RIVER, say("mouse.river")),
            Key(Role.ROUTE, say("run.route" if self.is_over(step) else "mouse.winner")),
            Key(Role.STARVED, say("mouse.starved")),
            Key(Role.UNREACHED, say("mouse.no_way_in")),
        )
        faulty = {"eat-at-zero": "starves", "whole-river": "end"}.get(self.algorithm)
        code = listing(f"mouse.code_{self.algorithm}", tag, faulty)
        return Scene(picture, narration, panels, code, legend, self.figures(step))

    def _picture(self, step: int) -> Picture:
        place = self._settled_by(step)

        def label(cell: Cell) -> Label:
            if not on_map(self.puzzle.rows, cell):
                return Label()
            cheese = f"{at(self.puzzle.rows, cell):+}"
            if cell[0] * self.columns + cell[1] >= place or not at(self.best, cell):
                return Label(detail=cheese)
            return Label(str(at(self.best, cell)), cheese, self._outcome(cell).source)

        plane = bytes(self._filled[:place]) + self._blank[place:]
        return Picture(
            self.rows,
            self.columns,
            plane,
            self.columns,
            label=label,
            label_lines=2,
            focus=(0, 0),
            river=True,
        )

    @cached_property
    def _last_picture(self) -> Picture:
        picture, route = self._picture(self.length), self.answer.route
        if not route:
            return picture
        return picture.with_route(route[:-1])._replace(
            spots={route[-1]: Role.CURRENT}, focus=route[-1]
        )

    def _sum(self, event: Tried) -> str:
        energy, cheese = at(self.best, event.source), at(self.puzzle.rows, event.cell)
        if event.arrival is None:
            return say("mouse.not_reached")
        if event.arrival <= 0 and not (event.arrival == 0 and self.algorithm == "eat-at-zero"):
            return f"{energy} − {self.puzzle.k} = {event.arrival} ×"
        eats = f"{'−' if cheese < 0 else '+'} {abs(cheese)}"
        return f"{energy} − {self.puzzle.k} {eats} = {event.arrival + cheese}"

    def _sums(self, cell: Cell, events: Sequence[Tried | Settled], energies: bool = False) -> Panel:
        tried = {event.source: event for event in events if isinstance(event, Tried)}
        winner = leader(events)
        rows: list[Line] = []
        for (down, right), arrows in MOVES.items():
            source = cell[0] - down, cell[1] - right
            if not on_map(self.puzzle.rows, source):
                rest = line(say("mouse.off_field"), Tone.MUTED)
            elif source in tried:
                text = f"{show(source)} {self._sum(tried[source])}"
                rest = line(f"{text} ★", Role.ROUTE) if source == winner else line(text)
            elif energies:
                rest = line(f"{show(source)} {at(self.best, source) or say('mouse.not_reached')}")
            else:
                rest = line(f"{show(source)} ...", Tone.MUTED)
            rows.append((Span(f"{arrows:4}", Tone.ACCENT), *rest))
        return Panel(
            say("mouse.sources", cell=cell, cheese=at(self.puzzle.rows, cell)), tuple(rows)
        )

    def _river(self) -> Panel:
        river = self.best[-1]
        items = tuple(
            line(f"[{energy}]", Role.CURRENT)
            if energy == self.answer.value
            else line(str(energy or "–"), Tone.PLAIN if energy else Tone.MUTED)
            for energy in river[:LISTED]
        )
        return Panel(say("mouse.the_river"), items, flow=True, more=len(river) - len(items))

    def _narrate(self, step: int, event: Tried | Settled, stride: Stride) -> str:
        if isinstance(event, Settled):
            row = event.cell[0]
            if stride == Stride.PHASE and step == self._ends[row]:
                energies = self.best[row]
                key = "mouse.row_done" if any(energies) else "mouse.row_lost"
                return say(
                    key,
                    row=row,
                    reached=len(energies) - energies.count(0),
                    cells=len(energies),
                    most=max(energies),
                )
            return self._explain(event.cell)
        details = {
            "cell": event.cell,
            "source": event.source,
            "arrival": event.arrival,
            "sum": self._sum(event),
        }
        if event.arrival is None:
            return say("mouse.dead_source", **details)
        if event.arrival <= 0:
            return say(
                "mouse.eats_anyway" if event.leads else "mouse.starves",
                energy=at(self.best, event.source),
                k=self.puzzle.k,
                **details,
            )
        return say("mouse.leads" if event.leads else "mouse.trails", **details)

    def _explain(self, cell: Cell) -> str:
        *tried, settled = self._events(cell)
        assert isinstance(settled, Settled)
        details = {"cell": cell, "energy": settled.energy, "cheese": at(self.puzzle.rows, cell)}
        winner = next(
            (e for e in tried if isinstance(e, Tried) and e.source == settled.source), None
        )
        if not settled.energy and (winner or cell == (0, 0)):
            return say("mouse.poisoned", **details)
        if winner:
            return say("mouse.settled", source=winner.source, sum=self._sum(winner), **details)
        if cell == (0, 0):
            return say("mouse.starts", **details)
        led = any(isinstance(event, Tried) and event.arrival is not None for event in tried)
        return say("mouse.all_starve" if led else "mouse.nothing_leads", **details)

    def _ending(self) -> str:
        river, answer = self.best[-1], self.answer
        if not answer.route:
            return say("mouse.lost")
        details = {
            "cell": answer.route[-1],
            "energy": answer.value,
            "cells": len(river),
            "missed": river.count(0),
        }
        if answer.value == 0:
            return say("mouse.spoiled", **details)
        return say("mouse.least_of_some" if 0 in river else "mouse.least_of_all", **details)

    def inspect(self, step: int, cell: Cell) -> Inspection:
        if not on_map(self.puzzle.rows, cell):
            return Inspection(say("mouse.why_off_field", cell=cell))
        before, settled = self.span(cell)
        if step < settled:
            events = self._events(cell)[: step - before] if step > before else []
            text = say("mouse.why_not_yet", cell=cell, cheese=at(self.puzzle.rows, cell))
            return Inspection(text, (self._sums(cell, events),))
        energy = at(self.best, cell)
        route = route_to(self.puzzle, self.best, cell) if energy else ()
        return Inspection(
            self._explain(cell),
            (self._sums(cell, self._events(cell)),),
            route,
            energy or None,
            settled,
        )

    def question(self, step: int) -> Question | None:
        cell = self.subject(max(step, 1) + 1)
        if cell and self.span(cell)[0] < step:
            cell = self.subject(self.span(cell)[1] + 1)
        if not cell or not on_map(self.best, cell):
            return None
        ask, reveal = self.span(cell)
        spots = {
            source: Role.FRONTIER for source in self.puzzle.sources(cell) if at(self.best, source)
        }
        picture = self._picture(ask)._replace(spots=spots | {cell: Role.CURRENT}, focus=cell)
        prompt = say("mouse.ask", cell=cell, cheese=at(self.puzzle.rows, cell), k=self.puzzle.k)
        scene = self.scene(ask)
        code = tuple(entry._replace(current=False) for entry in scene.code)
        scene = scene._replace(
            picture=picture,
            narration=prompt,
            panels=(self._sums(cell, [], energies=True),),
            code=code,
        )
        return Question(
            ask,
            reveal,
            scene,
            self._explain(cell),
            "number",
            lambda guess: guess == at(self.best, cell),
        )


def leader(events: Sequence[Tried | Settled]) -> Cell | None:
    return next((e.source for e in reversed(events) if isinstance(e, Tried) and e.leads), None)


def with_action(picture: Picture, events: Sequence[Tried | Settled]) -> Picture:
    event = events[-1]
    spots = {event.cell: Role.CURRENT}
    if isinstance(event, Tried) and not event.leads:
        picture = picture.with_badges([event.source], Role.REFUSED)
    if winner := leader(events):
        spots[winner] = Role.ROUTE
    return picture._replace(spots=spots, focus=event.cell)


def code_tag(event: Tried | Settled) -> str:
    if isinstance(event, Settled):
        return "start" if event.cell == (0, 0) else "eat"
    return "dead" if event.arrival is None else "starves" if event.arrival <= 0 else "keep"


SUBJECT = Subject(MouseRun, ("table",), {"whole-river": "dry-bank", "eat-at-zero": "arrive-with-0"})
