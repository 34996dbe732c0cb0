"""Play, pause and speed."""

import asyncio
from time import perf_counter

from textual.worker import Worker

from tui.model.settings import SPEEDS, TOP_SPEED
from tui.model.timeline import END, Stride
from tui.parts.part import Part
from tui.words import say

WHOLE_RUN = 5.0  # seconds, at top speed
FRAME = 1 / 60
WORK_A_FRAME = 0.02


class Playing(Part):
    _worker: Worker[None] | None = None
    _sweep: float | None = None  # steps a second, when a stretch is to take a set time

    @property
    def playing(self) -> bool:
        return self._worker is not None

    @property
    def speed(self) -> float:
        return self.app.desk.settings.speed

    def state(self) -> str:
        if self.screen.work.busy:
            timeline = self.place.timeline
            return say("screen.working", percent=min(99, 100 * timeline.length // timeline.extent))
        return say("screen.playing" if self.playing else "screen.paused")

    def pace(self) -> str:
        if self.playing and self._sweep:
            return say("screen.speed", speed=round(self._sweep))
        return (
            say("screen.top_speed")
            if self.speed == TOP_SPEED
            else say("screen.speed", speed=self.speed)
        )

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self.play()

    def play(self, sweep: float | None = None) -> None:
        if not self.playing:
            self.screen.halt()
            self._sweep = sweep
            self._worker = self.screen.run_worker(self._play, group="play")

    def pause(self) -> None:
        self.screen.halt()

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None

    def faster(self) -> None:
        self._change_speed(1)

    def slower(self) -> None:
        self._change_speed(-1)

    def _change_speed(self, by: int) -> None:
        index = max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))
        self.app.desk.settings.update(speed=SPEEDS[index])

    async def _play(self) -> None:
        """Steps are owed by the clock, so slow frames make a run coarser, not longer."""
        owed, before = 1.0, perf_counter()
        while self.playing:
            began, timeline = perf_counter(), self.place.timeline
            rate = self._sweep or (
                max(timeline.extent / WHOLE_RUN, 30) if self.speed == TOP_SPEED else None
            )
            owed, before = owed + (rate or self.speed) * (began - before), began
            if owed >= 1:
                owed -= self._advance(int(owed), Stride.FINE if rate else self.place.stride)
                owed = min(owed, max(1, (rate or self.speed) / 2))
            await asyncio.sleep(max(0.004, began + FRAME - perf_counter()))

    def _advance(self, strides: int, stride: Stride) -> int:
        """Go as many of `strides` as there is time for, and say how many that was."""
        screen, timeline = self.screen, self.place.timeline
        deadline, start = perf_counter() + WORK_A_FRAME, screen.step
        target, done = start, 0
        while done < strides and (not done or perf_counter() < deadline):
            if stride == Stride.FINE:
                stop = min(start + strides, timeline.length) if target < timeline.length else None
            else:
                stop = timeline.stop_after(target, stride)
            if timeline.complete and target == timeline.length:
                break
            if stop is None:
                timeline.record()
                if perf_counter() > deadline:
                    break
            else:
                target, done = stop, stop - start if stride == Stride.FINE else done + 1
        halts = [
            (step, part)
            for part in screen.parts
            if (step := part.halt_within(start, target)) is not None
        ]
        halt, asker = min(halts, key=lambda pair: pair[0], default=(END, self))
        screen.go(min(halt, target))
        if halts or (timeline.complete and target == timeline.length):
            self.stop()
            asker.halted()
        return done
