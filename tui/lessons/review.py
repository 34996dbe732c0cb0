"""What a lecturer should know of a lesson before giving it: its clicks, and what will not fit."""

from collections.abc import Iterator, Sequence

from tui.lessons.clicks import MOST_COUNTED
from tui.lessons.lesson import Stop, worded
from tui.lessons.prose import first_words, laid_out
from tui.paint.scene import line
from tui.paint.text import wrap
from tui.problems.algorithm import Algorithm
from tui.words import lessons as words

VERY_MANY = 25  # clicks
# The room in a window of 80×24:
WIDTH, NOTE_LINES, QUESTION_LINES, TEXT_LINES = 78, 4, 3, 21


def in_clicks(count: int) -> str:
    return (
        words.OVER_CLICKS(count=MOST_COUNTED) if count > MOST_COUNTED else words.CLICKS(count=count)
    )


def total_in_clicks(counts: Sequence[int]) -> str:
    total = sum(min(count, MOST_COUNTED) for count in counts)
    is_more = any(count > MOST_COUNTED for count in counts)
    return (words.OVER_CLICKS if is_more else words.CLICKS)(count=total)


def algorithms_of(stop: Stop) -> str:
    if stop.is_text:
        return words.TEXT()
    other, name = stop.compared_with, stop.algorithm_run.name
    if other is None:
        return name
    return f"{name}/{other.name if isinstance(other, Algorithm) else other.value}"


def gist_of(stop: Stop) -> str:
    """On one line."""
    if stop.is_text:
        return first_words(worded(stop.text))
    return " ".join((worded(stop.note) or worded(stop.question)).split())


def warnings(stop: Stop, clicks: int) -> Iterator[str]:
    if clicks > VERY_MANY:
        yield words.MANY_CLICKS(clicks=in_clicks(clicks))
    lengths = [
        ("note", {code: len(wrap(line(t), WIDTH)) for code, t in stop.note.items()}, NOTE_LINES),
        (
            "question",
            {code: len(wrap(line(t), WIDTH)) for code, t in stop.question.items()},
            QUESTION_LINES,
        ),
        ("text", {code: len(laid_out(t, WIDTH, 0)) for code, t in stop.text.items()}, TEXT_LINES),
    ]
    for key, by_language, room in lengths:
        for code, lines in by_language.items():
            if lines > room:
                yield words.TOO_LONG(key=f"{key}.{code}" if code else key, lines=lines, room=room)
