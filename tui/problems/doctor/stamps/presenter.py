"""A sweep's colours, with the table's numbers in the cells."""

from solvers.doctor import Blocked, Event
from solvers.puzzles import Cell, on_map
from tui.paint.scene import Key, Link, Number, Numbering, Picture, Role, Version
from tui.playback.timeline import Stride
from tui.problems.doctor.presenter import DoctorPresenter
from tui.problems.doctor.stamps import words
from tui.problems.doctor.stamps.narration import narrate
from tui.problems.doctor.stamps.timeline import StampTimeline
from tui.problems.doctor.words import BLOCKED_CELL, START, WAYS
from tui.problems.presenter import Inspection
from tui.words import sentences


class StampPresenter(DoctorPresenter[StampTimeline]):
    def opening(self) -> str:
        return words.OPENING()

    def narrate(self, step: int, event: Event, stride: Stride) -> str:
        return narrate(self._timeline, step, event, stride)

    def ending(self) -> str:
        answer = self.answer
        if not answer.route:
            return super().ending()
        p = len(self._recording.directions)
        return words.ENDING(p=p, count=answer.value, cell=answer.route[-1])

    def ask(self, leg: int) -> str:
        return words.ASK(p=leg + 1, last=leg, way=WAYS[self._recording.directions[leg]]())

    def legend(self, step: int) -> tuple[Key, ...]:
        p = self._latest_stamp(step)
        keys = [Key(Role.START, START()), Key(Role.FRONTIER, words.HOLDS(stamp=p))]
        if p and not self._timeline.is_over(step):
            keys.append(Key(Role.DONE, words.HOLDS(stamp=p - 1)))
        return *keys, self.action_key(step), Key(Role.WALL, BLOCKED_CELL(), "-2")

    def picture(self, step: int) -> Picture:
        def held(cell: Cell) -> str:
            return str(self._timeline.recording.held(cell, step))

        width = max(2, len(str(self._timeline.phase_count)))
        numberings = {Number.COST: Numbering(words.STAMP(), held, width)}
        version = Version(step, self._timeline.altered)
        return super().picture(step)._replace(numberings=numberings, is_table=True, version=version)

    def with_action(self, picture: Picture, step: int, event: Event) -> Picture:
        """The slide so far is drawn, from the cell that the scan found."""
        cell = self._timeline.cell_at(step)
        if cell is None:
            return picture
        origin = self._timeline.recording.origin(step)
        return picture._replace(
            spots={cell: Role.CURRENT},
            links=(Link(origin, cell, heavy=True),) if origin != cell else (),
            refused=Link(cell, event.ahead, heavy=True) if isinstance(event, Blocked) else None,
            focus=cell,
        )

    def inspect(self, step: int, cell: Cell) -> Inspection:
        found = super().inspect(step, cell)
        if not on_map(self._roads.puzzle.rows, cell):
            return found
        stamp = self._timeline.recording.held(cell, step)
        if found.route or stamp < 0:
            return found._replace(text=sentences(found.text, words.WHY_HELD(stamp=stamp)))
        phrase = words.WHY_STALE if stamp else words.WHY_STALE_START
        return Inspection(phrase(cell=cell, stamp=stamp))

    def _latest_stamp(self, step: int) -> int:
        timeline = self._timeline
        return min(timeline.phase_at(step) + 1, timeline.phase_count) if step else 0
