"""The features of a problem screen, a part each. `tui.keys` says which key calls which method."""

from tui.parts.breakpoints import Breakpoints
from tui.parts.comparing import Comparing
from tui.parts.cursor import Cursor
from tui.parts.editing import Editing
from tui.parts.exporting import Exporting
from tui.parts.filing import Filing
from tui.parts.inspecting import Inspecting
from tui.parts.marking import Marking
from tui.parts.part import Part
from tui.parts.playing import Playing
from tui.parts.predicting import Predicting
from tui.parts.presenting import Presenting
from tui.parts.stepping import Stepping
from tui.parts.viewing import Viewing

# Each dresses the frame over those before it, and is offered a click before them.
PARTS: tuple[type[Part], ...] = (
    Stepping, Playing, Viewing, Filing, Marking, Exporting, Comparing,
    Inspecting, Predicting, Presenting, Editing, Breakpoints, Cursor,
)  # fmt: skip
