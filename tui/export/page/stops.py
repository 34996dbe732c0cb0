"""A stop as the page replays it: as many of a clicker's moments as there is room for."""

from typing import NamedTuple

from tui.export.clips import Clip
from tui.export.page.scenes import frame_data
from tui.export.page.store import Store, as_json
from tui.export.page.texts import title_of
from tui.lessons.lesson import worded
from tui.playback.jobs import Job
from tui.workspace.moments import Moment

MOST_MOMENTS, MOST_SAMPLES, MOST_PLAYED = 3000, 600, 160
PLAY_SECONDS, SLOWEST_PLAY, SLOWEST_SAMPLES = 8, 4, 15  # the last two in moments a second


class PageMoment(NamedTuple):
    step: int
    asks: bool
    frame: int | None  # in the store; a text has none


class PageStop(NamedTuple):
    title: str
    note: str
    moments: list[PageMoment]
    speed: float  # moments a second
    plays: bool = False  # on one Next
    predicts: bool = False
    sampled: bool = False


def record_stop(clip: Clip, store: Store, room: int, speed: float) -> Job[PageStop]:
    """It adds about `room` bytes to the store at most."""
    stop = clip.stop
    if stop.is_text:
        return PageStop(title_of(clip), worded(stop.note), [PageMoment(0, False, None)], speed)
    plays = stop.play and not stop.predict
    moments, sampled = yield from clip.moments(MOST_PLAYED if plays else MOST_MOMENTS)
    if sampled and not plays:
        moments, _ = yield from clip.moments(MOST_SAMPLES)
    kept = yield from record_moments(clip, moments, store, room)
    sampled = sampled or len(kept) < len(moments)
    if plays:
        speed = max(SLOWEST_PLAY, len(kept) / PLAY_SECONDS)
    elif sampled:
        speed = max(SLOWEST_SAMPLES, speed)
    return PageStop(title_of(clip), worded(stop.note), kept, speed, plays, stop.predict, sampled)


def record_moments(
    clip: Clip, moments: list[Moment], store: Store, room: int
) -> Job[list[PageMoment]]:
    """The first and the last are always kept, and a question is never kept without its answer."""
    kept: dict[int, PageMoment] = {}
    limit, last = store.size + room, len(moments) - 1
    for chosen in coarse_to_fine(last):
        if store.size > limit and chosen not in (0, last):
            break
        for index in (chosen, chosen + 1) if moments[chosen].is_asking else (chosen,):
            moment = moments[index]
            frame = frame_data(clip.frame(moment), clip.stop.framing.grid_alone, store)
            kept[index] = PageMoment(moment.step, clip.asks_at(moment), store.keep(frame))
            limit -= len(as_json(kept[index])) + 1
        yield
    return [kept[index] for index in sorted(kept)]


def coarse_to_fine(last: int) -> list[int]:
    """0 to `last`, in an order of which any beginning is an even sample: 0, 8, 4, 2, 6, 1, 5…"""

    def bits_backwards(number: int) -> str:
        return f"{number:032b}"[::-1]

    return [0, last, *sorted(range(1, last), key=bits_backwards)] if last else [0]
