"""The table that students fill in by hand, as plain data. Each problem makes its own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tui.words import Phrase, show
from tui.words import answer_key as words

Row = tuple[str, ...]


class Column(NamedTuple):
    heading: Phrase
    width: int | None  # a bound, known before any row is; None for a list of any length
    is_number: bool = False


def no_ending(last_event: object) -> Sequence[str]:
    return ()


class AnswerKey(NamedTuple):
    columns: tuple[Column, ...]
    rows: Iterator[Row]  # each is made when it is asked for, from the events up to it
    ending: Callable[[Any], Sequence[str]] = no_ending  # lines on the trace's last event


def numbers_up_to(heading: Phrase, greatest: int) -> Column:
    return Column(heading, len(str(greatest)), is_number=True)


def of_events(events: Iterable[object]) -> AnswerKey:
    """For a problem that has no table of its own."""
    rows = ((str(step), show(event)) for step, event in enumerate(events, 1))
    return AnswerKey((Column(words.STEP, 0, is_number=True), Column(words.EVENT, None)), rows)
