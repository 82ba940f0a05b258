"""Learners' work on this computer, with a place in the store for each piece."""

import json
from contextlib import suppress
from pathlib import Path

from tutor.classroom import formats, names
from tutor.classroom.assignments.work import Work
from tutor.course.learner.learner import Learner
from tutor.course.learner.places import SavedPlace
from tutor.engine.errors import TutorError
from tutor.engine.names import may_be_same
from tutor.storage.ownership import OwnFiles
from tutor.storage.reading import read_bytes

_KIND = "work"


def place_for(owner: Learner, work: Work) -> SavedPlace:
    return owner.place(_KIND, f"{work.assignment} {work.id}")


def latest(place: SavedPlace) -> Work | None:
    """The work as it was last saved, by any notebook."""
    memory = place.get()
    return Work.loads(memory["work"], formats.WORK) if memory else None


def find(owner: Learner, assignment: str, name: str) -> tuple[dict[SavedPlace, Work], list[str]]:
    """Work begun here under this name or another spelling of it, and news of damaged work."""
    found, news = {}, []
    for saved in owner.places(_KIND):
        if saved.name.startswith(f"{assignment} ") and _may_be_by(name, saved.memory["work"]):
            try:
                work = Work.loads(saved.memory["work"], formats.WORK)
                found[owner.place(_KIND, saved.name)] = work
            except formats.Damaged as error:
                news.append(f"Some saved work is kept, but cannot be opened, as {error}.")
            except TutorError as error:
                raise TutorError(f"your saved work cannot be opened: {error}") from None
    return dict(sorted(found.items(), key=lambda each: each[1].start)), news


def _may_be_by(name: str, text: str) -> bool:
    """This asks for less than opening it does, so that only its owner hears of any trouble."""
    try:
        begun_as = formats.field(json.loads(text), "name", str)
    except (ValueError, formats.Damaged):
        return True
    return names.identity(begun_as) == names.identity(name) or may_be_same(name, begun_as)


def save_hand_in(work: Work, folder: Path) -> Path:
    """It replaces only an earlier hand-in of the same work."""
    path, own = folder / work.file_name, OwnFiles()
    with suppress(TutorError):
        earlier = Work.loads(read_bytes(path, formats.LIMITS[formats.HAND_IN] + 1))
        if earlier.key == work.key and earlier.changes <= work.changes:
            own.adopt(path, earlier.dumps())
    return own.save_beside(path, work.dumps())
