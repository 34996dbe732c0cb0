"""The mouse's steps in sentences."""

from solvers.mouse import Settled, Tried, at
from solvers.puzzles import Cell
from tui.model.timeline import Stride
from tui.scenes.mouse.recording import MouseRecording
from tui.words import say


def narrate(run: MouseRecording, step: int, event: Tried | Settled, stride: Stride) -> str:
    if isinstance(event, Settled):
        row = event.cell[0]
        if stride == Stride.PHASE and step == run.ends[row]:
            energies = run.best[row]
            key = "mouse.row_done" if any(energies) else "mouse.row_lost"
            return say(
                key,
                row=row,
                reached=len(energies) - energies.count(0),
                cells=len(energies),
                most=max(energies),
            )
        return explain(run, event.cell)
    details = {
        "cell": event.cell,
        "source": event.source,
        "arrival": event.arrival,
        "sum": sum_of(run, event),
    }
    if event.arrival is None:
        return say("mouse.dead_source", **details)
    if event.arrival <= 0:
        return say(
            "mouse.eats_anyway" if event.leads else "mouse.starves",
            energy=at(run.best, event.source),
            k=run.puzzle.k,
            **details,
        )
    return say("mouse.leads" if event.leads else "mouse.trails", **details)


def explain(run: MouseRecording, cell: Cell) -> str:
    *tried, settled = run.events(cell)
    assert isinstance(settled, Settled)
    details = {"cell": cell, "energy": settled.energy, "cheese": at(run.puzzle.rows, cell)}
    winner = next((e for e in tried if isinstance(e, Tried) and e.source == settled.source), None)
    if not settled.energy and (winner or cell == (0, 0)):
        return say("mouse.poisoned", **details)
    if winner:
        return say("mouse.settled", source=winner.source, sum=sum_of(run, winner), **details)
    if cell == (0, 0):
        return say("mouse.starts", **details)
    led = any(isinstance(event, Tried) and event.arrival is not None for event in tried)
    return say("mouse.all_starve" if led else "mouse.nothing_leads", **details)


def ending(run: MouseRecording) -> str:
    river, answer = run.best[-1], run.answer
    if not answer.route:
        return say("mouse.lost")
    details = {
        "cell": answer.route[-1],
        "energy": answer.value,
        "cells": len(river),
        "missed": river.count(0),
    }
    if answer.value == 0:
        return say("mouse.spoiled", **details)
    return say("mouse.least_of_some" if 0 in river else "mouse.least_of_all", **details)


def sum_of(run: MouseRecording, event: Tried) -> str:
    energy, cheese = at(run.best, event.source), at(run.puzzle.rows, event.cell)
    if event.arrival is None:
        return say("mouse.not_reached")
    if event.arrival <= 0 and not (event.arrival == 0 and run.algorithm == "eat-at-zero"):
        return f"{energy} − {run.puzzle.k} = {event.arrival} ×"
    eats = f"{'−' if cheese < 0 else '+'} {abs(cheese)}"
    return f"{energy} − {run.puzzle.k} {eats} = {event.arrival + cheese}"


def code_tag(event: Tried | Settled) -> str:
    if isinstance(event, Settled):
        return "start" if event.cell == (0, 0) else "eat"
    return "dead" if event.arrival is None else "starves" if event.arrival <= 0 else "keep"
