"""A learner's answers and moves: saved after each one, and handed in as a file."""

import os
import re
from dataclasses import dataclass, field
from typing import Self

from tutor.classroom import formats, names
from tutor.course.exercises.exercise import Answer, Unchecked

SUFFIX = ".handin"
MOST_TRIES = 50


@dataclass
class Response:
    """The answers given to one question, first try first, or the moves made so far."""

    tries: list[Answer] = field(default_factory=list)
    shown: bool = False  # the solution was shown, after which no try is kept
    moves: list[str] = field(default_factory=list)
    draft: Unchecked | None = None


@dataclass
class Work:
    assignment: str
    title: str
    name: str
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    start: int = 1  # 2 for the second to start under this name on this computer
    changes: int = 0  # orders a learner's hand-ins without trusting any clock
    saved: str = ""
    responses: dict[int, Response] = field(default_factory=dict)  # by question number
    versions: list[int] = field(default_factory=list)  # of each question; format 1 has none

    @property
    def key(self) -> str:
        """The same for each hand-in of this work, and for no other work."""
        return f"{self.id}/{names.identity(self.name)}"

    @property
    def file_name(self) -> str:
        # The id keeps the files of namesakes from replacing each other in the teacher's folder.
        parts = (self.name[:40], self.title[:25], self.id[:4])
        return " - ".join(map(names.file_stem, parts)) + SUFFIX

    def response(self, number: int) -> Response:
        return self.responses.get(number) or Response()

    def dumps(self, kind: str = formats.HAND_IN) -> str:
        blank = vars(Response())
        responses = {
            number: {name: value for name, value in vars(response).items() if value != blank[name]}
            for number, response in sorted(self.responses.items())
        }
        return formats.pack(kind, {**vars(self), "responses": responses})

    @classmethod
    def loads(cls, data: bytes | str, kind: str = formats.HAND_IN) -> Self:
        content = formats.unpack(kind, data)
        texts = {
            name: names.tidy(formats.field(content, name, str)[: names.LONGEST])
            for name in ("assignment", "title", "name", "id", "saved")
        }
        if not texts["name"] or not texts["id"].isalnum():
            raise formats.Damaged("it does not say whose it is")
        responses = formats.field(content, "responses", dict[str, formats.Data])
        if not all(re.fullmatch("[0-9]{1,4}", number) for number in responses):
            raise formats.Damaged("a question has no number")
        read = {int(number): _response(number, data) for number, data in responses.items()}
        counts = {name: formats.field(content, name, int) for name in ("start", "changes")}
        return formats.filled(cls, content, **texts, **counts, responses=read)


def _response(number: str, data: formats.Data) -> Response:
    response = formats.filled(Response, data)
    del response.tries[MOST_TRIES:]
    if any(map(_is_too_long, [*response.tries, response.draft])):
        raise formats.Damaged(f"question {number} has something that is no answer")
    return response


def _is_too_long(answer: Answer | None) -> bool:
    if isinstance(answer, list):
        return len(answer) > 100 or any(len(each) > 200 for each in answer)
    return isinstance(answer, str) and len(answer) > 10_000
