"""Reading users' files, whatever is in them."""

import codecs
import os
import re
from pathlib import Path

from tutor.engine.errors import TutorError, quoted
from tutor.storage.failures import cause, patiently

_STRAY = re.compile("[\udc80-\udcff]")  # how Python keeps a byte that is not UTF-8
_AS_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


def read_bytes(path: Path, most: int) -> bytes:
    """The first `most` bytes of a file, so that a huge one costs no time."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            return file.read(most)
    except FileNotFoundError:
        raise TutorError(f"there is no file {quoted(path, 300)}") from None
    except OSError as error:
        raise TutorError(f"{quoted(path, 300)} cannot be read: {cause(error, path)}") from None


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    """A whole file of at most `limit` bytes. `kind` is like "a roster"."""
    data = read_bytes(path, limit + 1)
    if len(data) > limit:
        size = f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"
        raise TutorError(f"{quoted(path.name)} is too large: {kind} can have at most {size}")
    return data


def encoding_of(data: bytes) -> str:
    """As editors save text: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16-le" if data.startswith(codecs.BOM_UTF16_LE) else "utf-16-be"
    start = data[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        lines = data.removeprefix(codecs.BOM_UTF8).decode("utf-8", "surrogateescape").splitlines()
        # A whole line in UTF-8 shows that the other bytes were pasted into such a file.
        if all(line.isascii() or _STRAY.search(line) for line in lines):
            return "cp1252"
    return "utf-8"


def decode(data: bytes) -> str:
    encoding, data = encoding_of(data), data.removeprefix(codecs.BOM_UTF8)
    if encoding != "utf-8":
        return data.decode(encoding, "replace").removeprefix("\ufeff")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("utf-8", "surrogateescape").translate(_AS_WINDOWS)


def holds(path: Path, data: bytes) -> bool:
    """Whether there is a file with just this content."""
    try:
        return os.path.isfile(path) and read_bytes(path, len(data) + 1) == data
    except TutorError:
        return False
