"""A stop's code: which is shown, and the lesson's own listing."""

from collections.abc import Sequence
from difflib import get_close_matches

from tui.lessons.faults import KeyFault
from tui.lessons.fields import Fields
from tui.lessons.lesson import Stop
from tui.paint.listing import Listing, tagged_statement
from tui.paint.syntax import PSEUDO, languages
from tui.problems.code.choice import CodeKind, OwnListing
from tui.problems.code.solutions import cpp_solution
from tui.words import lessons as words

LISTING_KEYS = ("language", "text")
COMMON_LANGUAGES = (PSEUDO, "text", "c", "c++", "java", "python", "javascript", "pascal", "rust")
LONGEST = 20_000  # characters, which are coloured in a moment


def read_code(fields: Fields, stop: Stop, earlier: Sequence[Stop]) -> None:
    """Into `stop`, whose map and algorithm are read."""
    stop.listing = read_listing(fields, stop) or inherited_listing(stop, earlier)
    stop.code = usual_code(stop.listing)
    if "code" in fields:
        kinds = [CodeKind.PSEUDO, CodeKind.PYTHON]
        if cpp_solution(stop.document.problem.name, stop.algorithm_run.name):
            kinds.append(CodeKind.CPP)
        if stop.listing:
            kinds.append(CodeKind.LISTING)
        stop.code = fields.choice("code", {kind.value: kind for kind in kinds}) or stop.code


def code_keys(stop: Stop, earlier: Sequence[Stop]) -> dict[str, object]:
    """Only what `read_code` would not supply."""
    inherited, keys = inherited_listing(stop, earlier), dict[str, object]()
    if stop.code != usual_code(stop.listing or inherited):
        keys["code"] = stop.code.value
    if stop.listing and stop.listing != inherited:
        keys["listing"] = {"language": stop.listing.language, "text": stop.listing.text}
    return keys


def usual_code(listing: OwnListing | None) -> CodeKind:
    return CodeKind.LISTING if listing else CodeKind.PSEUDO


def inherited_listing(stop: Stop, earlier: Sequence[Stop]) -> OwnListing | None:
    """The latest for the same problem and algorithm."""
    for other in reversed(earlier):
        same_problem = other.document.problem is stop.document.problem
        if other.listing and same_problem and other.listing.algorithm == stop.algorithm_run.name:
            return other.listing
    return None


def read_listing(fields: Fields, stop: Stop) -> OwnListing | None:
    table = fields.table("listing", LISTING_KEYS)
    if table is None:
        return None
    language, text = (table.text("language") or PSEUDO).lower(), table.text("text") or ""
    check_language(language)
    if len(text) > LONGEST:
        raise KeyFault("listing", words.LONG_LISTING(most=LONGEST))
    algorithm = stop.algorithm_run
    known = algorithm.code.tags
    for line in text.split("\n"):
        for tag in tagged_statement(line).tags:
            if tag not in known:
                message = words.UNKNOWN_TAG(tag=tag, algorithm=algorithm.name, tags=known)
                raise KeyFault("listing", message, quoting=line.strip())
    if not Listing.of_tagged(text, language).tags:
        raise KeyFault("listing", words.NO_TAGS(example=known[0], tags=known))
    return OwnListing(algorithm.name, language, text)


def check_language(language: str) -> None:
    if language != PSEUDO and language not in languages():
        similar = get_close_matches(language, languages())
        choices = list(dict.fromkeys([*similar, *COMMON_LANGUAGES]))
        raise KeyFault("language", words.UNKNOWN_LANGUAGE(language=language, choices=choices))
