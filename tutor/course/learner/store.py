"""Every learner in one folder, and which of them is at the computer."""

import time
from functools import cache
from pathlib import Path
from uuid import uuid4

from tutor.course.learner.learner import GUEST, GUEST_ID, NOBODY, Learner
from tutor.course.learner.rows import Rows
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import name_key, same_name
from tutor.engine.setup import typed_name
from tutor.storage.folders import home

FILE_NAME = "learners.sqlite"


class Store:
    def __init__(self, folder: Path) -> None:
        self._rows = Rows(folder / FILE_NAME)
        self.nobody = Learner(self._rows, NOBODY)

    def notices(self) -> list[str]:
        """What people should be told about the file. News of damage is given once."""
        return self._rows.notices()

    @property
    def revision(self) -> object:
        """Quick to ask for, and different whenever anybody has saved something."""
        try:
            found = self._rows.path.stat()
        except OSError:
            return None
        return found.st_mtime_ns, found.st_size

    def learner(self, id: str) -> Learner:
        return Learner(self._rows, id)

    def names(self) -> dict[str, str]:
        """By id, in the order of the alphabet."""
        names = {GUEST_ID: GUEST} | {id: name for id, name, _ in self._rows.read("learners")}
        return dict(sorted(names.items(), key=lambda each: name_key(each[1])))

    @property
    def chosen(self) -> Learner:
        rows = [row for row in self._rows.read("learners") if row[2]]
        return self.learner(max(rows, key=lambda row: row[2])[0] if rows else GUEST_ID)

    def choose(self, learner: Learner) -> None:
        latest = max((row[2] for row in self._rows.read("learners")), default=0)
        self._rows.add("learners", (learner.id, learner.name, max(time.time(), latest + 1)))

    def named(self, name: str) -> Learner:
        """The learner of this name, who is added if need be. Another keyboard makes no new one."""
        if id := self._id_of(name):
            return self.learner(id)
        id = uuid4().hex
        self._rows.add("learners", (id, typed_name(name), 0.0))
        return self.learner(id)

    def rename(self, learner: Learner, name: str) -> None:
        if self._id_of(name) not in (None, learner.id):
            raise TutorError(f"there is a learner called {quoted(name)} already")
        chosen = next((row[2] for row in self._rows.read("learners", id=learner.id)), 0.0)
        self._rows.add("learners", (learner.id, typed_name(name), chosen))

    def _id_of(self, name: str) -> str | None:
        names = self.names()
        found = same_name(name, list(names.values()))
        return list(names)[found[0]] if found else None


def home_store() -> Store:
    """The data folder's. Only a door asks for it, and hands its flows a learner from it."""
    return _store_in(home())


_store_in = cache(Store)
