"""`gridviz [FILE]`: the app."""

import codecs
import gc
import locale
import os
import stat
import sys
from argparse import Namespace

from tui.commands import read_document, refuse_map_flags
from tui.model.desk import Desk
from tui.model.documents import is_lesson
from tui.model.lecture import Lecture
from tui.words import language, printable, say, set_language


def run(arguments: Namespace) -> int:
    gc.disable()  # start-up makes little garbage, and looking for it takes a tenth of the time
    desk, encoding = Desk(), terminal_encoding()
    set_language(arguments.lang or desk.settings.language or language())
    if not arguments.lang and not "中".encode(encoding, "ignore"):
        set_language("en")
    piped = arguments.file == "-" or (arguments.file is None and stdin_is_data())
    lecture = (
        first_lecture(arguments, desk)
        if arguments.file or (piped and sys.stdout.isatty())
        else None
    )
    if not (sys.stdout.isatty() and sys.stderr.isatty() and take_keyboard()):
        print(say("command.no_terminal", file=printable(arguments.file or "FILE")), file=sys.stderr)
        return 1

    from tui.app import Gridviz

    plain = arguments.ascii or encoding != "utf-8"
    app = Gridviz(desk, lecture, arguments.theme, encoding if plain else None)
    gc.freeze()
    gc.enable()
    try:
        app.run()
    finally:
        desk.remember()
    return app.return_code or 0


def first_lecture(arguments: Namespace, desk: Desk) -> Lecture:
    if arguments.file and is_lesson(arguments.file):
        refuse_map_flags(arguments)
        return desk.open(arguments.file)
    document = read_document(arguments)
    lecture = Lecture(
        document, document.case_index(1 if arguments.case is None else arguments.case)
    )
    lecture.choose(arguments.algorithm)
    return lecture


def stdin_is_data() -> bool:
    return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)


def take_keyboard() -> bool:
    """After a map has come down a pipe, make the terminal standard input again."""
    if sys.stdin is None:
        return False
    if sys.stdin.isatty():
        return True
    try:
        terminal = os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR)
    except OSError:
        return False
    os.dup2(terminal, sys.stdin.fileno())
    os.close(terminal)
    return True


def terminal_encoding() -> str:
    """Python writes UTF-8 under LC_ALL=C, but the terminal behind it may well not read that."""
    if sys.platform != "win32" and os.environ.get("LC_ALL") in ("C", "POSIX"):
        return "ascii"
    return codecs.lookup(sys.stderr.encoding or locale.getencoding()).name
