"""Learners' work on this computer, in a folder for each assignment and name."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tutor.classroom import formats, names
from tutor.classroom.assignments.work import Work
from tutor.engine.errors import TutorError
from tutor.engine.names import may_be_same
from tutor.storage.folders import home, newest_files
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_bytes
from tutor.storage.writing import set_aside_if_possible, write_atomically

_MOST_SEARCHED = 2000


def save(work: Work) -> None:
    write_atomically(_path(work), work.dumps(formats.WORK))


def latest(work: Work) -> Work | None:
    """The work as it was last saved, by any notebook."""
    with suppress(TutorError):
        return _read(_path(work))
    return None


def find(assignment: str, name: str) -> tuple[list[Work], list[str]]:
    """Work begun here under this name or another spelling of it, and news of damaged files."""
    found, news, folder = [], [], _folder(assignment, name)
    for path in newest_files(folder, "*.json"):
        try:
            found.append(_read(path))
        except formats.Damaged:
            aside = set_aside_if_possible(path, path.with_suffix(".damaged"))
            news.append(f"Some saved work was damaged, and is kept as {aside}.")
        except TutorError as error:
            raise TutorError(f"your saved work cannot be opened: {error}") from None
    for path in newest_files(folder.parent, "*/*.json")[:_MOST_SEARCHED]:
        with suppress(TutorError):  # its owner is told of it
            work = _read(path)
            elsewhere = work.assignment == assignment and path.parent != folder
            if elsewhere and may_be_same(name, work.name):
                found.append(work)
    return sorted(found, key=lambda work: work.start), news


def save_hand_in(work: Work, folder: Path) -> Path:
    """It replaces only an earlier hand-in of the same work."""
    path, own = folder / work.file_name, OwnFiles()
    with suppress(TutorError):
        earlier = _read(path, formats.HAND_IN)
        if earlier.key == work.key and earlier.changes <= work.changes:
            own.adopt(path, earlier.dumps())
    return own.save_beside(path, work.dumps())


def _read(path: Path, kind: str = formats.WORK) -> Work:
    return Work.loads(read_bytes(path, formats.LIMITS[kind] + 1), kind)


def _path(work: Work) -> Path:
    return _folder(work.assignment, work.name) / f"{work.id}.json"


def _folder(assignment: str, name: str) -> Path:
    digest = sha256(f"{assignment}/{names.identity(name)}".encode()).hexdigest()
    return home() / "assignments" / digest[:24]
