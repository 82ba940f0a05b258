"""Every learner in one folder, and which of them is at the computer."""

import time
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from tutor.course.learner.ids import new_id
from tutor.course.learner.learner import GUEST, GUEST_ID, NOBODY, Learner
from tutor.course.learner.old_files import signatures
from tutor.course.learner.schema import SCHEMA, damage_notice
from tutor.engine.errors import TutorError, quoted
from tutor.engine.names import name_key, same_name
from tutor.engine.setup import typed_name
from tutor.storage.folders import home
from tutor.storage.mirror import Mirror
from tutor.storage.sqlite import IN_TURN, Database, insert

FILE_NAME = "learners.sqlite"
LOOK_EVERY = 10.0  # seconds between looks at old files, and between tries to save what waits


class Store:
    """Nothing here fails because of the file: trouble becomes a notice."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        news: list[str] = []
        self._news = news
        self._file = Mirror(Database(self.path, SCHEMA, lambda it: news.append(damage_notice(it))))
        self._learners: dict[str, Learner] = {}
        self.nobody = self.learner(NOBODY)
        self._tried: dict[str, str] = {}  # the signatures of old files
        self._told: set[str] = set()
        self._look_round()

    def notices(self) -> list[str]:
        """What people should be told about the file. News is given once, trouble while it lasts."""
        told = [self._news.pop(0) for _ in self._news[:]]
        if cause := self._file.unwritable:
            told.append(
                f"Progress is not being saved: {cause}. You can carry on. The tutor remembers "
                "what you do while this notebook runs, and keeps trying to save it."
            )
        elif cause := self._file.unreadable:
            told.append(f"Saved progress cannot be read: {cause}.")
        return told

    @property
    def revision(self) -> object:
        """Quick to ask for, and different whenever anybody has saved something."""
        if time.monotonic() - self._looked > LOOK_EVERY:
            self._look_round()
        return self._file.revision

    def learner(self, id: str) -> Learner:
        return self._learners.setdefault(id, Learner(self._file, id))

    def names(self) -> dict[str, str]:
        """By id, in the order of the alphabet."""
        names = {GUEST_ID: GUEST} | dict(self._file.select("SELECT id, name FROM learners"))
        return dict(sorted(names.items(), key=lambda each: name_key(each[1])))

    @property
    def chosen(self) -> Learner:
        found = self._file.select("SELECT learner FROM chosen JOIN learners ON learner = id")
        return self.learner(found[0][0] if found else GUEST_ID)

    def choose(self, learner: Learner) -> None:
        row = learner.id, time.time()

        def write(connection: Connection) -> None:
            connection.execute("DELETE FROM chosen")
            insert(connection, "chosen", row)

        self._file.change(write)

    def named(self, name: str) -> Learner:
        """The learner of this name, who is added if need be. Another keyboard makes no new one."""
        names = self.names()  # only once, as another notebook may be adding the same name
        if id := _id_of(name, names):
            return self.learner(id)
        name = typed_name(name)
        row = new_id(name, names), name
        self._file.change(lambda connection: insert(connection, "learners", row, "OR IGNORE"))
        return self.learner(row[0])

    def rename(self, learner: Learner, name: str) -> None:
        if _id_of(name, self.names()) not in (None, learner.id):
            raise TutorError(f"there is a learner called {quoted(name)} already")
        row = learner.id, typed_name(name)
        self._file.change(lambda connection: insert(connection, "learners", row, "OR REPLACE"))

    def _look_round(self) -> None:
        with IN_TURN:
            self._file.try_again()
            if found := signatures(self.path.parent):
                query = "SELECT source, digest FROM brought WHERE target = '' AND time = 0"
                done = dict(self._file.select(query)) | self._tried
                new = {name: found[name] for name in found if found[name] != done.get(name)}
                if new and not self._file.unreadable:
                    self._upgrade(new)
            self._looked = time.monotonic()

    def _upgrade(self, changed: dict[str, str]) -> None:
        """It is one change like any other, so it is done whole, once, and waits for a full disk."""
        from tutor.course.learner.upgrade.merging import Merger  # most starts need neither
        from tutor.course.learner.upgrade.reading import OldData

        old, now = OldData(self.path.parent, changed), time.time()
        news = self._file.change(lambda connection: Merger(connection, old, now).merge(changed))
        self._news += [each for each in dict.fromkeys(news) if each not in self._told]
        self._told.update(news)
        self._tried |= {name: changed[name] for name in old.unread if not old.was_locked}


def _id_of(name: str, names: dict[str, str]) -> str | None:
    found = same_name(name, names.values())
    return list(names)[found[0]] if found else None


def home_store() -> Store:
    """The data folder's. Only a door asks for it, and hands its flows a learner from it."""
    return _store_in(home())


_store_in = cache(Store)
