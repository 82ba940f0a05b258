"""Copy the shipped notebooks to a learner's folder without ever overwriting their changes.

A manifest in the folder holds a fingerprint of each file as it was last delivered. A file that
still matches its fingerprint is ours to replace. Any other is the learner's.
"""

import hashlib
import itertools
import json
import os
from collections.abc import Iterator
from pathlib import Path

from tutor.engine.errors import TutorError
from tutor.storage.writing import write_atomically

MANIFEST = ".card-tutor.json"
MANIFEST_VERSION = 1


def shipped_folder() -> Path:
    """A wheel has the notebooks inside the package, and a checkout has them beside it."""
    package = Path(__file__).resolve().parents[2]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def copy_notebooks(folder: Path, *, source: Path | None = None) -> list[str]:
    """Bring `folder` up to date, and return a sentence for each thing worth telling."""
    source = source or shipped_folder()
    try:
        require_writable(folder)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise TutorError(
            f"your notebooks cannot be kept in {folder} ({reason}): "
            "choose a folder that you can write to, with --dir FOLDER"
        ) from error
    if folder.samefile(source):
        return []
    before = _read_manifest(folder)
    delivered = dict(before)
    news = []
    for name in _file_names(source):
        try:
            news.append(_deliver((source / name).read_bytes(), folder, name, delivered))
        except (OSError, TutorError):
            news.append(f"Could not update {name}. Is it locked, or open in another program?")
    if delivered != before:
        manifest = {"version": MANIFEST_VERSION, "files": delivered}
        write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1))
    return [sentence for sentence in news if sentence]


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


def _deliver(data: bytes, folder: Path, name: str, delivered: dict[str, str]) -> str | None:
    target, latest = folder / name, fingerprint(data)
    sentence = None
    if not target.exists():
        write_atomically(target, data)
    elif delivered.get(name) != latest:
        place = _write_over_ours(data, folder, name, delivered)
        if place != name:
            sentence = f'Kept your changes to "{name}". The new version is "{place}".'
    delivered[name] = latest
    return sentence


def _write_over_ours(data: bytes, folder: Path, name: str, delivered: dict[str, str]) -> str:
    """Write at `name`, or at the first name beside it that holds nothing of the learner's."""
    latest = fingerprint(data)
    for place in _places(name):
        path = folder / place
        found = fingerprint(path.read_bytes()) if path.exists() else None
        if found == latest:
            break
        if found is None or found == delivered.get(place):
            write_atomically(path, data)
            break
    delivered[place] = latest
    return place


def _places(name: str) -> Iterator[str]:
    path = Path(name)
    yield name
    yield path.with_stem(f"{path.stem} (new)").as_posix()
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem} (new {number})").as_posix()


def _file_names(source: Path) -> list[str]:
    paths = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "__")) for part in path.parts)
    )


def require_writable(folder: Path) -> None:
    """Make the folder if need be, and raise OSError unless a file can be made in it."""
    folder.mkdir(parents=True, exist_ok=True)
    # Not with tempfile, which on Windows keeps trying other names in a folder that refuses it.
    probe = folder / f".{os.urandom(6).hex()}.tmp"
    probe.touch(exist_ok=False)
    probe.unlink()


def _read_manifest(folder: Path) -> dict[str, str]:
    """A lost or damaged manifest counts as empty, so every file that differs is kept."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] > MANIFEST_VERSION:
            raise TutorError(
                f"the notebooks in {folder} come from a newer card-tutor: "
                "upgrade, or choose another folder with --dir FOLDER"
            )
        return dict(manifest["files"].items())
    except (OSError, json.JSONDecodeError, UnicodeError, LookupError, TypeError, AttributeError):
        return {}
