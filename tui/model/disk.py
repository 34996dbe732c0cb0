"""Bytes to text and text to disk, with failures that name the file."""

import codecs
import os
import re
from io import BufferedIOBase

from solvers.errors import Note, ParseError
from solvers.limits import MAX_BYTES, MAX_LINES
from tui.words import printable, say

MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"), (codecs.BOM_UTF32_BE, "UTF-32"), (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16"), (codecs.BOM_UTF16_BE, "UTF-16"),
)  # fmt: skip
CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))


class FileError(Exception):
    """Reads as FILE:LINE:COLUMN: what is wrong; `quote` is the line, with a caret under it."""

    def __init__(self, name: str, message: str, line: int = 1, column: int = 1, text: str = ""):
        super().__init__(f"{printable(name)}:{line}:{column}: {message}")
        self.message, self.line, self.column = message, line, column
        self.quote = quote(text, line, column)

    @classmethod
    def parsing(cls, name: str, error: ParseError, text: str) -> "FileError":
        message = say(f"error.{error.kind}", **error.details)
        return cls(name, message, error.line, error.column, text)

    def in_full(self) -> str:
        return "\n".join([str(self), *self.quote])


def quote(text: str, line: int, column: int) -> list[str]:
    from unicodedata import east_asian_width

    if line > MAX_LINES:
        return []
    lines = re.split(r"\r\r\n|\r\n?|\n", text, maxsplit=line)
    whole = "".join(lines[line - 1 : line]).removeprefix("\ufeff")
    start = max(0, column - 41)
    shown = printable(whole[start : start + 64])
    if not shown.strip():
        return []
    before = shown[: column - 1 - start].ljust(column - 1 - start)
    indent = sum(2 if east_asian_width(mark) in "WF" else 1 for mark in before)
    return [("... " if start else "    ") + shown, " " * (4 + indent) + "^"]


def read_file(path: str) -> bytes:
    try:
        if os.path.isdir(path):
            raise FileError(path, say("error.folder"))
        with open(path, "rb") as file:
            return read_stream(file, path)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileError(path, say("error.missing")) from None
    except OSError as error:
        raise FileError(path, say("error.unreadable", reason=error.strerror)) from None


def refuse_devices(path: str) -> None:
    """For a path that the app opens by itself, where reading a pipe would stall it."""
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise FileError(path, say("error.not_a_file"))


def read_stream(stream: BufferedIOBase, name: str) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise FileError(name, say("error.too_large", limit=MAX_BYTES >> 20))
    return data


def read_text(path: str) -> str:
    return decode(read_file(path), path)[0]


def decode(data: bytes, name: str) -> tuple[str, tuple[Note, ...]]:
    """By the byte order mark, then UTF-8, then GBK: detectors guess wrong on tiny files."""
    encoding = next((encoding for mark, encoding in MARKS if data.startswith(mark)), None)
    sample = data[:2000]
    for unmarked, high, low in (
        ("UTF-16-LE", sample[1::2], sample[::2]),
        ("UTF-16-BE", sample[::2], sample[1::2]),
    ):
        if not encoding and 2 * high.count(0) > len(high) and 8 * low.count(0) < len(low):
            encoding = unmarked
    if encoding:
        try:
            return data.decode(encoding), ()
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise FileError(name, say("error.encoding", encoding=encoding), line) from None
    if (
        b"\0" in sample
        or 20 * (len(sample) - len(sample.translate(None, CONTROLS))) > len(sample) + 20
    ):
        raise FileError(name, say("error.binary"))
    for encoding in "UTF-8", "GBK", "Windows-1252":
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # A non-breaking space of Windows-1252 and the letter after it can pass for GBK.
        if encoding != "GBK" or not data.translate(None, b"\xa0").isascii():
            return text, (Note("encoding", {"encoding": encoding}),) * (encoding != "UTF-8")
    raise FileError(name, say("error.encoding", encoding="UTF-8"))


def write_atomically(path: str, data: bytes) -> None:
    """Whatever happens part-way, `path` holds either its old bytes or all the new ones."""
    import errno
    import shutil
    from contextlib import suppress

    try:
        target = os.path.realpath(path)
    except ValueError as error:
        raise FileError(path, say("error.unwritable", reason=error)) from None
    draft = os.path.join(os.path.dirname(target), f".gridviz-{os.urandom(6).hex()}.tmp")
    try:
        if os.path.exists(target) and not (os.path.isfile(target) and os.access(target, os.W_OK)):
            code = errno.EISDIR if os.path.isdir(target) else errno.EACCES
            raise OSError(code, os.strerror(code))
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise FileError(path, say("error.unwritable", reason=error.strerror)) from None
    finally:
        with suppress(OSError):
            os.remove(draft)
