"""Edit mode: "what if?" on the map and its numbers. Each problem's screen adds its own tools."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, cast

from textual.message import Message

from solvers.puzzles import Cell, on_map
from tui.dialogs.asking import ask
from tui.modes.mode import Mode
from tui.paint.frame import Frame
from tui.paint.scene import Role, Tone, line
from tui.playback.positions import RoughPosition
from tui.problems.editor import Editor, GoalEditor, P, Refusal, WallEditor, read_size
from tui.widgets.keys import Bindings, bind
from tui.words import Phrase, keys, runs, screens
from tui.words import edits as words
from tui.words.keys import KeyWords
from tui.workspace.changes import Changes

# After each problem's own keys, so that those come first in the footer.
EDIT_KEYS: Bindings = [
    bind("x", "resize", keys.EDIT_RESIZE),
    bind("u", "undo", keys.EDIT_UNDO),
    bind("escape,e", "leave", keys.EDIT_LEAVE),
    bind("e", "begin", keys.EDIT_BEGIN),
    bind("u,ctrl+z", "undo_at_any_time", KeyWords(keys.EDIT_UNDO.help)),
    bind("U,ctrl+y", "redo", keys.EDIT_REDO),
]
WALL_KEYS: Bindings = [
    bind("space,enter,w", "toggle_wall", keys.EDIT_WALL),
    bind("s", "move_start", keys.EDIT_START),
]
GOAL_KEY = bind("g", "move_goal", keys.EDIT_GOAL)


class EditMode(Mode, Generic[P]):
    class Begun(Message):
        pass

    editor: Editor[P]
    _changes: Changes | None = None
    _position: RoughPosition | None = None  # kept over a series of edits, so that it does not drift

    @property
    def puzzle(self) -> P:
        return cast(P, self.case.puzzle)  # a problem's screen is given only its own puzzles

    @property
    def cell(self) -> Cell | None:
        """Under the cursor, if that is on the map."""
        return self.cursor.cell if on_map(self.puzzle.rows, self.cursor.cell) else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "begin":
                return not self.has_cursor
            case "undo_at_any_time" | "redo":
                return True
        return self.has_cursor

    def action_begin(self) -> None:
        self.player.halt()
        self.cursor.give(self)
        self.post_message(self.Begun())

    def action_leave(self) -> None:
        self.player.halt()
        self.cursor.put_away()

    def action_resize(self) -> None:
        rows, columns = self.editor.size(self.puzzle)
        self.ask(
            self.editor.size_question(),
            lambda text: self.editor.resize(self.puzzle, read_size(text)),
            f"{rows}x{columns}",
        )

    def action_undo(self) -> None:
        self._travel(self.case.undo, words.NOTHING_TO_UNDO)

    def action_undo_at_any_time(self) -> None:
        self.action_undo()

    def action_redo(self) -> None:
        self._travel(self.case.redo, words.NOTHING_TO_REDO)

    def clicked(self, side: int, cell: Cell, dragged: bool) -> bool:
        if self.has_cursor and side == 0 and on_map(self.puzzle.rows, cell):
            self.cursor.give(self, cell)
            self.stroke(cell, dragged)
        return self.has_cursor

    def stroke(self, cell: Cell, dragged: bool) -> None:
        """What the mouse does to a cell, beyond moving the cursor there."""

    def attempt(self, edit: Callable[[], P]) -> None:
        try:
            self.change(edit())
        except Refusal as refusal:
            self.player.say(str(refusal), Tone.BAD)

    def ask(self, heading: str, edit: Callable[[str], P], text: str, selected: bool = True) -> None:
        from tui.dialogs.prompt import Prompt

        ask(self, Prompt(heading, edit, text, selected=selected), self.change)

    def change(self, puzzle: P, same_stroke: bool = False) -> None:
        if puzzle != self.puzzle:
            position = self._rough_position()
            self.case.change(puzzle, same_stroke)
            self._run_again(position)

    def _travel(self, move: Callable[[], bool], failure: Phrase) -> None:
        position = self._rough_position()
        if move():
            self._run_again(position)
        else:
            self.player.say(failure())

    def _rough_position(self) -> RoughPosition:
        return self._position or RoughPosition.of(self.case.timeline, self.player.step)

    def _run_again(self, position: RoughPosition) -> None:
        def found(step: int) -> None:
            self.player.go(step)
            self._position = position

        self._position = position
        is_long = position.phase > 0 and not self.case.problem.is_small(self.puzzle)
        self.player.run(position.find(self.case.timeline), found, is_long)

    def reset(self) -> None:
        self._position = self._changes = None

    def moved(self) -> None:
        self._position = None

    def decorate(self, frame: Frame) -> Frame:
        case, step = self.case, self.player.step
        if case.puzzle is not case.unedited:
            if self._changes is None or self._changes.puzzle is not case.puzzle:
                self._changes = Changes(case)
            frame = frame.with_scene(0, self._changes.shown_on(frame.scenes[0], step))
        if not self.has_cursor:
            return frame.in_mode(runs.EDITED()) if case.edited else frame
        frame = frame.with_picture(0, frame.scenes[0].picture._replace(countable=True))
        if step == 0:
            frame = frame.saying(line(self.editor.instructions()))
        return frame.in_mode(screens.EDITING())


class WallEditMode(EditMode[P]):
    """A click builds or removes a wall, and a drag goes on doing so, or moves a pin."""

    editor: WallEditor[P]
    _tool: Callable[[Cell], P] | None = None  # of the stroke under way
    _before_stroke: P | None = None

    def action_toggle_wall(self) -> None:
        if cell := self.cell:
            build = not self.editor.is_wall(self.puzzle, cell)
            self.attempt(lambda: self.editor.wall(self.puzzle, cell, build))

    def action_move_start(self) -> None:
        if cell := self.cell:
            self.attempt(lambda: self.editor.start(self.puzzle, cell))

    def stroke(self, cell: Cell, dragged: bool) -> None:
        if not dragged:
            self._tool, self._before_stroke = self.tool_for(cell), self.puzzle
        if self._tool:
            with suppress(Refusal):
                self.change(self._tool(cell), same_stroke=self.puzzle is not self._before_stroke)

    def tool_for(self, first: Cell) -> Callable[[Cell], P]:
        """For a stroke that begins at `first`."""
        before = self.puzzle
        if self.pin_at(first) == Role.START:
            return lambda cell: self.editor.drag_start(before, first, cell)
        build = not self.editor.is_wall(before, first)
        return lambda cell: self.editor.wall(self.puzzle, cell, build)

    def pin_at(self, cell: Cell) -> Role | None:
        pin = self.case.run.outline.pins.get(cell)
        return pin.role if pin else None


class GoalEditMode(WallEditMode[P]):
    editor: GoalEditor[P]

    def action_move_goal(self) -> None:
        if cell := self.cell:
            self.attempt(lambda: self.editor.goal(self.puzzle, cell))

    def tool_for(self, first: Cell) -> Callable[[Cell], P]:
        before = self.puzzle
        if self.pin_at(first) == Role.GOAL:
            return lambda cell: before if cell == first else self.editor.goal(before, cell)
        return super().tool_for(first)
