"""Runs the program as Python would, with the hooks in it."""

import ast
import atexit
import builtins
import io
import os
import sys
import threading
from types import ModuleType, TracebackType
from typing import Any

from tui.programs.watching.inside.hooks import SPARE_FRAMES, Hooks
from tui.programs.watching.inside.journal import PRINTED, RAISED, SOURCE, Journal
from tui.programs.watching.inside.rewrite import HOOKS, rewritten


def main() -> None:
    path, budget, room, *arguments = sys.argv[1:]
    journal = Journal(os.getcwd())
    hooks = Hooks(journal, int(budget), int(room))
    setattr(builtins, HOOKS, hooks)
    sys.argv = [path, *arguments]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    watch_output(hooks)
    keep_spare_frames(hooks)
    atexit.register(hooks.flush)

    def thread_raised(details: threading.ExceptHookArgs) -> None:
        note_error(journal, details.exc_value, path)

    threading.excepthook = thread_raised
    try:
        run(path)
    except BaseException as error:
        note_error(journal, error, path)
    hooks.flush()


def run(path: str) -> None:
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    compile(text, path, "exec", dont_inherit=True)  # for errors in the program's own terms
    code = compile(rewritten(ast.parse(text, path)), path, "exec", dont_inherit=True)
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    exec(code, vars(module))


def note_error(journal: Journal, error: BaseException | None, path: str) -> None:
    if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return
    line, text = last_line(error.__traceback__, path), str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        line, text = error.lineno, error.msg
    name = type(error).__name__
    journal.write_ending((RAISED, line, f"{name}: {text}" if text else name))


def last_line(trace: TracebackType | None, path: str) -> int | None:
    line = None
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def watch_output(hooks: Hooks) -> None:
    """Nothing waits in a buffer, so a program that is stopped has lost none of its output."""

    class Output(io.FileIO):
        def write(self, data: Any) -> int:
            hooks.note((PRINTED, bytes(data)))
            return super().write(data)

    raw = Output(1, "w", closefd=False)
    sys.stdout = io.TextIOWrapper(raw, "utf-8", sys.stdout.errors, write_through=True)
    vars(sys.stdout).update(mode="w")  # as `open` would have


def keep_spare_frames(hooks: Hooks) -> None:
    """The program sees its own limit on recursion, and the hooks hold it to that."""
    set_real_limit = sys.setrecursionlimit

    def set_limit(limit: int, /) -> None:
        set_real_limit(min(limit + SPARE_FRAMES, 2**31 - 1))
        hooks.recursion_limit = limit

    set_limit(hooks.recursion_limit)
    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: hooks.recursion_limit)
