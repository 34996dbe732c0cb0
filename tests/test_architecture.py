"""Data goes one way: each layer imports only from those before it."""

import ast
import sys

import pytest

from solvers import mouse
from tests.samples import ROOT
from tui.editors import editor_for
from tui.model.positions import describe, locate
from tui.model.timeline import END, Stride, finish
from tui.model.traced_run import TracedRun

CORE = {"solvers", "tui.words", "tui.model"}
ALLOWED = {
    "solvers": {"solvers"},
    "tui/words": {"solvers", "tui.words"},
    "tui/model": CORE | {"maps", "platformdirs", "tomli_w"},
    "tui/editors": CORE | {"tui.editors"},
    "tui/scenes": CORE | {"tui.scenes", "rich"},
    "tui/paint": CORE | {"tui.paint", "rich"},
    "tui/export": CORE | {"tui.paint", "tui.export", "rich", "PIL"},
    "tui/widgets": CORE | {"tui.paint", "tui.widgets", "rich", "textual", "tui.app"},
}
UNIX_ONLY = {"fcntl", "termios", "pty", "resource", "pwd", "grp", "tty", "curses"}


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_layer_imports_only_what_it_may(folder):
    allowed = (
        ALLOWED[folder]
        | sys.stdlib_module_names
        | ({"tui.THEMES"} if folder != "solvers" else set())
    )
    assert [
        name for name in imports(folder) if not any(f"{name}.".startswith(f"{a}.") for a in allowed)
    ] == []


def test_solvers_do_no_input_or_output():
    assert not {name.split(".")[0] for name in imports("solvers")} & {"os", "sys", "io", "pathlib"}


def test_nothing_needs_unix():
    assert not {name.split(".")[0] for name in imports("tui")} & UNIX_ONLY


def test_a_new_problem_needs_only_a_trace_a_scene_and_an_answer():
    class Plain(TracedRun):
        scene = conclude = None

        def trace(self):
            return mouse.trace(self.puzzle)

        def ends_phase(self, event):
            return isinstance(event, mouse.Settled) and event.cell[0] == event.cell[1]

    run = Plain(editor_for("mouse").new((35, 1), None), "table")
    assert finish(run.forward(1, Stride.PHASE)) == 5 and not run.complete
    assert finish(run.reach(END)) == len(list(run.trace()))
    assert describe(run, 4) == "cell 1,1 is tried" and list(run.hits((1, 1), 4, 99)) == [5]
    assert all(
        finish(locate(run, describe(run, step))) == step for step in range(0, run.length, 97)
    )
