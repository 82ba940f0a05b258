"""File names that work on every system."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tutor.engine.errors import TutorError, quoted

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path).strip():
        raise TutorError(f'{quoted(path)} is not a file name: give one such as "friday.game"')
    return Path(os.path.expanduser(path))


def safe_name(text: str) -> str:
    """Any text, such as a learner's name, as part of a file name on every system."""
    kept = (
        char if char in " -_." or unicodedata.category(char)[0] in "LMN" else "_"
        for char in unicodedata.normalize("NFC", text)
    )
    encoding = sys.getfilesystemencoding()  # which follows the terminal's language on Linux
    spelt = "".join(kept).encode(encoding, "backslashreplace").decode(encoding).replace("\\", "_")
    name = spelt.encode()[:120].decode(errors="ignore").strip(" .") or "_"
    return f"_{name}" if _RESERVED_ON_WINDOWS.match(name) else name


def typed_name(text: str, suffix: str) -> Path:
    """The file in the working folder for a name that was typed. A slash makes no folder."""
    stem = re.sub(f"(?i){re.escape(suffix)}$", "", text.strip())
    if not stem:
        raise TutorError(f'the file needs a name, such as "friday{suffix}"')
    return Path(safe_name(stem) + suffix)


def numbered(path: Path) -> Iterator[Path]:
    """`path`, and then "name 2", "name 3"… without end."""
    yield path
    for number in count(2):
        yield path.with_name(f"{path.stem} {number}{path.suffix}")


def unused_path(path: Path) -> Path:
    """`path`, or the first of "name 2", "name 3"… that no file has."""
    return next(each for each in numbered(path) if not os.path.lexists(each))
