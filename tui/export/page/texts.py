"""What stands round a map, as lines of text: the same on the page's screen and in its print."""

from tui.export.clips import Clip
from tui.lessons.lesson import worded
from tui.lessons.prose import first_words
from tui.paint import panels
from tui.paint.appearance import appearance_for
from tui.paint.code import focus_of
from tui.paint.frame import Frame
from tui.paint.legend import entry
from tui.paint.scene import CodeLine, Line, Scene, Span, Tone, line
from tui.paint.waiting import as_row
from tui.workspace.frames import frame_of

WIDTH, STATE_LINES = 38, 12  # characters, which a phone has room for


def title_of(clip: Clip) -> str:
    if clip.stop.is_text:
        return worded(clip.stop.name) or first_words(worded(clip.stop.text))
    problem, _, setting = frame_of(clip.file, clip.first).title
    return " · ".join(filter(None, (problem, clip.stop.title, setting)))


def sentences_of(frame: Frame) -> list[str]:
    """One, or one for each side."""
    if frame.message:
        return ["".join(span.text for span in frame.message)]
    return [scene.narration for scene in frame.scenes]


def keys_of(frame: Frame) -> list[Line]:
    return [entry(key, appearance_for("dark"), " ") for key in frame.legend]


def figures_of(scene: Scene) -> str:
    return " · ".join(f"{name} {value}" for name, value in scene.figures if value)


def state_of(scene: Scene) -> list[Line]:
    """The queue and the panels. The answer is left out, for the page sets that large."""
    queue = as_row(scene.waiting, WIDTH) if scene.waiting and panels.has_queue(scene) else []
    return [*queue, *panels.state(scene._replace(headline=None), WIDTH, STATE_LINES, plain=True)]


def code_of(scene: Scene, most: int) -> list[Line]:
    first = max(0, min(focus_of(scene.code) - most // 2, len(scene.code) - most))
    title = [line(scene.code_title, Tone.STRONG)] if scene.code_title else []
    return [*title, *map(marked, scene.code[first : first + most])]


def marked(code: CodeLine) -> Line:
    marks = ("▶" if code.current else " ") + ("×" if code.faulty else " ")
    if code.current:
        return line(marks + code.text, Tone.ALARM if code.faulty else Tone.CHOSEN)
    return line(marks + code.text, Tone.BAD) if code.faulty else (Span(marks), *code.spans)
