"""A fault of a lesson, and its line in the file."""

import re

from tui.files.errors import FileError
from tui.words import lessons as words


class KeyFault(Exception):
    def __init__(self, key: str, message: str, quoting: str = "") -> None:
        """`quoting` is the faulty line of a long text."""
        super().__init__(message)
        self.key, self.message, self.quoting = key, message, quoting

    def located(self, path: str, text: str, stop: int = 0) -> FileError:
        """At the line of its key, or else of its stop. Stop 0 is the lesson as a whole."""
        lines = re.split(r"\r\n?|\n", text)
        starts = [n for n, line in enumerate(lines) if re.match(r"\s*\[\[\s*stop\s*]]", line)]
        bounds = [*starts, len(lines)]
        if stop == 0:
            span = range(len(lines))
        elif stop <= len(starts):
            span = range(bounds[stop - 1], bounds[stop])
        else:
            span = range(1)
        key = re.compile(rf"\s*\[*(?:stop\.|listing\.)?\"?{re.escape(self.key)}\"?\s*[=.\]]")
        index = next((n for n in span if key.match(lines[n])), span.start)
        if self.quoting:
            index = next((n for n in span if lines[n].strip() == self.quoting), index)
        message = words.IN_STOP(stop=stop, message=self.message) if stop else self.message
        return FileError(path, message, index + 1, 1, text)
