"""Dig through walls: a search whose moves cost 0 or 1, with a deque for its frontier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from solvers import dig
from solvers.dig import Dig, DigSpace
from solvers.entries import NONE, Entries
from solvers.puzzles import Answer, Cell, Maze, Route, Space, State, cells_with
from solvers.search import Event, Queued
from tui.paint.listing import Listing, statement
from tui.paint.scene import End, Headline, Key, Number, Role, Scene, Shape, Waiting
from tui.playback.timeline import Stride
from tui.problems.editor import WallEditor
from tui.problems.presenter import Inspection
from tui.problems.search.algorithm import Finds, Search
from tui.problems.search.answer_key import Exercise
from tui.problems.search.code import EACH_NEIGHBOUR, GOAL_TEST, IF_BLOCKED
from tui.problems.search.frontier import NEIGHBOURS_NEXT, Column, Frontier
from tui.problems.search.narration import look
from tui.problems.search.presenter import GOAL_MARKER, START_MARKER, SearchPresenter
from tui.problems.search.problem import SearchProblem
from tui.problems.search.snapshots import Keyframe, Snapshots
from tui.problems.search.timeline import SearchTimeline
from tui.problems.searches import bfs, dijkstra
from tui.problems.searches.best_first import HeapExercise, HeapNarrator
from tui.problems.worksheet import Square
from tui.words import Phrase, sentences
from tui.words.worksheet import STOP_AT_GOAL

WALLS = Phrase("walls", "墙数")
WAITING_WALL = Phrase("waiting wall", "等待的墙")
BROKEN = Phrase("broken", "打破的墙")
AIM = Phrase(
    "Break the fewest walls from S to G: a wall costs 1, and floor 0.",
    "求从 S 到 G 最少要打破几堵墙：进墙的代价是 1，进空地是 0。",
)
NEW_FLOOR = Phrase(
    "{look}: new floor, which is free. {joins}", "{look}：新的空地，不花代价。{joins}"
)
NEW_WALL = Phrase("{look}: a new wall, which costs 1. {joins}", "{look}：新的墙，代价是 1。{joins}")
LEVEL = Phrase(
    "Wave {wave} is done: {count:cell|cells}, {wave:wall|walls} from the start. Only walls are left waiting, and they all cost {next}.",
    "第 {wave} 层扩展完了：共 {count:,} 格，离起点都是 {wave} 堵墙。还在等待的都是墙，代价都是 {next}。",
)
IS_WALL = Phrase("A wall: entering it costs 1.", "这是墙：进入的代价是 1。")
FOUND = Phrase(
    "Found: a route of {moves:move|moves} that breaks {walls:wall|walls}, after expanding {expanded:cell|cells}.",
    "找到了：路线共 {moves:,} 步，打破 {walls:,} 堵墙，扩展了 {expanded:,} 格。",
)
NONE_FEWER = Phrase("No route breaks fewer.", "没有破墙更少的路线。")
GIST = Phrase("{walls:wall|walls}", "{walls:,} 堵墙")
WALLS_BROKEN, WALL_BROKEN = Phrase("walls broken", "堵墙"), Phrase("wall broken", "堵墙")
RULES = Phrase(
    "Go from S to G. A move may not be diagonal or leave the map. Every cell is open: entering a shaded cell, a wall, costs 1, and entering floor costs 0. The output is the cost of the route found.",
    "从 S 走到 G。不能斜走，也不能走出地图。每一格都能走：进入有底色的格子（墙）代价是 1，进入空地代价是 0。输出所找到路线的代价。",
)

IF_OUTSIDE = statement("    if off the map: skip", "outside")


# What the three searches share


class WallMarks(Snapshots):
    """A wall has a colour of its own while it waits, and is a plain wall again afterwards."""

    def _ground(self, space: Space) -> bytes:
        return super()._ground(space).replace(bytes([Role.OPEN_3]), bytes([Role.WALL]))

    def _shade_width(self) -> float:
        return 1 / 4  # so that one wall more makes a step that can be seen

    def _marks(self, base: Keyframe, step: int) -> bytes:
        entries, marks = self._entries, bytearray(super()._marks(base, step))
        for entry in entries.departed[
            entries.departures_by(base.step) : entries.departures_by(step)
        ]:
            if self.ground[entries.index[entry]] == Role.WALL:
                marks[entries.index[entry]] = Role.WALL
        for entry in self._newly_waiting(base, step):
            marks[entries.index[entry]] = self.waiting_role(entry)
        return bytes(marks)

    def roles_at_the_end(self, step: int) -> bytes:
        """So that only the broken walls stand out."""
        return self.roles(step).replace(bytes([Role.SECOND_FRONTIER]), bytes([Role.WALL]))

    def waiting_role(self, entry: int) -> Role:
        is_wall = self.ground[self._entries.index[entry]] == Role.WALL
        return Role.SECOND_FRONTIER if is_wall else Role.FRONTIER

    def legend(self, is_over: bool) -> list[Key]:
        waiting, done = super().legend(is_over)
        walls = [] if is_over else [Key(Role.SECOND_FRONTIER, WAITING_WALL())]
        return [waiting, *walls, done]


class CostWaves(SearchTimeline):
    """A phase is all the cells of one cost."""

    units = bfs.WAVES
    snapshots_type = WallMarks
    _turns_seen = 0

    def _find_phases(self) -> None:
        entries = self.entries
        for turn in range(self._turns_seen, len(entries.expanded)):
            if entries.cost[entries.expanded[turn]] > len(self._phase_ends):
                self._phase_ends.append(entries.expanded_at[turn] - 1)
        self._turns_seen = len(entries.expanded)


class CostNarrator(HeapNarrator):
    on_floor, on_wall = NEW_FLOOR, NEW_WALL

    def _found(self, cell: State, step: int) -> Phrase:
        return self.on_wall if self._maze.cost(cell) else self.on_floor

    def _sum_up_phase(self, step: int) -> str:
        entries, wave = self._entries, self._timeline.phase_at(step)
        before = entries.expansions_by(self._timeline.step_before(wave))
        return LEVEL(wave=wave, next=wave + 1, count=entries.expansions_by(step) - before)


class WallExercise(Exercise):
    def rows_needed(self, open_states: int) -> int:
        """The walls may have turns too."""
        return self._states


class WallHeapExercise(WallExercise, HeapExercise):
    pass


# 0-1 breadth-first search

FREE, WALL = Phrase("free", "空地"), Phrase("wall", "墙")
TO_THE_FRONT = Phrase(
    "{look}: floor. The move is free, so it goes to the front of the deque. {joins}",
    "{look}：空地。这一步不花代价，所以放到队首。{joins}",
)
TO_THE_BACK = Phrase(
    "{look}: a wall. Breaking it costs 1, so it goes to the back of the deque. {joins}",
    "{look}：墙。打破它的代价是 1，所以放到队尾。{joins}",
)
DEQUE_ORDER = Phrase("newest floor, else oldest", "先取最新的空地，再取最早的")
FLOOR_IS_NEXT = Phrase(
    "It is {cell}: of the floor that waits, it was the last to go to the front. It is {far}.",
    "是 {cell}：等待的空地中，它最后一个放到队首。它{far}。",
)
WALL_IS_NEXT = Phrase(
    "It is {cell}: no free move is waiting, and it has waited longest. It is {far}.",
    "是 {cell}：没有不花代价的一步在等待，而它等得最久。它{far}。",
)
DEQUE_RULES = (
    Phrase(
        "A deque begins with the start. Each turn, take the cell at its front.",
        "双端队列一开始只有起点。每一轮取出队首的格子。",
    ),
    STOP_AT_GOAL,
    Phrase(
        "Each neighbour that has never been in the deque joins it at once: floor at the front, and a wall at the back.",
        "从未入队的邻格依次入队：空地放到队首，墙放到队尾。",
    ),
)


@dataclass(frozen=True, kw_only=True)
class Deque(Frontier):
    """What came by a free move leaves first, the newest first; then the rest, as from a queue."""

    def order(self, space: Space) -> Callable[[float, State, int], tuple[float, ...]]:
        maze, starts = space.as_maze(), set(space.starts)
        return lambda g, state, entry: (entry if maze.cost(state) or state in starts else -entry,)

    def rank(self, entries: Entries, space: Space) -> Callable[[int], Any]:
        order = self.order(space)
        return lambda entry: order(entries.cost[entry], entries.cell(entry), entry)

    def columns(self, space: Space) -> tuple[Column, ...]:
        return (Column(WALLS, lambda numbers: numbers.g),)

    def rule(self, space: Space) -> str:
        return DEQUE_ORDER()


class DequeNarrator(CostNarrator):
    on_floor, on_wall = TO_THE_FRONT, TO_THE_BACK

    def tag(self, event: Event) -> str:
        if isinstance(event, Queued) and event.parent:
            return "push-back" if self._maze.cost(event.cell) else "push-front"
        return super().tag(event)

    def waiting(self, step: int) -> Waiting:
        tag = self.tag(self._timeline.recording.event(step)) if step else ""
        ends = End(FREE(), tag == "push-front"), End(WALL(), tag == "push-back")
        return super().waiting(step)._replace(ends=ends)

    def reason(self, entry: int) -> str:
        is_free = self._timeline.snapshots.waiting_role(entry) == Role.FRONTIER
        came_by_a_move = self._entries.parent[entry] != NONE
        return self.about(entry, FLOOR_IS_NEXT if is_free and came_by_a_move else WALL_IS_NEXT)


DEQUE = Search(
    name="deque",
    title=Phrase("0-1 breadth-first", "0-1 广度优先"),
    about=Phrase("a deque: free moves go to the front", "双端队列：不花代价的放到队首"),
    how=Phrase(
        "A deque has two ways in: a free move goes to the front, and a wall to the back.",
        "双端队列有两个入口：不花代价的放到队首，墙放到队尾。",
    ),
    trace=dig.zero_one_bfs,
    takes=("order",),
    finds=Finds.CHEAPEST,
    rules=DEQUE_RULES,
    code=Listing.of(
        statement("deque = [start]", "start"),
        statement("while deque:", "end"),
        statement("  cell = deque.pop_front()", "take"),
        GOAL_TEST,
        EACH_NEIGHBOUR,
        IF_OUTSIDE,
        statement("    if no cheaper: skip", "seen"),
        statement("    g[next] = g + cost"),
        statement("    if floor: push_front", "push-front"),
        statement("    if wall: push_back", "push-back"),
    ),
    needs_budget=False,
    frontier=Deque(
        is_ordered=True,
        shape=Shape.DEQUE,
        title=Phrase("Deque", "双端队列"),
        legend=Phrase("waiting floor", "等待的空地"),
        state=Phrase("It waits in the deque.", "它正在双端队列中等待。"),
        starts=Phrase(
            "The start, {cell}, joins the deque with no wall broken.",
            "起点 {cell} 加入双端队列，还没有打破任何墙。",
        ),
        joins=Phrase("It is {far}.", "它{far}。"),
        turn=Phrase("{cell} leaves the front of the deque, {far}.", "{cell} 从队首出队，它{far}。"),
        looks_next=NEIGHBOURS_NEXT,
        brings=Phrase("{turn} It adds {cells} to the deque.", "{turn}它把 {cells} 加入双端队列。"),
        ask=Phrase("Which cell leaves the deque next?", "下一个出队的是哪一格？"),
    ),
    timeline=CostWaves,
    narrator=DequeNarrator,
    exercise=WallExercise,
)

DIJKSTRA = replace(
    dijkstra.SEARCH,
    takes=("order", "ties"),
    code=dijkstra.SEARCH.code.replacing({IF_BLOCKED: IF_OUTSIDE}),
    timeline=CostWaves,
    narrator=CostNarrator,
    exercise=WallHeapExercise,
)

# The classic mistake

WRONGLY_SKIPPED = Phrase(
    "{look}: it is marked at {old:wall|walls}, and this way breaks only {cost}. It is wrongly skipped!",
    "{look}：它已按 {old} 堵墙做了标记，而走这边只要 {cost} 堵。它被错误地跳过了！",
)
FEWEST_MOVES = Phrase(
    "A plain queue finds the fewest moves, which need not break the fewest walls.",
    "普通队列找到的是步数最少的路线，它破墙未必最少。",
)
NOT_CHECKED = Phrase(
    "This map is too large to check here. Compare it with the deque.",
    "地图太大，这里不作核对。请与双端队列对比。",
)


class MoveWaves(bfs.WaveTimeline):
    snapshots_type = WallMarks


class QueueNarrator(bfs.WaveNarrator):
    def _found(self, cell: State, step: int) -> Phrase:
        return NEW_WALL if self._maze.cost(cell) else NEW_FLOOR

    def _seen(self, step: int, cell: State, neighbour: State) -> str:
        here, old = (self._entries.cost[self._entries.at(each, step)] for each in (cell, neighbour))
        offer = here + self._maze.cost(neighbour)
        if offer < old:
            return WRONGLY_SKIPPED(look=look(cell, neighbour), old=old, cost=offer)
        return super()._seen(step, cell, neighbour)


PLAIN_QUEUE = replace(
    bfs.SEARCH,
    name="plain-queue",
    title=Phrase("plain queue", "普通队列"),
    about=Phrase("one way in, and it marks on the push", "只有一个入口，入队就做标记"),
    how=Phrase(
        "This search puts every new cell at the back of a plain queue, and marks it for good.",
        "这个搜索把每个新格子都放到普通队列的队尾，一入队就不再改它。",
    ),
    exposed_by="detour",
    trace=dig.plain_queue,
    takes=("order",),
    finds=Finds.UNKNOWN,
    code=Listing.of(
        bfs.NEW_QUEUE,
        bfs.WHILE_QUEUE,
        bfs.POP_FRONT,
        GOAL_TEST,
        EACH_NEIGHBOUR,
        IF_OUTSIDE,
        statement("    if seen: skip", "seen", faulty=True),
        statement("    g[next] = g + cost", "add"),
        bfs.PUSH_BACK._replace(faulty=True),
    ),
    timeline=MoveWaves,
    narrator=QueueNarrator,
    exercise=WallExercise,
)


class DigPresenter(SearchPresenter):
    start, goal = START_MARKER, GOAL_MARKER
    far = Phrase("{cost:wall|walls} from the start", "离起点 {cost} 堵墙")
    cost_name = Phrase("walls broken", "破墙数")
    has_judge = False

    def __init__(self, puzzle: Dig, search: Search, timeline: SearchTimeline) -> None:
        super().__init__(search, timeline, lambda: dig.solve(puzzle))
        self.puzzle = puzzle

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        scene = super().scene(step, stride)
        kinds = Number.COST, Number.DEPTH, Number.ORDER
        numbers = {kind: scene.picture.numberings[kind] for kind in kinds}
        picture = scene.picture._replace(numberings=numbers, second=Number.NONE, enters_walls=True)
        if self.timeline.is_over(step):
            picture = picture.with_badges(self._broken_walls, Role.REFUSED)
        return scene._replace(picture=picture)

    @cached_property
    def _broken_walls(self) -> list[Cell]:
        return self.puzzle.walls_on(self.timeline.route)

    def legend(self, step: int) -> tuple[Key, ...]:
        keys = [key for key in super().legend(step) if key.role != Role.OPEN_3]
        if self.timeline.is_over(step) and self.answer.value:
            keys.append(Key(Role.REFUSED, BROKEN()))
        return tuple(keys)

    def opening(self) -> str:
        return sentences(AIM(), self.narrator.say(self.search.how))

    def inspect(self, step: int, cell: Cell) -> Inspection:
        found = super().inspect(step, cell)
        is_wall = self.maze.is_open(cell) and self.maze.cost(cell)
        return found._replace(text=sentences(IS_WALL(), found.text)) if is_wall else found

    def conclude(self) -> Answer:
        return dig.judge(self.puzzle, self.timeline.route)

    def gist(self) -> str:
        return GIST(walls=self.answer.value)

    def headline(self) -> Headline:
        unit = WALL_BROKEN if self.answer.value == 1 else WALLS_BROKEN
        return Headline(self.answer.output, unit())

    def ending(self) -> str:
        moves, expanded = len(self.answer.route) - 1, len(self.entries.expanded)
        found = FOUND(moves=moves, walls=self.answer.value, expanded=expanded)
        return sentences(found, FEWEST_MOVES() if self.search.is_mistake else NONE_FEWER())

    def why_too_large(self) -> str:
        return "" if PROBLEM.is_small(self.puzzle) else NOT_CHECKED()


class DigEditor(WallEditor[Dig]):
    instructions = Phrase(
        "What if? Move with the arrows. Space builds or removes a wall, s moves the start, and g moves the goal.",
        "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动起点，g 移动目标。",
    )
    start_symbol, goal_symbol = "S", "G"
    wall_share = 0.6  # so that some must be broken

    def puzzle_of(self, rows: tuple[str, ...]) -> Dig:
        return Dig(rows)


class DigProblem(SearchProblem[Dig]):
    name = "dig"
    title = Phrase("Dig through walls", "破墙而过")
    story = Phrase(
        "How few walls must be broken to reach the goal?",
        "最少要打破几堵墙才能到达目标？",
    )
    format = dig.FORMAT
    editor = DigEditor()
    algorithms = (DEQUE, DIJKSTRA, PLAIN_QUEUE)
    takes_any_search = False

    def space_of(self, puzzle: Dig) -> DigSpace:
        return DigSpace(puzzle)

    def judge(self, puzzle: Dig, route: Route) -> Answer:
        return dig.judge(puzzle, route)

    def solve_as_usual(self, puzzle: Dig) -> Answer:
        return dig.solve(puzzle)

    def presenter(self, puzzle: Dig, algorithm: Search, timeline: SearchTimeline) -> DigPresenter:
        return DigPresenter(puzzle, algorithm, timeline)

    def rules(self, puzzle: Dig, maze: Maze) -> Sequence[str]:
        return (RULES(),)

    def squares(self, puzzle: Dig, margin: int) -> dict[Cell, Square]:
        walls = dict.fromkeys(cells_with(puzzle.rows, "#"), Square(is_wall=True))
        return super().squares(puzzle, margin) | walls


PROBLEM = DigProblem()
