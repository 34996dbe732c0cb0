"""What stands around a map's cells. Patterns stay uncompiled until a text needs them."""

PADDING = " \t\f\v,;\"'[]"  # what spreadsheets and program listings put around cells
START_NAMES = ("start", "begin", "source", "src", "entrance", "entry", "起点")
GOAL_NAMES = ("goal", "end", "finish", "target", "exit", "destination", "dest", "终点")
LABELLED_END = (
    rf"(?i)\W*({'|'.join(START_NAMES + GOAL_NAMES)})(?:[ _]?(?:pos|position|point|cell))?"
    r"[^\w-]*(-?[0-9]{1,9})[^\w-]+(-?[0-9]{1,9})\W*$"
)


def fence(symbols: str | None) -> str:
    """The pattern of a code fence. Where ~ is a map's symbol, ~~~ is a row."""
    return r"\s*```" if symbols and "~" in symbols else r"\s*(```|~~~)"
