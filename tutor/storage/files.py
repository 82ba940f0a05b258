"""Reading and writing users' files safely, whatever is in them."""

import codecs
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from tutor.engine.errors import TutorError, quoted

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def home() -> Path:
    """The folder for saved state. It may not exist yet."""
    if chosen := os.environ.get("CARD_TUTOR_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # slow to import, and most programs never need it

    return user_data_path("card-tutor", appauthor=False)


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path) or not str(path).strip():
        raise TutorError(f'{quoted(path)} is not a file name: give one such as "friday.game"')
    return Path(os.path.expanduser(path))


def read_bytes(path: Path, most: int) -> bytes:
    """The first `most` bytes of a file, so that a huge one costs no time."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise TutorError(f"there is no file {quoted(path, 300)}") from None
    except OSError as error:
        raise TutorError(f"{quoted(path, 300)} cannot be read: {_cause(path, error)}") from None


def read_limited(path: Path, limit: int, kind: str) -> bytes:
    """A whole file of at most `limit` bytes. `kind` is like "a roster"."""
    data = read_bytes(path, limit + 1)
    if len(data) > limit:
        size = f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"
        raise TutorError(f"{quoted(path.name)} is too large: {kind} can have at most {size}")
    return data


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    start = data[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def write_atomically(path: Path, data: bytes | str) -> None:
    """Replace a file in one step, so that a crash leaves the old content or the new."""
    content = data.encode("utf-8", "replace") if isinstance(data, str) else data
    target = Path(os.path.realpath(path))  # writes through a link, rather than over it
    if os.path.exists(target) and not os.path.isfile(target):
        kind = "a folder" if target.is_dir() else "not an ordinary file"
        raise TutorError(f"{quoted(path, 300)} cannot be written: it is {kind}")
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise TutorError(f"{quoted(path, 300)} cannot be written: {_cause(path, error)}") from None


def safe_name(text: str) -> str:
    """Any text, such as a learner's name, as part of a file name on every system."""
    kept = (
        char if char in " -_." or unicodedata.category(char)[0] in "LMN" else "_"
        for char in unicodedata.normalize("NFC", text)
    )
    name = "".join(kept).encode()[:120].decode(errors="ignore").strip(" .") or "_"
    return f"_{name}" if _RESERVED_ON_WINDOWS.match(name) else name


def unused_path(path: Path) -> Path:
    """`path`, or the first of "name 2", "name 3"… that no file has."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_name(f"{path.stem} {number}{path.suffix}")
    return candidate


def set_aside(path: Path, wanted: Path) -> Path:
    """Move a file to an unused name like `wanted`. Returns where it is, even if it cannot move."""
    try:
        return path.rename(unused_path(wanted))
    except OSError:
        return path


def holds(path: Path, data: bytes) -> bool:
    """Whether there is a file with just this content."""
    try:
        return os.path.isfile(path) and read_bytes(path, len(data) + 1) == data
    except TutorError:
        return False


def newest_files(folder: Path, pattern: str, depth: int = 0) -> list[Path]:
    """Matching files, the latest first, in a folder and `depth` levels of unhidden ones below."""
    patterns = ["[!.]*/" * level + pattern for level in range(depth + 1)]
    try:
        found = sorted(path for each in patterns for path in folder.glob(each) if path.is_file())
        return sorted(found, key=lambda path: -path.stat().st_mtime_ns)
    except OSError:
        return []


def _cause(path: Path, error: OSError) -> str:
    if os.path.isdir(path):
        return "it is a folder"
    if isinstance(error, PermissionError):
        return "it is read-only, or open in another program such as Excel"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return "its folder is really a file"
    return (error.strerror or str(error)).lower()
