"""Rescue the doctor: the sweep, and two classic mistakes."""

from solvers.puzzles import Doctor
from tui.model.run import Run, Subject
from tui.scenes.doctor.run import DoctorRun


def start(puzzle: Doctor, algorithm: str) -> Run:
    if algorithm == "any-order":
        from tui.scenes.doctor.flood import Flood

        return Flood(puzzle, algorithm)
    return DoctorRun(puzzle, algorithm)


SUBJECT = Subject(start, ("sweep",), {"any-order": "order-matters", "may-stay": "must-move"})
