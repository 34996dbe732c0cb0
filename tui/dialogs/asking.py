"""Opening a dialog, and acting on its answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from textual.dom import DOMNode
from textual.message import Message
from textual.screen import ModalScreen

from tui.files.documents import UnknownSymbols
from tui.files.errors import FileError
from tui.words import recovery

T = TypeVar("T")


class Refused(Message):
    """A file has symbols that only the user can explain."""

    def __init__(self, error: UnknownSymbols) -> None:
        super().__init__()
        self.error = error


@contextmanager
def errors_shown(node: DOMNode) -> Iterator[None]:
    """A fault of a file becomes a page, and everything under it stays as it was."""
    try:
        yield
    except UnknownSymbols as error:
        node.app.post_message(Refused(error))
    except FileError as error:
        show_error(node, error)
    except MemoryError:
        show_error(node, out_of_memory())


def out_of_memory() -> FileError:
    return FileError("gridviz", recovery.OUT_OF_MEMORY())


def show_error(node: DOMNode, error: FileError) -> None:
    from tui.dialogs.page import ErrorPage

    node.app.push_screen(ErrorPage(error))


def ask(node: DOMNode, dialog: ModalScreen[T | None], then: Callable[[T], object]) -> None:
    """`then` is not called if the dialog is cancelled."""

    def answered(value: T | None) -> None:
        if value is not None:
            with errors_shown(node):
                then(value)

    node.app.push_screen(dialog, answered)
