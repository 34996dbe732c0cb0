"""Which code is shown."""

from enum import StrEnum
from typing import NamedTuple


class CodeKind(StrEnum):
    """As lessons spell them, in the order in which the key goes through them."""

    PSEUDO = "pseudo"
    PYTHON = "python"
    CPP = "c++"
    LISTING = "listing"


class OwnListing(NamedTuple):
    """A lesson's listing of one algorithm. It is only ever shown."""

    algorithm: str
    language: str
    text: str  # with its tags
