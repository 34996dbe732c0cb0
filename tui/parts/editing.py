"""Edit mode: "what if?" on the map and its numbers, and the way back."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from solvers.puzzles import Cell, on_map
from tui.editors import Editor, Refusal, editor_for, read_size
from tui.editors.changes import Changes
from tui.model.frame import Frame
from tui.model.positions import Whereabouts
from tui.model.scene import Role, Tone, line
from tui.parts.cursor import CursorMode
from tui.words import say

CONTEXTS = {
    "wall": "walls", "value": "values", "start": "starts", "goal": "goals", "number": "numbers",
    "directions": "report", "diagonal": "diagonals", "resize": "edit",
}  # fmt: skip


class Editing(CursorMode):
    _changes: Changes | None = None
    _whereabouts: Whereabouts | None = (
        None  # kept over a series of edits, so the place does not drift
    )
    _stroke: tuple[str, tuple[object, ...], Any] | None = (
        None  # a drag's tool, its arguments, the map before
    )

    @cached_property
    def editor(self) -> Editor:
        return editor_for(self.place.problem) or Editor()

    def contexts(self) -> list[str]:
        tools = [CONTEXTS[tool] for tool in self.editor.tools] if self.has_cursor else []
        return tools + ["what_if"] * (self.place.bookmark is not None)

    def begin(self) -> None:
        if not self.editor.tools:
            self.screen.flash(say("edit.not_editable"))
            return
        self.screen.halt()
        self.cursor.give(self)
        for grid in self.screen.grids:
            grid.camera.show_single_cells()

    def leave(self) -> None:
        self.screen.halt()
        self.drop_cursor()

    def come_back(self) -> None:
        edited = self.place.edited
        self.cursor.holder = None
        self.place.come_back()
        self.screen.seek(self.place.timeline.reach(self.place.step))
        if edited:
            self.screen.flash(say("edit.shelved"))

    def wall(self) -> None:
        if on_map(self.place.puzzle.rows, cell := self.cursor.cell):
            self._at_cursor("wall", not self.editor.is_wall(self.place.puzzle, cell))

    def start(self) -> None:
        self._at_cursor("start")

    def goal(self) -> None:
        self._at_cursor("goal")

    def value(self, typed: str = "") -> None:
        if on_map(self.place.puzzle.rows, cell := self.cursor.cell):
            self._ask(
                say(f"{self.place.problem}.ask_value", cell=cell),
                lambda text: ("value", cell, text),
                typed,
                fresh=False,
            )

    def digit(self) -> None:
        self.value(self.screen.pressed)

    def more(self) -> None:
        self._use("number", str(self._number() + 1))

    def less(self) -> None:
        self._use("number", str(self._number() - 1))

    def number(self) -> None:
        self._ask(
            say(f"{self.place.problem}.ask_number"),
            lambda text: ("number", text),
            str(self._number()),
        )

    def _number(self) -> int:
        return int(self.editor.apply("number_of", self.place.puzzle))

    def directions(self) -> None:
        text = " ".join(way[0] for way in self.place.puzzle.directions)
        self._ask(say("edit.ask_directions"), lambda text: ("directions", text), text, fresh=False)

    def diagonal(self) -> None:
        self._use("diagonal")

    def resize(self) -> None:
        size = "{}x{}".format(*self.editor.size(self.place.puzzle))
        self._ask(say(self.editor.size_question), lambda text: ("resize", read_size(text)), size)

    def undo(self) -> None:
        self._rerun(self.place.undo, "edit.nothing_to_undo")

    def redo(self) -> None:
        self._rerun(self.place.redo, "edit.nothing_to_redo")

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        """A click builds or removes a wall, and a drag goes on doing so, or moves a pin."""
        if not self.has_cursor:
            return False
        puzzle = self.place.puzzle
        if side or not on_map(puzzle.rows, cell):
            return True
        self.cursor.give(self, cell)
        if not dragged:
            pin, self._stroke = self.place.run.outline.pins.get(cell), None
            if pin:
                self._stroke = "start" if pin.role == Role.START else "goal", (), puzzle
                return True
            if "wall" in self.editor.tools:
                self._stroke = "wall", (not self.editor.is_wall(puzzle, cell),), puzzle
        if self._stroke:
            tool, arguments, before = self._stroke
            try:
                changed = self.editor.apply(
                    tool, puzzle if tool == "wall" else before, cell, *arguments
                )
            except Refusal:
                return True
            self._change(changed, same_stroke=puzzle is not before)
        return True

    def _at_cursor(self, tool: str, *arguments: object) -> None:
        if on_map(self.place.puzzle.rows, self.cursor.cell):
            self._use(tool, self.cursor.cell, *arguments)

    def _use(self, tool: str, *arguments: object) -> None:
        try:
            self._change(self.editor.apply(tool, self.place.puzzle, *arguments))
        except Refusal as refusal:
            self.screen.flash(str(refusal), Tone.BAD)

    def _ask(
        self, title: str, use: Callable[[str], tuple[Any, ...]], text: str, fresh: bool = True
    ) -> None:
        def read(text: str) -> Any:
            tool, *arguments = use(text)
            return self.editor.apply(tool, self.place.puzzle, *arguments)

        self.app.dialogs.ask(title, self._change, read, text, fresh)

    def _change(self, puzzle: Any, same_stroke: bool = False) -> None:
        def change() -> bool:
            self.place.change(puzzle, same_stroke)
            return True

        if puzzle != self.place.puzzle:
            self._rerun(change)

    def _rerun(self, change: Callable[[], bool], failure: str = "") -> None:
        whereabouts = self._whereabouts or Whereabouts.of(self.place.timeline, self.screen.step)
        if not change():
            self.screen.flash(say(failure))
            return

        def arrive(step: int) -> None:
            self.screen.go(step)
            self._whereabouts = whereabouts

        self._whereabouts = whereabouts
        self.screen.seek(whereabouts.find(self.place.timeline), arrive)

    def moved(self) -> None:
        self._whereabouts = None

    def dress(self, frame: Frame) -> Frame:
        place, step = self.place, self.screen.step
        if place.puzzle is not place.unedited:
            if self._changes is None or self._changes.puzzle is not place.puzzle:
                self._changes = Changes(place, self.editor)
            frame = frame.with_scene(0, self._changes.shown_on(frame.scenes[0], step))
        if not self.has_cursor:
            return frame.in_mode(say("screen.edited")) if place.edited else frame
        if step == 0:
            frame = frame._replace(message=line(say(f"{place.problem}.editing")))
        return frame.in_mode(say("screen.editing"))
