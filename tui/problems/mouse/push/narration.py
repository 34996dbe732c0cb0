"""The steps of pushing in sentences, and the line of pseudo-code that each belongs to."""

from solvers.mouse import Offered, PushEvent, Pushing, Skipped, Started
from solvers.river import at
from tui.playback.timeline import Stride
from tui.problems.mouse.narration import sum_up_row, written_sum
from tui.problems.mouse.push import words
from tui.problems.mouse.push.timeline import PushTimeline


def code_tag(event: PushEvent) -> str:
    match event:
        case Started():
            return "start"
        case Pushing():
            return "from"
        case Skipped():
            return "starves"
        case Offered(kept=kept):
            return "keep" if kept else "offer"
        case _:
            return "end"


def narrate(timeline: PushTimeline, step: int, stride: Stride) -> str:
    recording, k = timeline.recording, timeline.puzzle.k
    if stride == Stride.PHASE and timeline.ends_phase(step):
        return sum_up_row(timeline, step, timeline.phase_at(step))
    turn = recording.turn_at(step)
    offers = [event for _, event in turn if isinstance(event, Offered)]
    match event := recording.event(step):
        case Started(cell, energy):
            return words.STARTED(cell=cell, energy=energy)
        case Pushing(cell, energy):
            phrase = words.PUSHING if offers else words.PUSHING_NOWHERE
            return phrase(cell=cell, energy=energy, k=k)
        case Skipped(cell, energy):
            phrase = words.TOO_WEAK if energy or cell == (0, 0) else words.NOT_REACHED
            return phrase(cell=cell, energy=energy, k=k)
        case Offered(cell) if stride == Stride.MIDDLE and step == turn[-1][0]:
            energy, kept = recording.held(cell, step), sum(offer.kept for offer in offers)
            return words.TURN_OVER(cell=cell, energy=energy, count=len(offers), kept=kept)
        case Offered(cell, target):
            phrase, held = (
                words.KEEPS if event.kept else words.DECLINES,
                recording.held(target, step - 1),
            )
            return phrase(cell=cell, target=target, sum=sum_of(timeline, step, event), held=held)
        case _:
            raise ValueError(event)


def sum_of(timeline: PushTimeline, step: int, offer: Offered) -> str:
    puzzle, energy = timeline.puzzle, timeline.recording.held(offer.cell, step)
    return written_sum(energy, puzzle.k, at(puzzle.rows, offer.target))
