"""Where a learner has got to in each thing, as the memory of its flow."""

import json
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from tutor.course.learner.rows import Rows


class Saved(NamedTuple):
    name: str
    time: float
    memory: Mapping[str, Any]


class SavedPlace(NamedTuple):
    """One learner's place in one thing, such as the kind "sandbox" with a sandbox's name."""

    rows: Rows
    learner: str
    kind: str
    name: str

    def get(self) -> Mapping[str, Any] | None:
        found = self.rows.read("places", learner=self.learner, kind=self.kind, name=self.name)
        return json.loads(found[-1][-1]) if found else None

    def put(self, memory: Mapping[str, Any] | None) -> None:
        """None clears it."""
        row = (self.learner, time.time(), self.kind, self.name, json.dumps(memory))
        self.rows.add("places", row)


def places_of_kind(rows: Rows, learner: str, kind: str) -> list[Saved]:
    """The latest first."""
    found = rows.read("places", learner=learner, kind=kind)[::-1]
    return [
        Saved(name, when, json.loads(text)) for _, when, _, name, text in found if text != "null"
    ]
