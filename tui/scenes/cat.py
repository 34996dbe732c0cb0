"""Find the cat: the five searches, and three classic mistakes."""

from solvers import cat
from solvers.fast.board import Board
from solvers.fast.log import Log
from solvers.fast.recorders import follow, record
from solvers.formats.cat import remarks
from solvers.mistakes.cat import BUDGET, backtracking, off_by_one
from solvers.puzzles import Answer, Cat
from solvers.search import SEARCHES, Event, Expanded, Refused, Retreated
from tui.model.documents import tell
from tui.model.run import Run, Subject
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
    log = Log(Board(maze, margin=2 if algorithm == "off-by-one" else 1))
    if algorithm == "off-by-one":
        recorder = (
            follow(log, off_by_one(maze, maze.start), False) if maze.start else record(log, "bfs")
        )
        return OffByOne(puzzle, algorithm, log, recorder, "bfs")
    if algorithm == "backtracking":
        recorder = (
            follow(log, backtracking(maze, maze.start), True) if maze.start else record(log, "dfs")
        )
        return Backtracking(puzzle, algorithm, log, recorder, "dfs")
    if algorithm == "first-route":
        return FirstRoute(puzzle, algorithm, log, record(log, "dfs"), "dfs")
    return CatRun(puzzle, algorithm, log, record(log, algorithm), algorithm)


SUBJECT = Subject(
    start,
    algorithms=tuple(SEARCHES),
    mistakes={"off-by-one": "walled-off", "first-route": "next-door", "backtracking": "open-room"},
)
