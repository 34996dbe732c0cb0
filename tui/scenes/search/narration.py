"""A search's steps in sentences, and the line of pseudo-code that each belongs to."""

from solvers.fast.log import NONE
from solvers.puzzles import Cell
from solvers.search import Event, Expanded, Improved, Queued, Refused, Retreated
from tui.model.timeline import Stride
from tui.scenes.search.recording import WAY_OF, Recording
from tui.words import say


def code_tag(run: Recording, event: Event) -> str:
    match event:
        case Queued(parent=None):
            return "start"
        case Queued():
            return "add" if run.maze.is_open(event.cell) else "outside"
        case Improved():
            return "add"
        case Expanded(cell):
            return "goal" if cell in run.maze.goals else "take"
        case Refused(reason=reason):
            return "wall" if reason == "corner" else reason
        case _:
            return "back"


def narrate(run: Recording, step: int, event: Event, stride: Stride) -> str:
    if stride != Stride.FINE and step > 1 and run.stop_after(step - 1, stride) == step:
        if stride == Stride.PHASE:
            return sum_up_phase(run, step)
        if run.store != "stack":
            return sum_up_turn(run, step)
    log, store = run.log, run.store
    match event:
        case Queued(cell, None):
            return say(f"search.start_{store}", cell=cell)
        case Queued(cell, parent, cost) if parent:
            found = "open" if run.maze.is_open(cell) else "off_map"
            joins = say(f"search.joins_{run.search}", **numbers(run, log.entry_at(cell, step)))
            return say(f"search.{found}", look=look(parent, cell), joins=joins)
        case Improved(cell, parent, cost, old):
            return say("search.improved", look=look(parent, cell), cost=cost, old=old)
        case Expanded(cell):
            turn = say(
                f"search.turn_{run.search}", cell=cell, **numbers(run, log.entry_at(cell, step))
            )
            return say("search.is_goal" if cell in run.maze.goals else "search.not_goal", turn=turn)
        case Refused(cell, neighbour, "seen"):
            return seen(run, step, cell, neighbour)
        case Refused(cell, neighbour, reason):
            return say(
                f"search.{reason}", look=look(cell, neighbour), way=way(cell, neighbour), cell=cell
            )
        case Retreated(cell):
            parent_entry = log.parent[log.entry_at(cell, step)]
            if parent_entry == NONE:
                return say("search.stack_empty", cell=cell)
            return say("search.back", cell=cell, to=log.cell(parent_entry))
        case _:
            raise ValueError(event)


def numbers(run: Recording, entry: int) -> dict[str, object]:
    g, h = run.log.cost[entry], run.log.estimate[entry] if run.store == "heap" else 0.0
    return {"g": g, "h": h, "f": g + h, "far": say(f"{run.problem}.far", cost=g)}


def way(cell: Cell, neighbour: Cell) -> str:
    return say(f"search.{WAY_OF[neighbour[0] - cell[0], neighbour[1] - cell[1]]}")


def look(cell: Cell, neighbour: Cell) -> str:
    return say("search.look", way=way(cell, neighbour), cell=cell, neighbour=neighbour)


def seen(run: Recording, step: int, cell: Cell, neighbour: Cell) -> str:
    log = run.log
    entry = log.entry_at(neighbour, step)
    if run.store != "heap":
        return say("search.seen", look=look(cell, neighbour))
    if log.left[entry] <= step:
        return say("search.closed", look=look(cell, neighbour))
    offer = log.cost[log.entry_at(cell, step)] + run.maze.move_cost(cell, neighbour)
    return say("search.no_cheaper", look=look(cell, neighbour), cost=offer, old=log.cost[entry])


def sum_up_turn(run: Recording, step: int) -> str:
    log = run.log
    entry, looks = log.focus(step)
    turn = say(f"search.turn_{run.search}", cell=log.cell(entry), **numbers(run, entry))
    found = [log.cell(new) for new in range(log.entries_by(step - looks), log.entries_by(step))]
    return say(
        f"search.brings_{run.store}" if found else "search.brings_none", turn=turn, cells=found
    )


def sum_up_phase(run: Recording, step: int) -> str:
    number, waiting = run.phase_at(step) + run.first_phase, run.log.waiting_at(step)
    if run.store == "queue":
        key = "search.wave" if waiting else "search.last_wave"
        return say(key, wave=number, next=number + 1, waiting=waiting)
    expanded = run.log.expansions_by(step)
    return say(f"search.round_{run.store}", round=number, expanded=expanded, waiting=waiting)
