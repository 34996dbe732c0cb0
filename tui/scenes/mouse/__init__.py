"""Mouse: the table, and two classic mistakes."""

from tui.model.run import Subject
from tui.scenes.mouse.run import MouseRun

SUBJECT = Subject(MouseRun, ("table",), {"whole-river": "dry-bank", "eat-at-zero": "arrive-with-0"})
