"""Why a cell of a search is as it is, and what to ask the class."""

from collections.abc import Sequence
from itertools import islice

from solvers.fast.log import NONE
from solvers.puzzles import Cell, on_map
from tui.model.run import Inspection, Question
from tui.model.scene import Line, Panel, Role, line
from tui.scenes.search.frames import LISTED
from tui.scenes.search.narration import numbers
from tui.scenes.search.recording import Recording
from tui.words import say, show


def inspect(run: Recording, step: int, cell: Cell) -> Inspection:
    log = run.log
    entry = log.entry_at(cell, step) if run.entries_of(cell) else NONE
    if entry == NONE:
        return Inspection(say(f"search.why_{why_not(run, step, cell)}", cell=cell))
    route, cost, turn = log.route(entry), log.cost[entry], run.expansion_of(entry)
    state = "expanded" if turn is not None and turn <= step else run.store
    details = {"cell": cell, "state": say(f"search.state_{state}"), **numbers(run, entry)}
    if len(route) == 1:
        text = say("search.why_start", **details)
    else:
        before = log.cost[log.parent[entry]]
        text = say(
            "search.why_value", parent=route[-2], before=before, move=cost - before, **details
        )
    if run.search in ("astar", "greedy"):
        text = say("search.why_estimate", text=text, **numbers(run, entry))
    steps = tuple(
        line(f"{show(log.cell(e))}:{show(log.cost[e])}")
        for e in islice(log.ancestry(entry), LISTED)
    )
    panel = Panel(
        say("search.route_back", moves=len(route) - 1),
        steps,
        flow=True,
        more=len(route) - len(steps),
    )
    return Inspection(text, (panel,), route, cost, log.came[entry])


def why_not(run: Recording, step: int, cell: Cell) -> str:
    if not run.maze.is_open(cell):
        return "wall" if on_map(run.maze.rows, cell) else "outside"
    if not run.is_over(step):
        return "not_yet"
    return "stopped" if run.log.waiting_at(step) or run.log.winner != NONE else "cut_off"


def entry_lines(run: Recording, entries: Sequence[int], mark_first: bool) -> tuple[Line, ...]:
    log, lines = run.log, list[Line]()
    width = max((len(show(log.cell(entry))) for entry in entries), default=0)
    for entry in entries:
        cell, g = show(log.cell(entry)), show(log.cost[entry])
        if run.search in ("astar", "greedy"):
            h, f = log.estimate[entry], log.cost[entry] + log.estimate[entry]
            text = f"{cell:{width}} g={g} h={show(h)}" + f" f={show(f)}" * (run.search == "astar")
        else:
            text = f"{cell} g={g}" if run.store == "heap" else f"{cell}:{g}"
        lines.append(line(text, Role.FRONTIER) if mark_first and not lines else line(text))
    return tuple(lines)


def question(run: Recording, step: int) -> Question | None:
    """Which cell has the next turn? The first is no question: it is the start."""
    log, lead = run.log, 2 if run.store == "stack" else 1
    turn = max(1, log.expansions_by(step + lead - 1))
    if turn >= len(log.expanded):
        return None
    entry, reveal = log.expanded[turn], log.expanded_at[turn]
    ask, cell = reveal - lead, log.cell(entry)
    if run.store == "stack":  # before the looks that would show the way
        ask = log.expanded_at[turn - 1]
        if ask < step:
            return question(run, reveal)
    hidden = Panel(say("search.hidden"), (), flow=run.search not in ("astar", "greedy"))
    if run.store == "heap":
        entries = sorted(run.waiting(ask, 4), key=log.cell)
        hidden = hidden._replace(
            title=say("search.some_waiting"), items=entry_lines(run, entries, False)
        )
    scene = run.scene(ask)
    picture = scene.picture._replace(pointer=None, badges={})
    prompt = say(f"search.ask_{run.store}")
    scene = scene.asking(prompt, picture, hidden)
    parent = log.cell(log.parent[entry])
    reason = say(f"search.because_{run.search}", cell=cell, parent=parent, **numbers(run, entry))
    return Question(ask, reveal, scene, reason, "cell", lambda guess: guess == frozenset([cell]))
