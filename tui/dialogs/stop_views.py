"""A stop in the list of stops: its row, its details and its picture."""

from collections.abc import Iterator

from tui.lessons.lesson import Stop, worded
from tui.lessons.prose import laid_out
from tui.lessons.review import algorithms_of, gist_of
from tui.paint import grid
from tui.paint.appearance import Row
from tui.paint.camera import Camera
from tui.paint.scene import Line, Picture, Span, Tone, line
from tui.paint.text import fit, padded
from tui.playback.jobs import Job
from tui.playback.positions import PositionError, locate
from tui.widgets.canvas import Canvas, TextCanvas
from tui.words import Phrase
from tui.words import stops as words

MAP_WIDTH, ALGORITHM_WIDTH, CLICKS_WIDTH, LABEL_WIDTH = 15, 17, 6, 9


def columns(number: str, name: str, algorithms: str, clicks: str, gist: str, tone: Tone) -> Line:
    return (
        Span(f"{number:>2} ", tone),
        *fit(line(name, tone), MAP_WIDTH),
        Span(" "),
        *fit(line(algorithms, tone), ALGORITHM_WIDTH),
        Span(padded(clicks, CLICKS_WIDTH), tone),
        Span(f"  {gist}", tone),
    )


def headings() -> Line:
    return columns("", words.MAP(), words.ALGORITHM(), words.CLICKS(), words.NOTE(), Tone.MUTED)


def row_of(number: int, stop: Stop, clicks: str) -> Line:
    return columns(str(number), stop.title, algorithms_of(stop), clicks, gist_of(stop), Tone.PLAIN)


def one_line(text: str) -> str:
    return " ".join(text.split())


def setting(key: str, name: Phrase, value: str) -> Line:
    label = fit(line(name(), Tone.MUTED), LABEL_WIDTH)
    return (
        Span(f" {key} ", Tone.CHOSEN if key.strip() else Tone.PLAIN),
        Span(" "),
        *label,
        Span(one_line(value)),
    )


class Details(TextCanvas):
    """Each with the key that changes it."""

    stop: Stop | None = None

    def lines(self, width: int, height: int) -> list[Line]:
        return list(details_of(self.stop)) if self.stop else [line(words.NO_STOPS_YET())]


def details_of(stop: Stop) -> Iterator[Line]:
    yield setting("n", words.NAME, stop.title)
    if stop.is_text:
        yield setting("e", words.TEXT, gist_of(stop))
        return
    until = stop.until or words.UP_TO_THE_NEXT()
    yield setting("e", words.NOTE, worded(stop.note))
    yield setting("q", words.QUESTION, worded(stop.question))
    yield setting(" ", words.FROM, stop.at)
    yield setting("t", words.UNTIL, words.CHOSEN(until=until) if stop.marked_stride else until)
    yield setting("g", words.STRIDE, words.STRIDES[stop.stride]())
    yield setting("y", words.PLAY, words.YES() if stop.play else words.NO())
    yield setting("p", words.PREDICT, words.YES() if stop.predict else words.NO())


class StopPreview(Canvas):
    _shown: Picture | str = ""

    def show(self, shown: Picture | str) -> None:
        self._shown = shown
        self.repaint()

    def paint(self, width: int, height: int) -> list[Row]:
        shown, appearance = self._shown, self.appearance
        if isinstance(shown, str):
            return [appearance.row(fit(each, width)) for each in laid_out(shown, width, height)]
        return grid.paint(shown, Camera().view(shown, width, height, appearance.plain), appearance)


def preview_of(stop: Stop) -> Job[Picture | str]:
    if stop.is_text:
        return worded(stop.text)
    case = stop.open().case
    try:
        step = yield from locate(case.timeline, stop.at)
    except PositionError as error:
        return str(error)
    return case.run.scene(case.timeline.steps_at(step)[0]).picture.showing(stop.number)
