"""The doctor's steps in sentences."""

from solvers.doctor import Blocked, Event, Slid, Swept, Turned
from solvers.puzzles import COMPASS, Cell
from tui.model.timeline import Stride
from tui.scenes.doctor.recording import DoctorRecording
from tui.words import say


def narrate(run: DoctorRecording, step: int, event: Event, stride: Stride) -> str:
    leg = run.phase_at(step)
    details = {"way": say(f"doctor.{run.directions[leg]}"), "number": leg + 1}
    before = run.history[leg].bit_count()
    match event:
        case Turned():
            key = "turned_staying" if run.wrong else "turned" if before else "turned_in_vain"
            return say(f"doctor.{key}", count=before, **details)
        case Swept(positions=count):
            return say(
                "doctor.swept_staying"
                if run.wrong
                else "doctor.swept"
                if count
                else "doctor.swept_empty",
                count=count,
                before=before,
                **details,
            )
        case Slid(cell) | Blocked(cell) if stride == Stride.MIDDLE:
            first, last = run.sweeps.line_span(leg, cell)
            found = run.positions(step)[2].bit_count() - run.positions(first)[2].bit_count()
            if step == last:
                sideways = COMPASS[run.directions[leg]][0] == 0
                key = "doctor.row_swept" if sideways else "doctor.column_swept"
                return say(key, line=cell[not sideways], count=found, **details)
    assert isinstance(event, Slid | Blocked)
    if isinstance(event, Blocked):
        key = event.reason
    else:
        key = "slid" if run.roads.holds(run.history[leg], event.cell) else "slid_on"
    return say(f"doctor.{key}", cell=event.cell, ahead=event.ahead, **details)


def ending(run: DoctorRecording) -> str:
    if run.wrong:
        return say("doctor.found_staying", count=run.answer.value)
    if run.history[-1]:
        return say("doctor.found", count=run.answer.value, cell=run.answer.route[-1])
    number = run.history.index(0)
    return say("doctor.impossible", number=number, way=say(f"doctor.{run.directions[number - 1]}"))


def why_not(run: DoctorRecording, step: int, legs: int, cell: Cell) -> str:
    if legs == 0:
        return say("doctor.why_not_start", cell=cell)
    swept = step >= run.sweeps.step_of(legs - 1, cell) and step > run.sweeps.before(legs - 1) + 1
    way = say(f"doctor.{run.directions[legs - 1]}")
    return say(
        "doctor.why_never" if swept else "doctor.why_not_yet", cell=cell, number=legs, way=way
    )
