"""Keys and doors: a search over states, with a small map for each set of keys."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from random import Random

from solvers import keys
from solvers.entries import NONE
from solvers.keys import DOORS, KEYS, MAX_STATES, Keys, KeySpace
from solvers.limits import MAX_TRACED_CELLS
from solvers.puzzles import Answer, Cell, Maze, Route, State, area_of, cell_of, cells_with
from solvers.search import Event, Queued, Refused
from tui.paint.listing import statement
from tui.paint.scene import Headline, Key, Role, Scene
from tui.playback.timeline import Stride
from tui.problems.editor import Refusal, Size, Tool, WallEditor, put
from tui.problems.presenter import Inspection
from tui.problems.search import code
from tui.problems.search.algorithm import Finds, Search
from tui.problems.search.narration import look
from tui.problems.search.pictures import Scenery
from tui.problems.search.presenter import GOAL_MARKER, START_MARKER, SearchPresenter
from tui.problems.search.problem import SearchProblem
from tui.problems.search.recording import TracedSearch
from tui.problems.search.snapshots import Keyframe, Snapshots
from tui.problems.search.timeline import SearchTimeline
from tui.problems.search.words import GIST_NO_PATH
from tui.problems.searches import all_searches, bfs
from tui.problems.worksheet import Square
from tui.words import Phrase, sentences
from tui.words.formats import FAULTS
from tui.words.keys import KeyWords
from tui.words.worksheet import STOP_AT_GOAL

STEADY_LAYERS = 4  # so many are all shown from the start, and stay in their places
IF_STATE_SEEN = statement("    if state seen: skip", "seen")

NO_KEYS = Phrase("no keys", "没有钥匙")
KEY = Phrase("key", "钥匙")
DOOR = Phrase("locked door", "锁着的门")
TO_THE_GOAL = Phrase(
    "Find the fewest moves from S to G. Key a opens door A, and so on.",
    "求从 S 到 G 的最少步数。钥匙 a 开门 A，依此类推。",
)
TO_ALL_KEYS = Phrase(
    "Find the fewest moves from S to hold every key. Key a opens door A, and so on.",
    "求从 S 出发拿齐所有钥匙的最少步数。钥匙 a 开门 A，依此类推。",
)
STATES = Phrase(
    "A state is (row, column, keys held), so each set of keys has a map of its own.",
    "状态是 (行,列,手里的钥匙)，所以每种钥匙组合各有一张地图。",
)
LOCKED = Phrase(
    "{look}: door {door} is locked without key {key}, so it is skipped.",
    "{look}：没有钥匙 {key}，门 {door} 锁着，跳过。",
)
PICKS_UP = Phrase(
    "At {cell} it picks up key {key}, and moves to the map “{title}”.",
    "在 {cell} 捡起钥匙 {key}，转到地图“{title}”。",
)
OPENS = Phrase("Key {key} opens door {door}.", "钥匙 {key} 打开了门 {door}。")
NEW_STATE = Phrase(
    "{look}: a new state, for {cell} was seen only with other keys. It is {far}.",
    "{look}：{cell} 只在钥匙不同时见过，所以是新状态。它{far}。",
)
HAS_KEY = Phrase("Key {key} lies here.", "钥匙 {key} 在这里。")
HAS_DOOR = Phrase("Door {door} is a wall without key {key}.", "没有钥匙 {key}，门 {door} 就是墙。")
FOUND = Phrase(
    "Found: a route of {moves:move|moves}, after expanding {expanded:state|states}.",
    "找到了：路线共 {moves:,} 步，扩展了 {expanded:,} 个状态。",
)
COMES_BACK = Phrase(
    "It passes {cell} again with more keys: the same cell, in another state.",
    "它带着更多钥匙再次经过 {cell}：同一格，不同的状态。",
)
SHORTER = Phrase("But the shortest route takes only {moves}.", "可是最短的路线只要 {moves} 步。")
NO_PATH = Phrase(
    "No path. The search expanded all it could reach, {expanded:state|states}, and met no goal.",
    "无路可走。能到的 {expanded:,} 个状态都扩展过了，没有遇到目标。",
)
GIST_FOUND = Phrase("{moves:move|moves}", "{moves:,} 步")
MOVES = Phrase("moves", "步")
RULES = Phrase(
    "Start at S. A move costs 1, and may not be diagonal, enter a dark cell or leave the map. Entering a cell with a small letter picks up that key for good. A grey cell with a capital is a door, which is open to one who holds its key. A state is (row, column, keys held), with – for none.",
    "从 S 出发。每步的代价是 1，不能斜走，不能走进深色格子，也不能走出地图。走进写有小写字母的格子就捡起那把钥匙，此后一直带着。写有大写字母的灰色格子是门，有它的钥匙才能走。状态写作 (行,列,手里的钥匙)，没有钥匙写 –。",
)
GOAL_AT_G = Phrase("A goal is any state at G.", "位于 G 的任何状态都是目标。")
GOAL_WITH_ALL = Phrase("A goal is a state that holds every key.", "拿齐所有钥匙的状态是目标。")
OUTPUT = Phrase(
    "The output is the moves of the route found, or “no path”.",
    "输出所找到路线的步数，没有路线则输出“no path”。",
)


def title_of(held: str) -> str:
    return " ".join(held) or NO_KEYS()


def signs_of(puzzle: Keys) -> dict[Cell, str]:
    return {cell: letter for letter in KEYS + DOORS for cell in cells_with(puzzle.rows, letter)}


def is_small(puzzle: Keys) -> bool:
    return puzzle.state_count <= MAX_TRACED_CELLS


@cache  # algorithms are told apart by identity
def over_states(search: Search) -> Search:
    """With pseudo-code that does not call a state a cell."""
    if search.code.path:
        return search
    listing = search.code.replacing({code.IF_SEEN: IF_STATE_SEEN})
    return replace(search, code=listing.reworded({"cell": "here"}))


class KeysPresenter(SearchPresenter):
    start = START_MARKER
    far = Phrase("{cost:move|moves} from the start", "离起点 {cost} 步")
    cost_name = Phrase("moves", "步数")
    has_judge = False

    def __init__(
        self,
        puzzle: Keys,
        search: Search,
        timeline: SearchTimeline,
        find_right_answer: Callable[[], Answer],
    ) -> None:
        super().__init__(search, timeline, find_right_answer)
        self.puzzle, self.signs = puzzle, signs_of(puzzle)
        self.goal = GOAL_MARKER if self.maze.goals else None

    def scenery(self) -> Scenery:
        layers = self.entries.board.layers
        steady = layers if len(layers) <= STEADY_LAYERS else ()
        return super().scenery()._replace(signs=self.signs, title_of=title_of, layers=steady)

    def legend(self, step: int) -> tuple[Key, ...]:
        letters = sorted(set(self.signs.values()))
        own = [Key(Role.OPEN, KEY(), letter) for letter in letters if letter in KEYS][:1]
        own += [Key(Role.WALL, DOOR(), letter) for letter in letters if letter in DOORS][:1]
        return (*super().legend(step), *own)

    def opening(self) -> str:
        return sentences(self._aim(), STATES())

    def _aim(self) -> str:
        return TO_THE_GOAL() if self.maze.goals else TO_ALL_KEYS()

    def narration(self, step: int, event: Event, stride: Stride) -> str:
        text = super().narration(step, event, stride)
        if self.narrator.sums_up(step, stride):
            return text
        match event:
            case Refused(state, neighbour, "wall") if door := self.signs.get(cell_of(neighbour)):
                return LOCKED(look=look(state, neighbour), door=door, key=door.lower())
            case Queued(state, parent) if parent:
                return self._arrival(step, state, parent, text)
        return text

    def _arrival(self, step: int, state: State, parent: State, text: str) -> str:
        """`text` is what the search itself would say."""
        cell, held = cell_of(state), state[2]
        sign = self.signs.get(cell, "")
        if len(held) > len(parent[2]):
            return sentences(text, PICKS_UP(cell=cell, key=sign, title=title_of(held)))
        if self.timeline.entry_shown(state, step - 1) == NONE and self._seen_as(cell, step - 1):
            entry = self.entries.at(state, step)
            return self.narrator.about(entry, NEW_STATE, look=look(parent, state), cell=cell)
        return sentences(text, OPENS(door=sign, key=sign.lower())) if sign.isupper() else text

    def _seen_as(self, cell: Cell, step: int) -> State | None:
        """Its newest state."""
        states = self.entries.board.states_at(cell)
        entry = max(self.timeline.entry_shown(state, step) for state in states)
        return None if entry == NONE else self.entries.cell(entry)

    def inspect(self, step: int, cell: Cell) -> Inspection:
        found, sign = super().inspect(step, cell), self.signs.get(cell)
        if sign is None:
            return found
        remark = HAS_KEY(key=sign) if sign in KEYS else HAS_DOOR(door=sign, key=sign.lower())
        return found._replace(text=sentences(remark, found.text))

    def conclude(self) -> Answer:
        return keys.judge(self.puzzle, self.timeline.route)

    def gist(self) -> str:
        return GIST_FOUND(moves=self.answer.value) if self.answer.route else GIST_NO_PATH()

    def headline(self) -> Headline:
        return Headline(self.answer.output, MOVES()) if self.answer.route else super().headline()

    def ending(self) -> str:
        route, expanded = self.answer.route, len(self.entries.expanded)
        if not route:
            return self.narrator.no_path() or NO_PATH(expanded=expanded)
        found = FOUND(moves=len(route) - 1, expanded=expanded)
        is_sure = self.finds in (Finds.CHEAPEST, Finds.FEWEST_MOVES)
        if not is_sure and is_small(self.puzzle) and len(self.right_answer.route) < len(route):
            return sentences(found, SHORTER(moves=self.right_answer.value))
        again = self._passed_again
        return sentences(found, COMES_BACK(cell=again) if again else "")

    @cached_property
    def _passed_again(self) -> Cell | None:
        passed: set[Cell] = set()
        for cell in self.answer.route:
            if cell in passed:
                return cell
            passed.add(cell)
        return None


# The classic mistake

CROSS = "×"
MARKS_CELLS = Phrase(
    "This search marks a cell as seen, whatever keys it holds. Watch each mark appear on every map.",
    "这个搜索不管手里有什么钥匙，只给格子做标记。请看每个标记同时出现在所有地图上。",
)
MARKED = Phrase("marked with other keys", "钥匙不同时标记过")
LOST = Phrase("lost", "漏掉的")
WRONGLY_SKIPPED = Phrase(
    "{look}: this state is new, but its cell was marked as {earlier}. It is wrongly skipped!",
    "{look}：这个状态是新的，但它的格子在 {earlier} 时已被标记。它被错误地跳过了！",
)
GIVES_UP = Phrase(
    "The queue is empty, and it reports no path. It never went on to {state}, for that cell was marked with other keys.",
    "队列空了，它报告无路可走。它没有走到 {state}，因为那一格在钥匙不同时已被标记。",
)
NOT_CHECKED = Phrase(
    "This map is too large to check here. Compare it with breadth-first.",
    "地图太大，这里不作核对。请与广度优先对比。",
)
MARK_THE_CELL = Phrase(
    "The mistake: an open neighbour joins the back only if its row and column have never been in the queue, with any keys.",
    "错误在于：能走的邻格，只有它的行列从未入过队（不论带什么钥匙）才加入队尾。",
)


class LossRecorder(TracedSearch):
    """It notes each state that is refused as seen, though it has never been."""

    @cached_property
    def lost(self) -> dict[State, int]:
        """With the step at which that first happens."""
        return {}

    def write(self, step: int, event: Event) -> None:
        super().write(step, event)
        match event:
            case Refused(reason="seen") if not self.entries.of(event.neighbour):
                self.lost.setdefault(event.neighbour, step)


class CellMarks(Snapshots):
    """A mark is on the cell, and so it shows in every layer."""

    def _marks(self, base: Keyframe, step: int) -> bytes:
        entries, marks = self._entries, bytearray(super()._marks(base, step))
        plane, marking = (
            entries.board.plane,
            bytes.maketrans(bytes([Role.OPEN]), bytes([Role.SECOND_DONE])),
        )
        for entry in range(entries.arrivals_by(base.step), entries.arrivals_by(step)):
            states = slice(entries.index[entry] % plane, None, plane)
            marks[states] = marks[states].translate(marking)
        return bytes(marks)


class CellMarksTimeline(bfs.WaveTimeline):
    recording: LossRecorder
    snapshots_type = CellMarks


class CellMarksPresenter(KeysPresenter):
    timeline: CellMarksTimeline

    def opening(self) -> str:
        return sentences(self._aim(), MARKS_CELLS())

    def legend(self, step: int) -> tuple[Key, ...]:
        own = Key(Role.SECOND_DONE, MARKED()), Key(Role.FLAGGED, LOST(), CROSS)
        return (*own, *super().legend(step))

    def narration(self, step: int, event: Event, stride: Stride) -> str:
        if isinstance(event, Refused) and event.neighbour in self.timeline.recording.lost:
            earlier = self._seen_as(cell_of(event.neighbour), step)
            text = WRONGLY_SKIPPED(look=look(event.cell, event.neighbour), earlier=earlier)
            if not self.narrator.sums_up(step, stride):
                return text
        return super().narration(step, event, stride)

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        """The states that it has lost so far are crossed out."""
        scene = super().scene(step, stride)
        picture, plane = scene.picture, bytearray(scene.picture.plane)
        crosses: defaultdict[str, dict[Cell, str]] = defaultdict(dict)
        for state, lost_at in self.timeline.recording.lost.items():
            if lost_at <= step:
                plane[self.entries.board.index(state)] = Role.FLAGGED
                crosses[state[2]][cell_of(state)] = CROSS
        layers = tuple(
            each._replace(signs=crosses[each.name] | self.signs) for each in picture.layers
        )
        signs = layers[picture.layer].signs
        return scene._replace(
            picture=picture._replace(plane=bytes(plane), layers=layers, signs=signs)
        )

    def ending(self) -> str:
        lost = next(iter(self.timeline.recording.lost), None)
        return GIVES_UP(state=lost) if lost and not self.answer.route else super().ending()

    def why_too_large(self) -> str:
        return "" if is_small(self.puzzle) else NOT_CHECKED()


MARK_CELLS = replace(
    bfs.SEARCH,
    name="mark-cells",
    title=Phrase("marks cells", "只标记格子"),
    about=Phrase("marks a cell as seen, whatever keys it holds", "不管钥匙，只给格子做标记"),
    exposed_by="board",
    trace=keys.mark_cells,
    code=over_states(bfs.SEARCH).code.replacing(
        {IF_STATE_SEEN: statement("    if cell seen: skip", "seen", faulty=True)}
    ),
    rules=(bfs.TAKE_THE_FRONT, STOP_AT_GOAL, MARK_THE_CELL),
    finds=Finds.UNKNOWN,
    recorder=LossRecorder,
    timeline=CellMarksTimeline,
)

# Editing

EDITING = Phrase(
    "What if? Move with the arrows. Space builds or removes a wall, s moves the start, and g moves or removes the goal. Type a for a key or A for its door; v asks for any from a to f.",
    "如果……会怎样？方向键移动。空格建墙或拆墙，s 移动起点，g 移动或去掉目标。输入 a 放钥匙，A 放它的门；按 v 可输入 a 到 f 中的任何一个。",
)
ASK_LETTER = Phrase(
    "A key (a to f) or a door (A to F) for {cell}", "{cell} 的钥匙（a 到 f）或门（A 到 F）"
)
NOT_A_LETTER = Phrase(
    "Expected one letter, from a to f or from A to F.", "应为一个字母：a 到 f，或 A 到 F。"
)
CHOOSE_LETTER = KeyWords(
    Phrase("Ask which key or door to put here", "询问在这里放哪把钥匙或哪扇门"),
    Phrase("key", "钥匙"),
)
TYPE_LETTER = KeyWords(Phrase("Put that key or door here", "在这里放这把钥匙或这扇门"))


class KeysEditor(WallEditor[Keys]):
    instructions = EDITING
    start_symbol, goal_symbol = "S", "G"

    def puzzle_of(self, rows: tuple[str, ...]) -> Keys:
        return Keys(rows)

    def new(self, size: Size, random: Random | None) -> Keys:
        """If it is random, the goal is behind a door whose key lies in another corner."""
        puzzle, (height, width) = super().new(size, random), size
        if not random or height < 2 or width < 4 or 2 * area_of(puzzle) > MAX_STATES:
            return puzzle
        lane, wall = 1 + int(random.random() * (height - 1)), width // 2
        rows = [f".{row[1:wall]}#{row[wall + 1 : -1]}." for row in puzzle.rows]
        rows[lane] = "." * wall + "A" + "." * (width - wall - 1)
        rows[0] = "S" + "." * (wall - 2) + "a" + rows[0][wall:]
        return Keys(put(rows, (height - 1, width - 1), "G"))

    def tools(self) -> list[Tool[Keys]]:
        return [
            *super().tools(),
            Tool("v", CHOOSE_LETTER, self.letter, prompt=ASK_LETTER),
            Tool("", TYPE_LETTER, self.letter, typed="a-d f A-F"),  # e leaves edit mode
        ]

    def letter(self, puzzle: Keys, cell: Cell, text: str) -> Keys:
        """The letter that is there already is taken away."""
        letter = text.strip()
        if letter not in {*KEYS, *DOORS}:
            raise Refusal(NOT_A_LETTER())
        is_there = self.symbol_at(puzzle, cell) == letter
        return checked(self.write(puzzle, cell, self.floor_symbol if is_there else letter))

    def goal(self, puzzle: Keys, cell: Cell) -> Keys:
        if self.symbol_at(puzzle, cell) == self.goal_symbol:
            return Keys(put(puzzle.rows, cell, self.floor_symbol))
        return super().goal(puzzle, cell)

    def resize(self, puzzle: Keys, size: Size) -> Keys:
        return checked(super().resize(puzzle, size))


def checked(puzzle: Keys) -> Keys:
    if puzzle.state_count > MAX_STATES:
        counts = {"cells": area_of(puzzle), "keys": len(puzzle.keys), "states": puzzle.state_count}
        raise Refusal(FAULTS["too_many_states"](limit=MAX_STATES, **counts))
    return puzzle


class KeysProblem(SearchProblem[Keys]):
    name = "keys"
    title = Phrase("Keys and doors", "钥匙与门")
    story = Phrase(
        "A door opens only to its key, so a cell is not a state.",
        "门要用钥匙开，所以格子不等于状态。",
    )
    format = keys.FORMAT
    editor = KeysEditor()
    takes_any_search = False

    @property
    def algorithms(self) -> Sequence[Search]:
        return (
            *(over_states(each) for each in all_searches() if not each.frontier.informed),
            MARK_CELLS,
        )

    def space_of(self, puzzle: Keys) -> KeySpace:
        return KeySpace(puzzle)

    def is_small(self, puzzle: Keys) -> bool:
        return is_small(puzzle)

    def judge(self, puzzle: Keys, route: Route) -> Answer:
        return keys.judge(puzzle, route)

    def solve_as_usual(self, puzzle: Keys) -> Answer:
        return keys.solve(puzzle)

    def presenter(self, puzzle: Keys, algorithm: Search, timeline: SearchTimeline) -> KeysPresenter:
        kind = CellMarksPresenter if algorithm.is_mistake else KeysPresenter
        return kind(puzzle, algorithm, timeline, lambda: self.right_answer(puzzle))

    def rules(self, puzzle: Keys, maze: Maze) -> Sequence[str]:
        return RULES(), sentences(GOAL_AT_G() if maze.goals else GOAL_WITH_ALL(), OUTPUT())

    def squares(self, puzzle: Keys, margin: int) -> dict[Cell, Square]:
        letters = {cell: Square(sign in DOORS, sign) for cell, sign in signs_of(puzzle).items()}
        return super().squares(puzzle, margin) | letters

    def layer_title(self, layer: str) -> str:
        return title_of(layer)


PROBLEM = KeysProblem()
