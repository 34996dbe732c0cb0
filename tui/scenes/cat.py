"""Find the cat: the five searches, and three classic mistakes."""

from itertools import product

from solvers import cat
from solvers.fast.board import Board
from solvers.fast.entry_log import EntryLog
from solvers.fast.queue_log import QueueLog
from solvers.fast.recorders import Recorder, recorder
from solvers.formats.cat import remarks
from solvers.mistakes.cat import BUDGET, backtracking, off_by_one
from solvers.puzzles import Answer, Cat, on_map
from solvers.search import SEARCHES, Event, Expanded, Refused, Retreated
from tui.model.documents import tell
from tui.model.run import Run, Subject
from tui.model.scene import Key, Role, Scene
from tui.model.timeline import END, Stride, finish
from tui.scenes.search.run import SearchRun
from tui.words import say


class CatRun(SearchRun):
    problem = "cat"
    symbols = ("D", "M")
    puzzle: Cat

    def setting(self) -> str:
        return f"HP {self.puzzle.hp}"

    def story(self) -> str:
        return say("cat.opening", hp=self.puzzle.hp)

    def conclude(self) -> Answer:
        return cat.judge(self.puzzle, self.log.route(self.log.winner))

    def gist(self) -> str:
        seconds = len(self.answer.route) - 1
        return say(
            f"cat.gist_{self.answer.outcome}", seconds=seconds, late=seconds - self.puzzle.hp
        )

    def ending(self) -> str:
        if missing := next(remarks(self.puzzle), None):
            return tell(missing)
        seconds, hp = len(self.answer.route) - 1, self.puzzle.hp
        text = say(
            f"cat.{self.answer.outcome}",
            seconds=seconds,
            hp=hp,
            left=hp - seconds,
            late=seconds - hp,
        )
        if self.search in ("dfs", "greedy") and self.answer.route:
            shortest = len(self.right_answer.route) - 1
            if shortest < seconds:
                return say("cat.not_shortest", text=text, shortest=shortest)
        return text


class FirstRoute(CatRun):
    faulty_line = "goal"


class OffByOne(CatRun):
    faulty_line = "outside"
    code_key = "cat.code_off-by-one"

    def scene(self, step: int, stride: Stride = Stride.FINE) -> Scene:
        """The cells reached outside the map are flagged, unless they are too small to see."""
        scene, rows, columns = (
            super().scene(step, stride),
            self.log.board.rows,
            self.log.board.columns,
        )
        if rows + columns > 40:
            return scene
        ring = (
            c
            for c in product(range(-1, rows + 1), range(-1, columns + 1))
            if not on_map(self.puzzle.rows, c)
        )
        picture = scene.picture.with_badges(
            (c for c in ring if scene.picture.role(c)), Role.STRAYED
        )
        return scene._replace(
            picture=picture, legend=(*scene.legend, Key(Role.STRAYED, say("cat.off_map")))
        )


class Backtracking(CatRun):
    faulty_line = "back"
    code_key = "cat.code_backtracking"

    @property
    def gave_up(self) -> bool:
        return self.length > BUDGET

    def estimate(self) -> int:
        return BUDGET + 1

    def turns_in(self, rounds: int) -> int:
        return super().turns_in(rounds * rounds)  # rounds grow, as the work does

    def story(self) -> str:
        return say("cat.opening_backtracking", budget=BUDGET)

    def narration(self, step: int, event: Event, stride: Stride) -> str:
        match event:
            case Expanded(cell, cost) if cell in self.maze.goals:
                costs = [self.log.cost[e] for e in self.entries_of(cell) if self.log.came[e] < step]
                return say("cat.another_route", number=len(costs), seconds=cost, best=min(costs))
            case Retreated(cell) if stride == Stride.FINE:
                return say("cat.unmarked", cell=cell)
            case Refused(neighbour=neighbour, reason="seen") if stride == Stride.FINE:
                return say("cat.on_route", cell=neighbour)
            case _:
                return super().narration(step, event, stride)

    def gist(self) -> str:
        return say("cat.gist_gave_up") if self.gave_up else super().gist()

    def ending(self) -> str:
        if not self.gave_up:
            return super().ending()
        key = "cat.gave_up" if self.answer.route else "cat.gave_up_empty"
        return say(key, budget=BUDGET, best=len(self.answer.route) - 1)

    def verdict(self) -> str:
        steps = finish(start(self.puzzle, "bfs").reach(END))
        key = "cat.over_budget" if self.gave_up else "cat.within_budget"
        return say(key, steps=self.length, budget=BUDGET, bfs=steps)

    def caveat(self) -> str:
        return say("cat.stopped" if self.gave_up else "cat.too_small", budget=BUDGET)


def start(puzzle: Cat, algorithm: str) -> Run:
    maze = puzzle.as_maze()
    kind, search = MISTAKES.get(algorithm, (CatRun, algorithm))
    if maze.start and kind is OffByOne:
        queue = QueueLog(Board(maze, margin=2))
        return kind(
            puzzle, algorithm, Recorder(queue, queue.follow(off_by_one(maze, maze.start))), search
        )
    if maze.start and kind is Backtracking:
        stack = EntryLog(Board(maze))
        return kind(
            puzzle, algorithm, Recorder(stack, stack.follow(backtracking(maze, maze.start))), search
        )
    return kind(puzzle, algorithm, recorder(Board(maze), search), search)


MISTAKES: dict[str, tuple[type[CatRun], str]] = {
    "off-by-one": (OffByOne, "bfs"),
    "first-route": (FirstRoute, "dfs"),
    "backtracking": (Backtracking, "dfs"),
}
SUBJECT = Subject(
    start,
    algorithms=tuple(SEARCHES),
    mistakes={"off-by-one": "walled-off", "first-route": "next-door", "backtracking": "open-room"},
)
