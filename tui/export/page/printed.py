"""The printed form of a stop, which needs no script."""

from collections.abc import Iterator, Sequence

from tui.export.clips import Clip
from tui.export.page import texts
from tui.export.page.drawing import drawing_of
from tui.export.page.markup import Markup, element, joined, on_paper, prose
from tui.lessons.clicks import moments_of
from tui.lessons.lesson import worded
from tui.paint.frame import Frame
from tui.paint.scene import Line, Scene
from tui.playback.jobs import Job
from tui.words import exports as words
from tui.workspace.moments import Moment

CODE_LINES = 12
MOST_SEARCHED = 200  # moments, for the first that asks


def printed_stop(clip: Clip, number: int) -> Job[Markup]:
    """Its first and last moment. A question ends its page, and the next begins with the answer."""
    stop, anchor = clip.stop, f"stop-{number}"
    if stop.is_text:
        name = f"{number}. {stop.title}" if stop.name else words.PRINTED_STOP(stop=number)
        label = element("h2", "", name)
        return element("section", "text", label, prose(worded(stop.text)), id=anchor)
    title = element("h2", "", f"{number}. {texts.title_of(clip)}")
    note = element("p", "note", worded(stop.note))
    moments = yield from moments_of(stop, clip.file, clip.first, clip.last, MOST_SEARCHED)
    if moments[-1].step < clip.last:
        moments.append(Moment(clip.last))
    asked = next((n for n, moment in enumerate(moments) if clip.asks_at(moment)), None)
    if asked is None:
        return element("section", "", title, note, first_and_last(clip, number, moments), id=anchor)
    question, after = moments[asked], moments[asked + 1 :]
    think = element("p", "think", words.PRINTED_THINK())
    shown = figure(clip, number, question, with_code=True)
    kind = "asking predict" if question.is_asking else "asking"
    asking = element("section", kind, title, note, shown, think, id=anchor)
    if not after:
        return asking
    answer = figure(clip, number, after[0 if question.is_asking else -1], with_code=False)
    heading = element("h2", "", words.PRINTED_ANSWER(stop=number))
    return joined([asking, element("section", "", heading, answer)])


def first_and_last(clip: Clip, number: int, moments: Sequence[Moment]) -> Markup:
    first = figure(clip, number, moments[0], with_code=True)
    if len(moments) == 1:
        return first
    return joined([first, figure(clip, number, moments[-1], with_code=False)])


def figure(clip: Clip, number: int, moment: Moment, with_code: bool) -> Markup:
    frame, asks = clip.frame(moment), clip.asks_at(moment)
    label = (words.PRINTED_QUESTION if asks else words.PRINTED_STEP)(stop=number, step=moment.step)
    sentences = (element("p", "asks" if asks else "", each) for each in texts.sentences_of(frame))
    keys = (element("span", "", on_paper(key)) for key in texts.keys_of(frame))
    return element(
        "figure",
        "",
        element("figcaption", "", label),
        element("div", "columns", *columns(frame, label, clip.stop.framing.grid_alone, with_code)),
        element("div", "legend", *keys),
        element("div", "columns sentences", *sentences),
    )


def columns(frame: Frame, label: str, grid_alone: bool, with_code: bool) -> Iterator[Markup]:
    """A map beside its panels; or two maps, each over its answer and figures."""
    compared = len(frame.scenes) == 2
    for scene, heading in zip(frame.scenes, frame.headings, strict=True):
        parts = [element("h3", "", on_paper(heading)), drawing_of(scene.picture, label)]
        if grid_alone:
            yield element("div", "", *parts)
        elif compared:
            yield element("div", "", *parts, summary(scene))
        else:
            code = lines(texts.code_of(scene, CODE_LINES)) if with_code else ""
            yield element("div", "", *parts)
            yield element("div", "", summary(scene), lines(texts.state_of(scene)), code)


def summary(scene: Scene) -> Markup:
    figures = element("p", "figures", texts.figures_of(scene))
    if not scene.headline:
        return figures
    number = element("b", "", scene.headline.number)
    return joined([element("p", "answer", number, f" {scene.headline.words}"), figures])


def lines(rows: Sequence[Line]) -> Markup:
    return element("div", "lines", *(element("div", "", on_paper(row)) for row in rows))
