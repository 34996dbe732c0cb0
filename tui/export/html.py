"""One file that replays a lesson and prints it. Its scripts only draw: they know no algorithm."""

from importlib.resources import files
from string import Template

from tui.export.clips import clip_of
from tui.export.page.colours import colour_rule
from tui.export.page.markup import text_as_markup
from tui.export.page.printed import printed_stop
from tui.export.page.stops import record_stop
from tui.export.page.store import Store, as_json
from tui.export.request import LANGUAGE_TAGS, Product, Request
from tui.lessons.lesson import worded
from tui.paint.scene import Role
from tui.playback.jobs import Job
from tui.words import exports as words
from tui.words import language

BUDGET = 850_000  # bytes of scenes and of the printed form
STYLES = ("text.css", "screen.css", "printed.css")
SCRIPTS = ("elements.js", "grid.js", "frame.js", "address.js", "player.js", "controls.js")
LABELS = {
    "back": words.PAGE_BACK,
    "next": words.PAGE_NEXT,
    "reveal": words.PAGE_REVEAL,
    "end": words.PAGE_END,
    "play": words.PAGE_PLAY,
    "pause": words.PAGE_PAUSE,
    "print": words.PAGE_PRINT,
    "stops": words.PAGE_STOPS,
    "previous_stop": words.PAGE_PREVIOUS_STOP,
    "next_stop": words.PAGE_NEXT_STOP,
    "place": words.PAGE_PLACE,
    "sampled": words.PAGE_SAMPLED,
    "speed": words.PAGE_SPEED,
    "zoom": words.PAGE_ZOOM,
    "keys": words.PAGE_KEYS,
}


def render(request: Request) -> Job[Product]:
    lesson, store, stops, printed, printed_size = request.lesson, Store(), [], [], 0
    for number, stop in enumerate(lesson.stops, 1):
        clip = yield from clip_of(lesson, stop)
        printed.append((yield from printed_stop(clip, number)))
        printed_size += len(printed[-1].encode(errors="replace"))
        # Most stops need little, so one may take nearly twice its even share of what is left.
        share = 2 * (BUDGET - printed_size - store.size) // (len(lesson.stops) - number + 2)
        stops.append((yield from record_stop(clip, store, share, request.speed)))
        request.progress(number, len(lesson.stops))
    labels = {key: label() for key, label in LABELS.items()}
    data = {
        "stops": [stop._asdict() for stop in stops],
        "roles": {role.name: role for role in (Role.OUTSIDE, Role.OPEN, Role.REFUSED)},
        "words": {**labels, "step": words.PAGE_STEP(step="#")},
    }
    colours = colour_rule(".live body", request.theme), colour_rule("#printed", "light")
    page = Template(source("page.html")).substitute(
        {key: text_as_markup(label) for key, label in labels.items()},
        language=LANGUAGE_TAGS[language()],
        title=text_as_markup(worded(lesson.title) or stops[0].title),
        styles="\n".join([*colours, *map(source, STYLES)]),
        printed="\n".join(printed),
        data=as_json(data),
        parts=store.as_json(),
        scripts="\n".join(map(source, SCRIPTS)),
    )
    frames = sum(len(stop.moments) for stop in stops)
    return Product(page.encode(errors="replace"), frames, any(stop.sampled for stop in stops))


def source(name: str) -> str:
    return files("tui.export").joinpath("web").joinpath(name).read_text("utf-8")
