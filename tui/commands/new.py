"""`gridviz new`: a random map, as a valid file."""

import sys
from argparse import Namespace
from random import Random

from tui.editors import Refusal, editor_for, read_size
from tui.model.saving import as_text
from tui.words import say


def run(arguments: Namespace) -> int:
    editor = editor_for(arguments.problem)
    try:
        if editor is None:
            raise Refusal(say("edit.not_editable"))
        size = read_size(arguments.size) if arguments.size else editor.usual_size
        puzzle = editor.new(size, Random(arguments.seed))
    except Refusal as refusal:
        print(f"gridviz new: {refusal}", file=sys.stderr)
        return 2
    print(as_text(arguments.problem, [puzzle]), end="")
    return 0
