"""Forwards, backwards and straight to a place."""

from functools import partial

from tui.editors import whole_number
from tui.model.positions import PositionError, locate
from tui.model.scene import Tone
from tui.model.timeline import END, Job, Stride
from tui.parts.part import Part
from tui.words import say


class Stepping(Part):
    def arrived(self) -> None:
        shown = self.screen.lecture.presentation
        if shown is None or shown.stretch is not None:  # else the lesson finds the place
            self.screen.seek(self.place.find_step())

    def forward(self, stride: Stride | None = None) -> None:
        self.screen.seek(self.place.timeline.forward(self.screen.step, stride or self.place.stride))

    def back(self, stride: Stride | None = None) -> None:
        self.to_step(self.place.timeline.stop_before(self.screen.step, stride or self.place.stride))

    def next_phase(self) -> None:
        self.forward(Stride.PHASE)

    def previous_phase(self) -> None:
        self.back(Stride.PHASE)

    def start(self) -> None:
        self.to_step(0)

    def end(self) -> None:
        self.to_step(END)

    def stride(self) -> None:
        strides = list(Stride)
        self.place.stride = strides[(strides.index(self.place.stride) + 1) % len(strides)]

    def to_step(self, step: int) -> None:
        self.screen.seek(self.place.timeline.reach(step))

    def to_phase(self, number: int) -> None:
        def find() -> Job[int | None]:
            try:
                return (yield from locate(self.place.timeline, f"phase {number}"))
            except PositionError:
                return None

        missing = say("screen.no_phase", phase=self.phase_name(number))
        self.screen.seek(
            find(),
            lambda step: (
                self.screen.flash(missing, Tone.BAD) if step is None else self.screen.go(step)
            ),
        )

    def phase_name(self, number: int) -> str:
        return say(f"run.{self.place.run.phase_word}_n", number=number)

    def ask_step(self) -> None:
        self.app.dialogs.ask(
            say("key.stepping.ask_step"), self.to_step, partial(whole_number, least=0)
        )

    def ask_phase(self) -> None:
        self.app.dialogs.ask(
            say("key.stepping.ask_phase"), self.to_phase, partial(whole_number, least=0)
        )
