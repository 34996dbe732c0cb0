"""The steps that a stop covers, and the clicks that they take."""

from solvers.puzzles import Puzzle, area_of
from tui.files.disk import read_text
from tui.files.errors import FileError
from tui.lessons.lesson import Lesson, Stop, worded
from tui.lessons.source import KeyFault
from tui.paint.frame import Frame
from tui.playback.jobs import Job, finish
from tui.playback.pair import Pair
from tui.playback.positions import THE_END, PositionError, locate
from tui.playback.run_timeline import RunTimeline
from tui.playback.timeline import END
from tui.words import lessons
from tui.workspace.open_case import OpenCase
from tui.workspace.open_file import OpenFile
from tui.workspace.overlays import with_inspection
from tui.workspace.questions import Click, asking_in_own_words, click_after, opening_click

MOST_COUNTED = 1000  # clicks
QUICK_TO_CHECK = 2500  # cells
QUICK_TO_REPLAY = 5000  # steps of a recording


def stretch_of(lesson: Lesson, stop: Stop, timeline: RunTimeline | Pair) -> Job[tuple[int, int]]:
    """A stop's first and last step. Without `until`, it leads up to a next stop of its run."""

    def find(owner: Stop, key: str, position: str) -> Job[int]:
        try:
            return (yield from locate(timeline, position))
        except PositionError as error:
            raise error_at(lesson, owner, KeyFault(key, str(error))) from None

    first = yield from find(stop, "at", stop.at)
    if stop.until == THE_END:
        return first, END  # which is not looked for yet, so that a stop opens at once
    if stop.until:
        last = yield from find(stop, "until", stop.until)
        if last < first:
            fault = KeyFault("until", lessons.BACKWARDS(at=stop.at, until=stop.until))
            raise error_at(lesson, stop, fault)
        return first, last
    following = lesson.after(stop)
    if following and following.continues(stop):
        next_first = yield from find(following, "at", following.at)
        return first, max(first, timeline.stop_before(next_first, stop.stride))
    return first, first


def error_at(lesson: Lesson, stop: Stop, fault: KeyFault) -> FileError:
    try:
        text = read_text(lesson.origin.path or "")
    except FileError:
        text = ""
    return fault.located(lesson.name, text, [*lesson.stops, stop].index(stop) + 1)


def check_quickly(lesson: Lesson) -> None:
    """Find the positions that need no long run."""
    for stop in lesson.stops:
        is_quick = all(each.stored.steps <= QUICK_TO_REPLAY for each in stop.recordings)
        is_quick &= not stop.has_map or area_of(stop.puzzle) <= QUICK_TO_CHECK
        if is_quick and stop.at != THE_END and not stop.is_slide:
            finish(stretch_of(lesson, stop, stop.start(lesson.runs).case.timeline))


def clicks_of(lesson: Lesson, stop: Stop) -> Job[int]:
    """Or one more than MOST_COUNTED."""
    if stop.is_slide:
        return 1
    file = stop.start(lesson.runs)
    first, last = yield from stretch_of(lesson, stop, file.case.timeline)
    if stop.play and not stop.predict:
        return 1 if (yield from file.case.timeline.reach(min(first + 1, last))) == first else 2
    return len((yield from clicks_between(stop, file, first, last, MOST_COUNTED)))


def clicks_between(
    stop: Stop, file: OpenFile, first: int, last: int, most: int
) -> Job[list[Click]]:
    """Stride by stride, even where the stop plays. It stops at one more than `most`."""
    case = file.case
    moments = [(yield from opening_click(case.run, first, last, stop.predict))]
    while len(moments) <= most:
        here = moments[-1]
        if not here.is_asking and (here.step >= last or case.timeline.is_over(here.step)):
            break
        moments.append((yield from click_after(here, case, stop.stride, last, stop.predict)))
        yield
    return moments


def as_prepared(frame: Frame, stop: Stop, case: OpenCase[Puzzle], step: int) -> Frame:
    """At a stop's first `step`: with the cell that it inspects, and the question that it asks."""
    cell, side = stop.framing.inspected, stop.framing.side
    if cell is not None and frame.scenes[side].picture.shows(cell):
        found = case.runs[side].inspect(case.timeline.steps_at(step)[side], cell)
        frame = with_inspection(frame, side, cell, found)
    return asking_in_own_words(frame, worded(stop.question), case, step) if stop.question else frame
