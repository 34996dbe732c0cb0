"""A stop's algorithms and their settings, as keys of its table."""

from solvers.settings import USUAL, Settings, given
from tui.files.mazes import has_diagonals
from tui.lessons.faults import KeyFault
from tui.lessons.fields import Fields
from tui.lessons.lesson import Stop
from tui.problems.algorithm import Algorithm, AnyAlgorithm
from tui.problems.settings import (
    BadSetting,
    by_name,
    changed,
    configured,
    full_name,
    refuse_unusable,
    split_name,
)
from tui.words import lessons as words
from tui.workspace.open_case import Original

SETTING_KEYS = Settings._fields


def read_algorithms(fields: Fields, stop: Stop) -> None:
    """Into `stop`, whose map is read. Each of the two takes the settings that it can use."""
    changes = given({key: fields.any(key) for key in SETTING_KEYS})
    try:
        shared = changed(USUAL, changes)
        stop.algorithm = read_algorithm(fields, "algorithm", stop, shared)
        if changes and stop.algorithm is None:
            stop.algorithm = stop.algorithm_run.with_settings(shared)
        if fields.text("compare") == Original.MAP.value:
            stop.compared_with = Original.MAP
        else:
            stop.compared_with = read_algorithm(fields, "compare", stop, shared)
        chosen = [
            each for each in (stop.algorithm, stop.compared_with) if isinstance(each, Algorithm)
        ]
        known = stop.document.problem.algorithms
        refuse_unusable({key: key for key in changes}, chosen, known, has_any_diagonals(stop))
    except BadSetting as error:
        raise KeyFault(error.name, str(error)) from None


def read_algorithm(fields: Fields, key: str, stop: Stop, shared: Settings) -> AnyAlgorithm | None:
    """Only the problem's own algorithms can be named, so a lesson never causes code to run."""
    text, known = fields.text(key), stop.document.problem.algorithms
    if text is None:
        return None
    name, own = split_name(text)
    algorithm = by_name(known, name)
    if algorithm is None:
        choices = [each.name for each in known]
        if key == "compare":
            choices.append(Original.MAP.value)
        raise KeyFault(key, words.NOT_ONE_OF(key=key, value=text, choices=choices))
    try:
        return configured(algorithm, own, shared, known, has_any_diagonals(stop))
    except BadSetting as error:
        raise KeyFault(key, str(error)) from None


def algorithm_keys(stop: Stop) -> dict[str, object]:
    def as_stored(algorithm: AnyAlgorithm) -> AnyAlgorithm:
        if has_any_diagonals(stop):
            return algorithm
        return algorithm.with_settings(algorithm.settings._replace(cut_corners=False))

    settings, other = as_stored(stop.algorithm_run).settings, stop.compared_with
    keys: dict[str, object] = {"algorithm": stop.algorithm.name if stop.algorithm else None}
    keys |= settings.differences(USUAL)
    if isinstance(other, Algorithm):
        keys["compare"] = full_name(as_stored(other), beside=settings)
    elif other:
        keys["compare"] = other.value
    return keys


def algorithms_of(stop: Stop) -> str:
    """As its keys name them."""
    if stop.is_text:
        return words.TEXT()
    other, name = stop.compared_with, stop.algorithm_run.name
    if other is None:
        return name
    return f"{name}/{other.name if isinstance(other, Algorithm) else other.value}"


def has_any_diagonals(stop: Stop) -> bool:
    return has_diagonals(stop.puzzle) or has_diagonals(stop.original)
