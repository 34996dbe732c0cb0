"""The picture and panels of a search. A problem adds its story and its ending."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property

from solvers.fast.log import NONE
from solvers.puzzles import Cell
from solvers.search import Event, Improved, Queued, Refused, Retreated
from tui.model.run import Inspection, Question
from tui.model.scene import (
    Figure,
    Key,
    Label,
    Panel,
    Picture,
    Pin,
    Role,
    Scene,
    Tone,
    line,
    listing,
)
from tui.model.timeline import Stride
from tui.scenes.search import answers
from tui.scenes.search.frames import LISTED
from tui.scenes.search.narration import code_tag, narrate
from tui.scenes.search.recording import Recording
from tui.words import say, show


class SearchRun(Recording):
    symbols = ("S", "G")
    faulty_line: str | None = None

    @abstractmethod
    def story(self) -> str: ...

    @abstractmethod
    def ending(self) -> str: ...

    @property
    def code_key(self) -> str:
        return f"search.code_{self.search}"

    def narration(self, step: int, event: Event, stride: Stride) -> str:
        return narrate(self, step, event, stride)

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        tag: str | None = None
        panels: tuple[Panel, ...]
        if self.is_over(step):
            picture, narration, panels = self._last_picture, self.ending(), self.ending_panels()
            tag = "end" if self.log.winner == NONE else "goal"
        elif step == 0:
            picture, narration = self._picture(0), self.story()
            panels = (self._store_panel(0),)
        else:
            event = self.event(step)
            picture = self._with_action(self._picture(step), step, event)
            narration, tag = self.narration(step, event, stride), code_tag(self, event)
            panels = (self._store_panel(step),)
        code = listing(self.code_key, tag, self.faulty_line)
        return Scene(picture, narration, panels, code, self._legend(step), self.figures(step))

    def figures(self, step: int) -> tuple[Figure, ...]:
        cost = (
            show(float(self._route_cost)) if self.is_over(step) and self.log.winner != NONE else "–"
        )
        return (
            Figure(say("search.expanded"), str(self.log.expansions_by(step))),
            Figure(say("search.largest"), str(self.largest_frontier(step))),
            Figure(say("search.cost"), cost),
        )

    def inspect(self, step: int, cell: Cell) -> Inspection:
        return answers.inspect(self, step, cell)

    def question(self, step: int) -> Question | None:
        return answers.question(self, step)

    @cached_property
    def _route_cost(self) -> float:
        return self.log.cost[self.log.winner]

    @cached_property
    def pins(self) -> Mapping[Cell, Pin]:
        start, goal = self.symbols
        pins = {self.maze.start: Pin(start, Role.START)} if self.maze.start else {}
        return pins | dict.fromkeys(self.maze.goals, Pin(goal, Role.GOAL))

    def _picture(self, step: int) -> Picture:
        board, log, costs = self.log.board, self.log, self.maze.costs

        def label(cell: Cell) -> Label:
            price = f"+{show(self.maze.cost(cell))}" if costs and self.maze.is_open(cell) else ""
            entry = log.entry_at(cell, step)
            if entry == NONE:
                return Label(detail=price)
            if self.search in ("astar", "greedy"):
                price = f"h{show(log.estimate[entry])}"
            parent = log.parent[entry]
            return Label(show(log.cost[entry]), price, None if parent == NONE else log.cell(parent))

        return Picture(
            board.rows, board.columns, self.frames.roles(step), board.width, board.index((0, 0)),
            margin=board.margin - 1, label=label, pins=self.pins, focus=self.maze.start,
            label_lines=2 if costs or self.search in ("astar", "greedy") else 1,
        )  # fmt: skip

    def _with_action(self, picture: Picture, step: int, event: Event) -> Picture:
        entry, _ = self.log.focus(step)
        if isinstance(event, Retreated):
            entry = self.log.parent[entry]
        if entry == NONE:
            return picture
        cell = self.log.cell(entry)
        picture = picture._replace(spots={cell: Role.CURRENT}, focus=cell)
        match event:
            case Refused(neighbour=seen):
                picture = picture.with_badges([seen], Role.REFUSED)
            case Queued(cell=seen) | Improved(cell=seen):
                pass
            case _:
                return picture
        return picture._replace(pointer=(seen[0] - cell[0], seen[1] - cell[1]))

    @cached_property
    def _last_picture(self) -> Picture:
        route = self.answer.route
        picture = self._picture(self.length).with_route(route)
        return picture._replace(focus=route[-1]) if route else picture

    def _store_panel(self, step: int) -> Panel:
        entries, count = self.waiting(step, LISTED), self.log.waiting_at(step)
        items = answers.entry_lines(self, entries, True) or (line(say("search.empty"), Tone.MUTED),)
        title = say(f"search.store_{self.search}", count=count)
        return Panel(
            title, items, flow=self.search not in ("astar", "greedy"), more=count - len(entries)
        )

    def _legend(self, step: int) -> tuple[Key, ...]:
        start, goal = self.symbols
        keys = [Key(Role.START, say(f"{self.problem}.start"), start)]
        if goal:
            keys.append(Key(Role.GOAL, say(f"{self.problem}.goal"), goal))
        if self.is_over(step):
            keys.append(Key(Role.ROUTE, say("run.route")))
        else:
            keys.append(Key(Role.CURRENT, say("run.current")))
        keys += [
            Key(Role.FRONTIER, say(f"search.in_{self.store}")),
            Key(Role.DONE, say("search.done")),
        ]
        keys.append(Key(Role.WALL, say("run.wall")))
        if self.maze.costs:
            keys.append(Key(Role.OPEN_3, say("search.dear")))
        return tuple(keys)
