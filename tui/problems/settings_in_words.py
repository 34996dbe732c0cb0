"""A search's settings, as the screen says them."""

from solvers.estimates import usual_heuristic
from solvers.settings import USUAL, Settings
from tui.problems.algorithm import AnyAlgorithm
from tui.words import settings as words
from tui.words import show

MOST_SPELT_OUT = 3  # settings in a title


def order_in_words(settings: Settings) -> str:
    return show([words.WAYS[letter]() for letter in settings.order])


def times(settings: Settings) -> str:
    """What stands before h in a sum."""
    return "" if settings.weight == 1 else f"{settings.weight}×"


def values_in_words(settings: Settings) -> dict[str, str]:
    """Empty for one that is left to the search or the map."""
    return {
        "order": settings.order,
        "ties": words.TIE_NAMES[settings.ties]() if settings.ties else "",
        "heuristic": words.HEURISTIC_NAMES[settings.heuristic]() if settings.heuristic else "",
        "weight": str(settings.weight),
        "cut_corners": words.CUT() if settings.cut_corners else words.NOT_CUT(),
    }


def unusual(algorithm: AnyAlgorithm, diagonal: bool) -> list[str]:
    """Each setting that makes a difference on a map with or without diagonals."""
    settings = algorithm.settings
    if settings.heuristic == usual_heuristic(diagonal):
        settings = settings._replace(heuristic=None)
    if not diagonal:
        settings = settings._replace(cut_corners=False)
    values = values_in_words(settings)
    names = list(settings.differences(USUAL))
    if len(names) <= MOST_SPELT_OUT:
        return [words.IN_A_TITLE[name](value=values[name]) for name in names]
    return [phrase(value=values[name]) for name, phrase in words.IN_BRIEF.items() if name in names]
