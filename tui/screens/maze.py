"""The maze's screen."""

from functools import partial
from typing import ClassVar

from solvers.puzzles import Maze
from tui.modes.edit import EDIT_KEYS, GOAL_KEY, WALL_KEYS, GoalEditMode
from tui.problems.maze import words
from tui.problems.maze.editor import MazeEditor
from tui.screens.problem import ProblemScreen
from tui.widgets.keys import Bindings, bind, bind_digits
from tui.words import read_as
from tui.words.keys import KeyWords


class MazeEditMode(GoalEditMode[Maze]):
    BINDINGS: ClassVar[Bindings] = [
        *WALL_KEYS,
        GOAL_KEY,
        bind("v", "type_cost", words.TYPE_COST),
        *bind_digits("type_cost", KeyWords(words.TYPE_COST.help)),
        bind("slash", "toggle_diagonals", words.TOGGLE_DIAGONALS),
        *EDIT_KEYS,
    ]
    editor: MazeEditor = MazeEditor()

    def action_type_cost(self, typed: str = "") -> None:
        if cell := self.cell:
            edit = partial(self.editor.cost, self.puzzle, cell)
            self.ask(words.ASK_VALUE(cell=cell), edit, typed, selected=False)

    def action_toggle_diagonals(self) -> None:
        self.change(self.editor.diagonal(self.puzzle))


class MazeScreen(ProblemScreen):
    BINDINGS: ClassVar[Bindings] = [*ProblemScreen.BINDINGS, bind("R", "read_as", read_as.KEY)]
    EDIT_MODE = MazeEditMode

    def action_read_as(self) -> None:
        from tui.screens.actions import reading

        reading.read_another_way(self, self.player, self.workspace)
