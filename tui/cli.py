"""The `gridviz` command: its arguments. Each command is a module of `tui.commands`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Any

from solvers.puzzles import Cell
from tui import THEMES, __version__
from tui.model.disk import FileError
from tui.model.problems import PROBLEMS
from tui.words import LANGUAGES, locale_language, printable, say, set_language

COMMANDS = ("solve", "check", "compare", "new", "export")
SEARCHES = ("bfs", "dfs", "dijkstra", "astar", "greedy")

SWITCHES = ("--ascii", "--diagonal", "--json", "--force", "--mistakes", "--help", "--version", "-h")


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except FileError as error:
        print(error.in_full(), file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # or Python complains at exit
        return 0
    except OSError as error:
        print(f"gridviz: {printable(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def run(arguments: list[str]) -> int:
    """Only the chosen command's parser is built, and only its module imported."""
    asked = [
        code for code in LANGUAGES if f"--lang {code}" in " ".join(arguments).replace("=", " ")
    ]
    set_language(asked[0] if asked else locale_language())
    command = take_command(arguments)
    options = parser_for(command).parse_intermixed_args(arguments)
    status: int = import_module(f"tui.commands.{command}").run(options)
    return status


def take_command(arguments: list[str]) -> str:
    """The first argument that is neither a flag nor a flag's value, if it is a command."""
    for index, word in enumerate(arguments):
        before = arguments[index - 1] if index else ""
        if not word.startswith("-") and not (
            before.startswith("-") and "=" not in before and before not in SWITCHES
        ):
            return arguments.pop(index) if word in COMMANDS else "show"
    return "show"


def parser_for(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gridviz" if command == "show" else f"gridviz {command}",
        description=say(f"command.{command}"),
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
        allow_abbrev=False,
    )

    def add(*names: str, words: str = "", **settings: Any) -> None:
        parser.add_argument(
            *names, help=say(f"command.arg_{words or names[-1].lstrip('-')}"), **settings
        )

    if command == "new":
        add("problem", choices=PROBLEMS, words="new_problem")
        add("--size", metavar="ROWSxCOLS")
        add("--seed", type=int, metavar="N")
    else:
        if command == "check":
            add("paths", nargs="+", metavar="PATH")
        else:
            add(
                "file",
                nargs=None if command == "export" else "?",
                metavar="FILE",
                words=f"{command}_file",
            )
        add("--problem", choices=PROBLEMS)
        add("--legend", type=legend, metavar="LEGEND")
    if command in ("show", "solve", "compare", "export"):
        add("--case", type=int, metavar="N")
        add("--diagonal", action="store_true")
        add("--from", dest="start", type=cell, metavar="ROW,COL")
        add("--to", dest="goal", type=cell, metavar="ROW,COL")
    if command == "solve":
        add("--algorithm", choices=SEARCHES, words="search")
        add("--json", action="store_true")
    if command == "compare":
        add("--mistakes", action="store_true")
    if command in ("show", "export"):
        add("--algorithm", metavar="NAME")
        add("--theme", choices=THEMES)
    if command == "show":
        add("--ascii", action="store_true")
        add("--version", action="version", version=f"gridviz {__version__}")
    if command == "export":
        add("-o", "--output", required=True, metavar="OUT")
        add("--at", metavar="POSITION")
        add("--stop", type=int, metavar="N")
        add("--compare", metavar="NAME", words="rival")
        add("--stride", choices=("fine", "middle", "phase"))
        add("--speed", type=speed, default=4.0, metavar="N")
        add("--force", action="store_true")
    add("--lang", choices=LANGUAGES)
    return parser


def cell(text: str) -> Cell:
    try:
        row, column = map(int, text.strip("() ").replace("，", ",").split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(say("command.bad_cell", text=text)) from None
    return row, column


def legend(text: str) -> str:
    from solvers.formats.dialects import from_legend

    try:
        from_legend(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(say("command.bad_legend", part=error)) from None
    return text


def speed(text: str) -> float:
    if not 0.1 <= float(text) <= 50:
        raise argparse.ArgumentTypeError(say("command.bad_speed"))
    return float(text)
