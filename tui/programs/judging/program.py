"""The program to be judged: a command, or a lone source file that is run or compiled."""

import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tui.files.paths import absolute
from tui.programs.child import MEGABYTE, Child, Ending, Limits, Result
from tui.words import errors, printable
from tui.words import judging as words

COMPILERS = ("g++", "clang++", "c++")
COMPILING = Limits(seconds=60, memory=2048 * MEGABYTE)


class NotJudged(Exception):
    """The program could not be run at all. `details` is what a compiler said."""

    def __init__(self, name: str, cause: str, details: bytes = b"") -> None:
        super().__init__(f"{printable(name)}: {cause}")
        self.details = details.decode(errors="replace")


class Program(NamedTuple):
    command: Sequence[str]
    folder: Path

    @property
    def is_machine_code(self) -> bool:
        """As far as can be told: it is one file, and no script."""
        path = self.command[0]
        if len(self.command) > 1 or not (os.path.isfile(path) and os.access(path, os.R_OK)):
            return False
        with open(path, "rb") as file:
            return file.read(2) != b"#!"

    def run(self, data: bytes, limits: Limits) -> Result:
        environment = {"PYTHONDONTWRITEBYTECODE": "1", "TMPDIR": str(self.folder)}
        try:
            child = Child(self.command, self.folder, data, limits, environment)
        except OSError as error:
            raise NotJudged(self.command[0], words.NOT_STARTED(reason=error.strerror)) from None
        with child:
            return child.wait()


def is_lone(command: Sequence[str], *endings: str) -> bool:
    return len(command) == 1 and command[0].lower().endswith(endings)


def prepare(command: Sequence[str], folder: Path, tell: Callable[[str], None]) -> Program:
    if not is_lone(command, ".py", ".cpp", ".cc", ".cxx"):
        return Program(command, folder)
    (source,) = command
    if not os.path.isfile(source):
        raise NotJudged(source, errors.MISSING())
    if is_lone(command, ".py"):
        return Program([sys.executable, absolute(source)], folder)
    tell(words.COMPILING(name=source))
    return compiled(source, folder)


def compiled(source: str, folder: Path) -> Program:
    compiler = next(filter(None, map(shutil.which, COMPILERS)), None)
    if compiler is None:
        raise NotJudged(source, words.NO_COMPILER(names=list(COMPILERS)))
    target = str(folder / "program.exe")
    command = [compiler, "-O2", "-std=gnu++17", "-o", target, "-x", "c++", absolute(source)]
    result = Program(command, folder).run(b"", COMPILING)
    if not result.succeeded:
        cause = words.NOT_COMPILED if result.ending is Ending.EXITED else words.COMPILER_STOPPED
        raise NotJudged(source, cause(), result.output + result.errors)
    return Program([target], folder)
