"""A learner's notes on a game, from when they are written until they are saved in a file."""

import re
from uuid import uuid4

from tutor.course.learner.learner import NOBODY, Learner
from tutor.course.learner.places import Saved
from tutor.engine.record import Record
from tutor.records import write
from tutor.records.editing import titled
from tutor.storage.ownership import digest

KIND = "notes"


class UnsavedNotes:
    """One viewer's. They come back to the record as it was opened, or as it was saved since."""

    def __init__(self, learner: Learner, opened: Record) -> None:
        self._learner = learner
        self._bases: list[str] = []
        self.start_from(opened)

    def start_from(self, record: Record) -> None:
        """Look for notes on this record from now on."""
        self.name = self.text = ""  # of the notes that are held, if any are
        self.base = fingerprint(write(titled(record)))
        self._wanted = {self.base, _digest(write(record))}  # migrated notes have the second
        self._bases = [*self._bases[:1], self.base]

    def catch_up(self) -> bool:
        """Hold the notes as they are stored now. Says whether that changed the text."""
        stored, before = notes_of(self._learner), self.text
        own = next((each for each in stored if each.name == self.name), None)
        if found := own or next(filter(self._fit, stored), None):
            self.name, self.text = found.name, found.memory["record"]
            self._bases = list(found.memory["bases"])
        else:
            self.name = self.text = ""
        return self.text != before

    def keep(self, record: Record) -> None:
        """If another screen has changed them meanwhile, both versions are kept."""
        if not self._are_as_stored():
            self.name = uuid4().hex
        self.text = write(titled(record))
        self._put({"bases": self._bases, "record": self.text})

    def forget(self) -> None:
        if self._are_as_stored():
            self._put(None)

    def _fit(self, notes: Saved) -> bool:
        bases, text = notes.memory["bases"], notes.memory["record"]
        return not self._wanted.isdisjoint(bases) or fingerprint(text) == self.base

    def _are_as_stored(self) -> bool:
        stored = self._learner.place(_kind(self._learner), self.name).get()
        return stored is not None and stored["record"] == self.text

    def _put(self, memory: dict[str, object] | None) -> None:
        self._learner.place(_kind(self._learner), self.name).put(memory)


def notes_of(learner: Learner) -> list[Saved]:
    """The latest first."""
    return learner.places(_kind(learner))


def unclaimed_notes(learner: Learner) -> list[Saved]:
    return [] if learner.id == NOBODY else learner.unclaimed(KIND)


def fingerprint(text: str) -> str:
    """Of a record, without its seed: a file that has none is given a new one at each reading."""
    return _digest(re.sub(r"(?m)^seed: .*\n", "", text, count=1))


def _digest(text: str) -> str:
    return digest(text.encode(errors="replace"))


def _kind(learner: Learner) -> str:
    """What is written on a teacher's screen is not there for a learner to claim."""
    return f"the computer's {KIND}" if learner.id == NOBODY else KIND
