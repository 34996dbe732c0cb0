"""The mouse's steps in sentences, and the line of pseudo-code that each belongs to."""

from collections.abc import Sequence

from solvers.mouse import Settled, Tried
from solvers.puzzles import Answer, Mouse
from solvers.river import at
from tui.playback.timeline import Stride
from tui.problems.mouse import words
from tui.problems.mouse.timeline import FieldTimeline, TableTimeline


def code_tag(event: Tried | Settled) -> str:
    if isinstance(event, Settled):
        return "start" if event.cell == (0, 0) else "eat"
    if event.arrival is None:
        return "dead"
    return "starves" if event.arrival <= 0 else "keep"


def narrate(timeline: TableTimeline, step: int, event: Tried | Settled, stride: Stride) -> str:
    puzzle = timeline.puzzle
    if isinstance(event, Settled):
        if stride == Stride.PHASE and timeline.ends_phase(step):
            return sum_up_row(timeline, step, event.cell[0])
        return explain(puzzle, event, timeline.events(event.cell, step))
    details = {"cell": event.cell, "source": event.source, "sum": sum_of(puzzle, event)}
    if event.arrival is None:
        return words.DEAD_SOURCE(**details)
    if event.arrival <= 0:
        phrase = words.EATS_ANYWAY if event.leads else words.STARVES
    else:
        phrase = words.LEADS if event.leads else words.TRAILS
    return phrase(arrival=event.arrival, energy=event.arrival + puzzle.k, k=puzzle.k, **details)


def sum_up_row(timeline: FieldTimeline, step: int, row: int) -> str:
    energies = energies_of(timeline, step, row)
    phrase = words.ROW_DONE if any(energies) else words.ROW_LOST
    reached = len(energies) - energies.count(0)
    return phrase(row=row, reached=reached, cells=len(energies), most=max(energies))


def energies_of(timeline: FieldTimeline, step: int, row: int) -> list[int]:
    columns = range(len(timeline.puzzle.rows[row]))
    return [timeline.energy((row, column), step) for column in columns]


def explain(puzzle: Mouse, settled: Settled, events: Sequence[Tried | Settled]) -> str:
    cell = settled.cell
    details = {"cell": cell, "energy": settled.energy, "cheese": at(puzzle.rows, cell)}
    tries = [event for event in events if isinstance(event, Tried)]
    if not settled.energy:
        if settled.source or cell == (0, 0):
            return words.POISONED(**details)
        if any(event.arrival is not None for event in tries):
            return words.ALL_STARVE(**details)
        return words.NOTHING_LEADS(**details)
    for event in tries:
        if event.source == settled.source:
            return words.SETTLED(source=event.source, sum=sum_of(puzzle, event), **details)
    return words.STARTS(**details) if cell == (0, 0) else words.SETTLED_PLAINLY(**details)


def ending(river: Sequence[int], answer: Answer) -> str:
    if not answer.route:
        return words.LOST()
    if answer.value == 0:
        return words.SPOILED(cell=answer.route[-1])
    phrase = words.LEAST_OF_SOME if 0 in river else words.LEAST_OF_ALL
    return phrase(
        cell=answer.route[-1], energy=answer.value, cells=len(river), missed=river.count(0)
    )


def sum_of(puzzle: Mouse, event: Tried) -> str:
    if event.arrival is None:
        return words.NOT_REACHED()
    energy = event.arrival + puzzle.k
    if event.arrival <= 0 and not event.leads:
        return f"{energy} − {puzzle.k} = {event.arrival} ×"
    return written_sum(energy, puzzle.k, at(puzzle.rows, event.cell))


def written_sum(energy: int, k: int, cheese: int) -> str:
    return f"{energy} − {k} {'−' if cheese < 0 else '+'} {abs(cheese)} = {energy - k + cheese}"
