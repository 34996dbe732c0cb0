"""The cat's screen."""

from typing import ClassVar

from solvers.puzzles import Cat
from tui.modes.edit import EDIT_KEYS, GOAL_KEY, WALL_KEYS, GoalEditMode
from tui.problems.cat import words
from tui.problems.cat.editor import CatEditor
from tui.screens.problem import ProblemScreen
from tui.widgets.keys import Bindings, bind


class CatEditMode(GoalEditMode[Cat]):
    BINDINGS: ClassVar[Bindings] = [
        *WALL_KEYS,
        GOAL_KEY,
        bind("plus", "change_hp(1)", words.MORE_HP),
        bind("minus", "change_hp(-1)", words.LESS_HP),
        bind("equals_sign", "type_hp", words.TYPE_HP),
        *EDIT_KEYS,
    ]
    editor: CatEditor = CatEditor()

    def action_change_hp(self, by: int) -> None:
        self.attempt(lambda: self._with_hp(str(self.puzzle.hp + by)))

    def action_type_hp(self) -> None:
        self.ask(words.ASK_NUMBER(), self._with_hp, str(self.puzzle.hp))

    def _with_hp(self, text: str) -> Cat:
        return self.editor.hp(self.puzzle, text)


class CatScreen(ProblemScreen):
    EDIT_MODE = CatEditMode
