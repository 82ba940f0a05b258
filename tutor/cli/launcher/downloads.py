"""Take a notebook that someone sent into the learner's folder."""

import json
import re
from pathlib import Path
from typing import Any

from tutor.cli.launcher.notebooks import fingerprint
from tutor.engine.errors import TutorError, quoted
from tutor.storage.file_names import safe_name, unused_path
from tutor.storage.reading import read_limited
from tutor.storage.writing import write_atomically

SIZE_LIMIT = 10 << 20
SUBFOLDER = "assignments"


def read_notebook(path: Path) -> dict[str, Any]:
    return _parse(read_limited(path, SIZE_LIMIT, "a notebook"), path.name)


def adopt_upload(name: str, data: bytes, folder: Path) -> Path:
    if len(data) > SIZE_LIMIT:
        raise TutorError(
            f"{quoted(name)} is too large: a notebook has at most {SIZE_LIMIT >> 20} MiB"
        )
    return _copy(name, _parse(data, name), folder)


def _parse(data: bytes, name: str) -> dict[str, Any]:
    try:
        notebook: dict[str, Any] = json.loads(data)
        if notebook["nbformat"] >= 4 and all("source" in cell for cell in notebook["cells"]):
            return {**notebook, "metadata": {**notebook.get("metadata", {})}}
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise TutorError(
        f"{quoted(name)} is not a notebook, or is damaged: give the .ipynb file that you were sent"
    )


def adopt(path: Path, notebook: dict[str, Any], folder: Path) -> Path:
    """The learner's copy in `folder`, which is made unless they have one already."""
    if path.suffix == ".ipynb" and path.resolve().is_relative_to(folder):
        return path.resolve()
    return _copy(path.name, notebook, folder)


def _copy(name: str, notebook: dict[str, Any], folder: Path) -> Path:
    origin = fingerprint(json.dumps(notebook).encode())
    for copy in sorted((folder / SUBFOLDER).glob("*.ipynb")):
        if _origin(copy) == origin:
            return copy

    # A browser or a mail program may have added .json or .txt to the name.
    stem = re.sub(r"(\.(ipynb|json|txt))+$", "", name, flags=re.IGNORECASE)
    copy = unused_path(folder / SUBFOLDER / f"{safe_name(stem)}.ipynb")
    # The mark finds this copy again after the learner has changed or renamed it.
    metadata = {**notebook["metadata"], "card_tutor_copy_of": origin}
    write_atomically(copy, json.dumps({**notebook, "metadata": metadata}, indent=1))
    return copy


def _origin(copy: Path) -> object:
    try:
        return json.loads(copy.read_bytes())["metadata"]["card_tutor_copy_of"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
