"""Copy the shipped notebooks to a learner's folder without ever overwriting their changes.

A manifest in the folder holds a fingerprint of each file as it was last delivered. A file that
still matches its fingerprint is ours to replace or remove. Any other is the learner's.
"""

import hashlib
import itertools
import json
import re
from collections.abc import Iterator
from pathlib import Path

from tutor.engine.errors import TutorError, quoted
from tutor.storage.failures import cause, is_disk_full
from tutor.storage.file_names import unused_path
from tutor.storage.folders import require_writable, shipped_folder
from tutor.storage.ownership import NewerManifestError, OwnFiles, own_files_in
from tutor.storage.writing import write_atomically

_MOST_NAMED = 3  # a full disk fails every file
_RETIRED = ("class-deal.ipynb", "class-deal (new).ipynb")  # an earlier release delivered them


def copy_notebooks(folder: Path, *, source: Path | None = None) -> list[str]:
    """Bring `folder` up to date, and return a sentence for each thing worth telling."""
    source = source or shipped_folder()
    try:
        require_writable(folder)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else cause(error)
        advice = "make some room, or choose a folder on another disk"
        advice = advice if is_disk_full(error) else "choose a folder that you can write to"
        raise TutorError(
            f"your notebooks cannot be kept in {folder} ({reason}): {advice}, with --dir FOLDER"
        ) from error
    if folder.samefile(source):
        return []
    news, failures = [], []
    try:
        with own_files_in(folder, fingerprint) as own:
            for name in _file_names(source):
                try:
                    news.append(_deliver((source / name).read_bytes(), folder, name, own))
                except TutorError as error:
                    failures.append(f"Could not update {name}, as {error}.")
            for name in _RETIRED:
                own.remove(folder / name)
    except NewerManifestError:
        raise TutorError(
            f"the notebooks in {folder} come from a newer card-tutor: "
            "upgrade, or choose another folder with --dir FOLDER"
        ) from None
    if (unnamed := len(failures) - _MOST_NAMED) > 1:
        failures[_MOST_NAMED:] = [f"{unnamed} more files could not be updated either."]
    return [*filter(None, news), *failures]


def original_of(name: str) -> Path | None:
    """The shipped notebook that is delivered under this name, which starts at the folder."""
    name = re.sub(r" \(new( \d+)?\)\.ipynb$", ".ipynb", name)
    source = shipped_folder()
    return source / name if name.endswith(".ipynb") and name in _file_names(source) else None


def put_back(folder: Path, name: str) -> None:
    """Deliver one notebook afresh, and keep what was there as "NAME (my changes)"."""
    original, target = original_of(name), folder / name
    if not original or folder.samefile(shipped_folder()):
        raise TutorError(f"the tutor has no other copy of {quoted(name)}")
    data = original.read_bytes()
    with own_files_in(folder, fingerprint) as own:
        if target.exists() and fingerprint(changed := target.read_bytes()) != fingerprint(data):
            mine = target.with_stem(f"{target.stem} (my changes)")
            write_atomically(unused_path(mine), changed)
        own.save(target, data, overwrite=True)


def fingerprint(data: bytes) -> str:
    """Identifies what a person wrote. Running and saving a notebook does not change it."""
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or {})
            for cell in json.loads(data)["cells"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        return hashlib.sha256(data).hexdigest()
    # Shift+Enter on the last cell adds an empty one.
    written = [cell for cell in cells if cell[1].strip()]
    return hashlib.sha256(json.dumps(written, sort_keys=True).encode()).hexdigest()


def _deliver(data: bytes, folder: Path, name: str, own: OwnFiles) -> str | None:
    target = folder / name
    if target.exists() and own.knows(target, data):
        return None
    place = own.save_beside(target, data, _new_names(target))
    own.adopt(target, data)  # so that this version is offered only once
    if place == target:
        return None
    beside = place.relative_to(folder).as_posix()
    return f'Kept your changes to "{name}". The new version is "{beside}".'


def _new_names(path: Path) -> Iterator[Path]:
    yield path.with_stem(f"{path.stem} (new)")
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem} (new {number})")


def _file_names(source: Path) -> list[str]:
    paths = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "__")) for part in path.parts)
    )
