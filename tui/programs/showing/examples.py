"""The bundled programs, which the home screen offers."""

from tui.files.bundled import BundledFile, path_of
from tui.files.documents import load
from tui.programs.showing.algorithm import WatchedProgram, open_with, read_program
from tui.programs.watching.events import Hints
from tui.workspace.open_file import OpenFile


def open_example(example: BundledFile) -> OpenFile:
    document = load(path_of("cat", "two-rooms"))._replace(path=None)
    return open_with(WatchedProgram.of(read_program(example.path), document, Hints()))
