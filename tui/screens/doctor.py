"""The doctor's screen."""

from typing import ClassVar

from solvers.puzzles import Doctor
from tui.modes.edit import EDIT_KEYS, WALL_KEYS, WallEditMode
from tui.problems.doctor import words
from tui.problems.doctor.editor import DoctorEditor
from tui.screens.problem import ProblemScreen
from tui.widgets.keys import Bindings, bind


class DoctorEditMode(WallEditMode[Doctor]):
    BINDINGS: ClassVar[Bindings] = [
        *WALL_KEYS,
        bind("d", "type_directions", words.TYPE_DIRECTIONS),
        *EDIT_KEYS,
    ]
    editor: DoctorEditor = DoctorEditor()

    def action_type_directions(self) -> None:
        self.ask(
            words.ASK_DIRECTIONS(),
            lambda text: self.editor.directions(self.puzzle, text),
            " ".join(direction[0] for direction in self.puzzle.directions),
            selected=False,
        )


class DoctorScreen(ProblemScreen):
    EDIT_MODE = DoctorEditMode
