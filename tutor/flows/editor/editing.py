"""A draft while it is being edited, with its file, and what Undo can take back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from tutor.classroom.authoring.draft import FORMAT, ExerciseDraft
from tutor.classroom.authoring.exercise_file import ExerciseFile
from tutor.engine import catalogue
from tutor.flows.flow import Memory

MOST_UNDONE = 100


class Editing:
    def __init__(self) -> None:
        self.draft, self.file = ExerciseDraft.blank(catalogue.names()[0]), ExerciseFile()
        self.source = ""  # a digest of the draft that a program gave, if this one began as that
        self.steps: list[dict[str, Any]] = []  # for each, what it changed as that was before
        self._typing_in = ""  # the key of the field that the last step was typed in

    @contextmanager
    def step(self, field: str = "") -> Iterator[None]:
        """One step for Undo. All that is typed in one `field` at a stretch is a single step."""
        before = asdict(self.draft)
        yield
        after = asdict(self.draft)
        if changed := {name: held for name, held in before.items() if after[name] != held}:
            if field and field == self._typing_in:
                changed |= self.steps.pop()
            self._add(changed, field)

    def replace(self, draft: ExerciseDraft, file: ExerciseFile, source: str = "") -> None:
        if self.steps or self.draft != ExerciseDraft.blank(self.draft.layout.game):
            self._add({**asdict(self.draft), "file": self.file.dumps(), "source": self.source})
        self.draft, self.file, self.source = draft, file, source

    def undo(self) -> None:
        earlier, self._typing_in = self.steps.pop(), ""
        self.file = ExerciseFile.loads(earlier.pop("file", self.file.dumps()))
        self.source = earlier.pop("source", self.source)
        fields = {"format": FORMAT, **asdict(self.draft), **earlier}
        self.draft = ExerciseDraft.loads(json.dumps(fields))

    @property
    def memory(self) -> Memory:
        texts = {"draft": self.draft.dumps(), "file": self.file.dumps()}
        return {**texts, "source": self.source, "undo": self.steps, "typing in": self._typing_in}

    def recall(self, memory: Memory) -> None:
        self.draft = ExerciseDraft.loads(memory["draft"])
        self.file = ExerciseFile.loads(memory["file"])
        self.source, self.steps = memory.get("source", ""), memory.get("undo", [])
        self._typing_in = memory.get("typing in", "")

    def _add(self, earlier: dict[str, Any], field: str = "") -> None:
        self.steps, self._typing_in = [*self.steps, earlier][-MOST_UNDONE:], field
