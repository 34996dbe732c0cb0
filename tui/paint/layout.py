"""Where the panels go. The grid takes the room first."""

from enum import StrEnum, auto

from tui.paint.camera import fitting
from tui.paint.scene import Picture

SIDE_WIDTH, SOURCE_WIDTH = 27, 40  # at the least; the stylesheet has the same figures
SIDE_PART, SOURCE_PART = 0.28, 0.42  # of a wide window
STRIP_LINES, BELOW_LINES = 3, 11
NARROWEST_WITH_SIDE = 66


class Arrangement(StrEnum):
    BESIDE = auto()
    BELOW = auto()
    STRIP = auto()  # three lines under the grid stand in for the panels
    ALONE = auto()


def legibility(picture: Picture, width: int, height: int, plain: bool) -> float:
    """3 for numbers and lines, 2 numbers, 1.5 rounded ones, 1 neither; less for an overview."""
    if width < 1 or height < 1:
        return -1
    scale = fitting(picture, width, height, plain)
    if scale.dot:
        return 0.5 / max(scale.dot)
    needed = max((numbering.width for numbering in picture.numberings.values()), default=1)
    if scale.width <= max(2, needed):
        return 1.5 if scale.width > 2 else 1
    return 3 if scale.height >= 2 and scale.width >= 4 else 2


def side_width(width: int, has_source: bool) -> int:
    least, part = (SOURCE_WIDTH, SOURCE_PART) if has_source else (SIDE_WIDTH, SIDE_PART)
    return max(least, int(width * part))


def arrange(
    picture: Picture, width: int, height: int, plain: bool, *, has_queue: bool, has_source: bool
) -> Arrangement:
    """A queue has the strip to itself wherever the panels are. Real source is never left out."""
    strip = STRIP_LINES if has_queue else 0
    rooms = {
        Arrangement.BESIDE: (width - 1 - side_width(width, has_source), height - strip),
        Arrangement.BELOW: (width, height - strip - BELOW_LINES),
        Arrangement.STRIP: (width, height - STRIP_LINES),
    }
    if width < NARROWEST_WITH_SIDE:
        return Arrangement.STRIP
    if has_source:
        del rooms[Arrangement.STRIP]

    def merit(arrangement: Arrangement) -> tuple[float, int]:
        """Of two that are as legible, the one that shows all panels and has the larger cells."""
        room = rooms[arrangement]
        level = legibility(picture, *room, plain)
        if arrangement == Arrangement.STRIP or level < 0:
            return level, -1
        return level, fitting(picture, *room, plain).height

    return max(rooms, key=merit)


def is_too_tall_for_a_queue(picture: Picture, width: int, height: int, plain: bool) -> bool:
    """Whether a queue under the grid would push several cells into each dot, or more of them."""
    under = legibility(picture, width, height - STRIP_LINES, plain)
    beside = legibility(picture, width - 1 - side_width(width, has_source=False), height, plain)
    return width >= NARROWEST_WITH_SIDE and under < min(0.5, beside)


def has_room_for_frontiers(picture: Picture, width: int, height: int, plain: bool) -> bool:
    """In a comparison: whether the strip can have its full height at no cost to the grid."""
    with_strip = legibility(picture, width, height - STRIP_LINES, plain)
    return with_strip >= min(2, legibility(picture, width, height - 1, plain))
