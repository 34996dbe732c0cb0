"""Bytes to text."""

import codecs

from solvers.errors import Note
from tui.files.errors import FileError
from tui.words import errors

MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"), (codecs.BOM_UTF32_BE, "UTF-32"), (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16"), (codecs.BOM_UTF16_BE, "UTF-16"),
)  # fmt: skip
CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))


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
            raise FileError(name, errors.ENCODING(encoding=encoding), line) from None
    controls = len(sample) - len(sample.translate(None, CONTROLS))
    if b"\0" in sample or 20 * controls > len(sample) + 20:
        raise FileError(name, errors.BINARY())
    for encoding in "UTF-8", "GBK", "Windows-1252":
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # A non-breaking space of Windows-1252 and the letter after it can pass for GBK.
        if encoding != "GBK" or not data.translate(None, b"\xa0").isascii():
            return text, () if encoding == "UTF-8" else (Note("encoding", {"encoding": encoding}),)
    raise FileError(name, errors.ENCODING(encoding="UTF-8"))
