"""The mouse's screen."""

from functools import partial
from typing import ClassVar

from solvers.puzzles import Mouse
from tui.modes.edit import EDIT_KEYS, EditMode
from tui.problems.mouse import words
from tui.problems.mouse.editor import MouseEditor
from tui.screens.problem import ProblemScreen
from tui.widgets.keys import Bindings, bind, bind_digits
from tui.words.keys import KeyWords


class MouseEditMode(EditMode[Mouse]):
    BINDINGS: ClassVar[Bindings] = [
        bind("v,enter", "type_cheese", words.TYPE_CHEESE),
        *bind_digits("type_cheese", KeyWords(words.TYPE_CHEESE.help)),
        bind("plus", "change_k(1)", words.MORE_K),
        bind("minus", "change_k(-1)", words.LESS_K),
        bind("equals_sign", "type_k", words.TYPE_K),
        *EDIT_KEYS,
    ]
    editor: MouseEditor = MouseEditor()

    def action_type_cheese(self, typed: str = "") -> None:
        if cell := self.cell:
            edit = partial(self.editor.cheese, self.puzzle, cell)
            self.ask(words.ASK_VALUE(cell=cell), edit, typed, selected=False)

    def action_change_k(self, by: int) -> None:
        self.attempt(lambda: self._with_k(str(self.puzzle.k + by)))

    def action_type_k(self) -> None:
        self.ask(words.ASK_NUMBER(), self._with_k, str(self.puzzle.k))

    def _with_k(self, text: str) -> Mouse:
        return self.editor.move_cost(self.puzzle, text)


class MouseScreen(ProblemScreen):
    EDIT_MODE = MouseEditMode
