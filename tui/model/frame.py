"""All that a place shows at one step: one scene, or two side by side."""

from typing import NamedTuple

from tui.model.documents import tell
from tui.model.lecture import Lecture
from tui.model.pair import Pair
from tui.model.place import ORIGINAL, Place
from tui.model.run import Run
from tui.model.scene import Key, Line, Panel, Scene, Span, Tone, line
from tui.words import say


class Frame(NamedTuple):
    scenes: tuple[Scene, ...]
    headings: tuple[Line, ...]
    message: Line = ()  # said in place of the scenes' own narration
    banner: Line = ()  # a lesson's note
    modes: tuple[str, ...] = ()

    @property
    def legend(self) -> tuple[Key, ...]:
        """The left scene's, and any role that only the right one has."""
        left, right = self.scenes[0].legend, self.scenes[-1].legend
        return (*left, *(key for key in right if key.role not in {key.role for key in left}))

    def with_scene(self, side: int, scene: Scene) -> "Frame":
        return self._replace(scenes=(*self.scenes[:side], scene, *self.scenes[side + 1 :]))

    def in_mode(self, mode: str) -> "Frame":
        return self._replace(modes=(*self.modes, mode))


def frame_of(place: Place, step: int) -> Frame:
    timeline, runs = place.timeline, place.runs
    steps = timeline.steps_at(step)
    scenes = tuple(run.scene(at, place.stride) for run, at in zip(runs, steps, strict=True))
    lines = max(scene.picture.label_lines for scene in scenes)  # so both are drawn at one size
    scenes = tuple(s._replace(picture=s.picture._replace(label_lines=lines)) for s in scenes)
    names = [run.name for run in runs]
    if place.rival == ORIGINAL:
        names = [say("screen.edited"), say("screen.original")]
    frame = Frame(scenes, tuple(map(heading, runs, names)))
    if isinstance(timeline, Pair) and timeline.complete and step == timeline.length:
        return frame._replace(message=line(timeline.outcome(*names), Tone.STRONG))
    if isinstance(timeline, Pair) and step == 0:
        return frame._replace(message=line(say("screen.comparing", left=names[0], right=names[1])))
    return frame


def heading(run: Run, name: str) -> Line:
    warning = (Span(f" {say('screen.wrong')} ", Tone.ALARM), Span(" ")) if run.wrong else ()
    return (*warning, Span(name, Tone.STRONG))


def file_notes(lecture: Lecture) -> list[str]:
    """How the file was read, and what was assumed."""
    document = lecture.document
    family = [say("note.read_as", family=document.read_as())] if document.read_as() else []
    return [*family, *map(tell, (*document.notes, *lecture.place.notes))]


def with_file_notes(frame: Frame, lecture: Lecture) -> Frame:
    notes = file_notes(lecture)
    if not notes or lecture.presentation:
        return frame
    scene, panel = frame.scenes[0], Panel("", tuple(line(note, Tone.ACCENT) for note in notes))
    return frame.with_scene(0, scene._replace(panels=(panel, *scene.panels[len(notes) > 1 :])))
