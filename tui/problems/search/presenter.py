"""The scenes of a search. A problem adds its names, its opening and its ending."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from solvers.puzzles import Answer, Cell
from solvers.search import Event
from tui.paint.scene import Figure, Key, Panel, Picture, Pin, Role, Scene, Tone, line
from tui.playback.timeline import Stride
from tui.problems.presenter import Inspection, Presenter, Question
from tui.problems.search import answers, words
from tui.problems.search.narration import Narrator, code_tag
from tui.problems.search.pictures import picture_at, with_action
from tui.problems.search.timeline import SearchTimeline
from tui.words import Phrase, runs, show


class Marker(NamedTuple):
    symbol: str
    meaning: Phrase


class SearchPresenter(Presenter):
    start: Marker
    goal: Marker | None = None
    far: Phrase  # how far a {cost} is

    def __init__(self, timeline: SearchTimeline, find_right_answer: Callable[[], Answer]) -> None:
        super().__init__(timeline.search, find_right_answer)
        self.timeline, self.search, self.entries = timeline, timeline.search, timeline.entries
        self.maze = timeline.entries.board.maze
        self._narrator = Narrator(timeline, self.far)

    @abstractmethod
    def opening(self) -> str: ...

    @abstractmethod
    def ending(self) -> str: ...

    def narration(self, step: int, event: Event, stride: Stride) -> str:
        return self._narrator.narrate(step, event, stride)

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        tag: str | None = None
        if self.timeline.is_over(step):
            picture, narration, panels = self._last_picture, self.ending(), self.ending_panels()
            tag = "goal" if self.timeline.route else "end"
        elif step == 0:
            picture, narration, panels = self._picture(0), self.opening(), (self._frontier(0),)
        else:
            event = self.timeline.recording.event(step)
            picture = with_action(self._picture(step), self.timeline, step, event)
            narration, tag = self.narration(step, event, stride), code_tag(self.maze, event)
            panels = (self._frontier(step),)
        code = self.search.code.at_tag(tag)
        return Scene(picture, narration, panels, code, self._legend(step), self.figures(step))

    def figures(self, step: int) -> tuple[Figure, ...]:
        found = self.timeline.is_over(step) and self.timeline.route
        return (
            Figure(words.EXPANDED(), str(self.entries.expansions_by(step))),
            Figure(words.LARGEST(), str(self.timeline.states.peak(step))),
            Figure(words.COST(), show(self._route_cost) if found else "–"),
        )

    def inspect(self, step: int, cell: Cell) -> Inspection:
        return answers.inspect(self.timeline, self._narrator, step, cell)

    def question(self, step: int) -> Question | None:
        return answers.question(self.timeline, self._narrator, step, self.scene)

    def result(self, cell: Cell) -> float | None:
        own = self.entries.of(cell) if self.entries.board.holds(cell) else ()
        return self.entries.cost[own[-1]] if own else None

    @cached_property
    def _route_cost(self) -> float:
        return self.maze.route_cost(self.timeline.route)

    @cached_property
    def _pins(self) -> Mapping[Cell, Pin]:
        pins = {self.maze.start: Pin(self.start.symbol, Role.START)} if self.maze.start else {}
        if self.goal:
            pins |= dict.fromkeys(self.maze.goals, Pin(self.goal.symbol, Role.GOAL))
        return pins

    def _picture(self, step: int) -> Picture:
        return picture_at(self.timeline, step, self._pins, self._narrator.estimate)

    @cached_property
    def _last_picture(self) -> Picture:
        route = self.timeline.route
        picture = self._picture(self.timeline.length).with_route(route)
        return picture._replace(focus=route[-1]) if route else picture

    def _frontier(self, step: int) -> Panel:
        frontier, count = self.search.frontier, self.entries.waiting_at(step)
        listed = self.timeline.states.first_waiting(step)
        items = [line(self._narrator.about(entry, frontier.entry)) for entry in listed]
        if not items:
            items = [line(words.EMPTY(), Tone.MUTED)]
        elif frontier.is_ordered:
            items[0] = line(items[0][0].text, Role.FRONTIER)
        title = frontier.title(count=count)
        return Panel(title, tuple(items), flow=not self.search.informed, more=count - len(listed))

    def _legend(self, step: int) -> tuple[Key, ...]:
        keys = [Key(Role.START, self.start.meaning(), self.start.symbol)]
        if self.goal:
            keys.append(Key(Role.GOAL, self.goal.meaning(), self.goal.symbol))
        if self.timeline.is_over(step):
            keys.append(Key(Role.ROUTE, runs.ROUTE()))
        else:
            keys.append(Key(Role.CURRENT, runs.CURRENT()))
        keys.append(Key(Role.FRONTIER, self.search.frontier.legend()))
        keys.append(Key(Role.DONE, words.DONE()))
        keys.append(Key(Role.WALL, runs.WALL()))
        if self.maze.costs:
            keys.append(Key(Role.OPEN_3, words.DEAR()))
        return tuple(keys)
