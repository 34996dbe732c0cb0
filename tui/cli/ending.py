"""Running the app so that, however it ends, the work and the terminal are left in order."""

import asyncio
import signal
import sys
from types import FrameType

from tui.app import Gridviz
from tui.words import recovery as words


def run_to_the_end(app: Gridviz) -> int:
    def terminated(number: int, frame: FrameType | None) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            sys.exit(128 + number)
        loop.call_soon_threadsafe(lambda: app.exit(return_code=128 + number))

    def hung_up(number: int, frame: FrameType | None) -> None:
        """There is no terminal left to restore, and writing to it could block."""
        from tui.programs.child import stop_all

        stop_all()
        app.keeper.keep_now()
        app.workspace.remember()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    signal.signal(signal.SIGTERM, terminated)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, hung_up)
    try:
        app.run()
    finally:
        rescue = None if app.has_quit else rescued(app)
        if app.crash:
            from tui.cli.crash import report_crash

            report_crash(app.crash)
        if rescue:
            print(rescue, file=sys.stderr)
        remember(app)
    return app.return_code or 0


def rescued(app: Gridviz) -> str:
    names = app.unsaved_names()
    if failure := app.keeper.keep_now():
        return words.NOT_RESCUED(reason=failure)
    return words.RESCUED(names=names) if names else words.NOTHING_UNSAVED()


def remember(app: Gridviz) -> None:
    """After a crash the place may be what is broken, and one report is enough."""
    try:
        app.workspace.remember()
    except Exception:
        if not app.crash:
            raise
