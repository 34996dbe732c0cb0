"""Any maze, searched five ways."""

from solvers import maze
from solvers.ends import with_ends
from solvers.fast.board import Board
from solvers.fast.recorders import recorder
from solvers.puzzles import Answer, Maze
from solvers.search import SEARCHES, TOLERANCE
from tui.model.run import Run, Subject
from tui.scenes.search.run import SearchRun
from tui.words import say

QUICK = 20_000  # cells: up to here, a second search takes no time that anyone would notice


class MazeRun(SearchRun):
    problem = "maze"
    puzzle: Maze

    def setting(self) -> str:
        return say("maze.diagonal") if self.maze.diagonal else ""

    def story(self) -> str:
        if not self.maze.start or not self.maze.goals:
            return say("maze.all_walls")
        goals = self.maze.goals
        goal = (
            say("maze.one_goal", cell=goals[0])
            if len(goals) == 1
            else say("maze.goals", count=len(goals))
        )
        return say(
            "maze.opening", start=self.maze.start, goal=goal, how=say(f"search.how_{self.search}")
        )

    def conclude(self) -> Answer:
        return maze.judge(self.maze, self.log.route(self.log.winner))

    def gist(self) -> str:
        return say(f"maze.gist_{self.answer.outcome}", cost=self.answer.value)

    def ending(self) -> str:
        expanded, cost = len(self.log.expanded), self.answer.value
        if cost is None:
            return say("maze.no_path", expanded=expanded)
        text = say("maze.found", cost=cost, moves=len(self.answer.route) - 1, expanded=expanded)
        if self.search in ("dijkstra", "astar", maze.cheapest_search(self.maze)):
            return say("maze.cheapest", text=text)
        if len(self.log.marks) > QUICK:
            return say("maze.no_promise", text=text)
        best = self.right_answer.value or 0
        return say("maze.dearer" if cost > best + TOLERANCE else "maze.lucky", text=text, best=best)


def start(puzzle: Maze, algorithm: str) -> Run:
    return MazeRun(puzzle, algorithm, recorder(Board(puzzle), algorithm), algorithm)


SUBJECT = Subject(start, tuple(SEARCHES), default=maze.cheapest_search, prepare=with_ends)
