"""A learner's answers and moves: saved after each one, and handed in as a file."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Self

from tutor.classroom import formats, names
from tutor.course.exercises.exercise import Answer
from tutor.engine.errors import TutorError
from tutor.storage.folders import home, newest_files
from tutor.storage.reading import read_bytes
from tutor.storage.writing import set_aside_if_possible, write_atomically

SUFFIX = ".handin"
MOST_TRIES = 50


@dataclass
class Response:
    """The answers given to one question, first try first, or the moves made so far."""

    tries: list[Answer] = field(default_factory=list)
    shown: bool = False  # the solution was shown, after which no try is kept
    moves: list[str] = field(default_factory=list)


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
        responses = {
            number: {name: value for name, value in vars(response).items() if value}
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
        responses = formats.field(content, "responses", dict)
        if not all(re.fullmatch("[0-9]{1,4}", number) for number in responses):
            raise formats.Damaged("a question has no number")
        return cls(
            **texts,
            start=formats.field(content, "start", int),
            changes=formats.field(content, "changes", int),
            responses={int(number): _response(responses, number) for number in responses},
        )


def _response(responses: formats.Data, number: str) -> Response:
    content = {"tries": [], "shown": False, "moves": []} | formats.field(responses, number, dict)
    tries = formats.field(content, "tries", list)[:MOST_TRIES]
    if not all(map(_is_answer, tries)):
        raise formats.Damaged(f"question {number} has something that is no answer")
    shown = formats.field(content, "shown", bool)
    return Response(tries, shown, formats.list_field(content, "moves", str))


def _is_answer(value: object) -> bool:
    if isinstance(value, list):
        return len(value) <= 100 and all(type(each) is str and len(each) <= 200 for each in value)
    return type(value) is int or (type(value) is str and len(value) <= 10_000)


class Desk:
    """One learner's work on this computer. If it cannot be saved, it goes on in memory."""

    def __init__(self, work: Work, *, one_try: bool) -> None:
        self.work = work
        self.one_try = one_try
        self.trouble = ""  # why the last change is not on disk
        self._path = _folder(work.assignment, work.name) / f"{work.id}.json"

    def refresh(self) -> None:
        """Take up what another notebook, open on the same work, has saved."""
        with suppress(TutorError):
            saved = _read(self._path)
            if saved.changes > self.work.changes:
                self.work = saved

    def answer(self, number: int, answer: Answer) -> None:
        def add(response: Response) -> None:
            if self.one_try and response.tries:
                raise TutorError("this question has been answered already, and that answer stands")
            if not response.shown:
                response.tries[MOST_TRIES - 1 :] = [answer]

        self._change(number, add)

    def solution_shown(self, number: int) -> None:
        self._change(number, lambda response: setattr(response, "shown", True))

    def play(self, number: int, moves: list[str]) -> None:
        def replace(response: Response) -> None:
            shorter, longer = sorted((moves, response.moves), key=len)
            if self.one_try and longer[: len(shorter)] != shorter:
                raise TutorError(
                    "this question has gone on in another notebook, and those moves stand"
                )
            response.moves = longer if self.one_try else moves

        self._change(number, replace)

    def forget(self, number: int) -> None:
        self._change(number, lambda response: response.moves.clear())

    def _change(self, number: int, change: Callable[[Response], None]) -> None:
        self.refresh()
        change(self.work.responses.setdefault(number, Response()))
        self.work.changes += 1
        self.work.saved = datetime.now(UTC).isoformat(timespec="seconds")
        try:
            write_atomically(self._path, self.work.dumps(formats.WORK))
            self.trouble = ""
        except TutorError as error:
            self.trouble = str(error)


def saved_work(assignment: str, name: str) -> tuple[list[Work], list[str]]:
    """All work begun here under this name, oldest first, and a sentence on each damaged file."""
    found, news = [], []
    for path in newest_files(_folder(assignment, name), "*.json"):
        try:
            found.append(_read(path))
        except formats.Damaged:
            aside = set_aside_if_possible(path, path.with_suffix(".damaged"))
            news.append(f"Some saved work was damaged, and is kept as {aside}.")
        except TutorError as error:
            raise TutorError(f"your saved work cannot be opened: {error}") from None
    return sorted(found, key=lambda work: work.start), news


def _read(path: Path) -> Work:
    return Work.loads(read_bytes(path, formats.LIMITS[formats.WORK] + 1), formats.WORK)


def _folder(assignment: str, name: str) -> Path:
    digest = sha256(f"{assignment}/{names.identity(name)}".encode()).hexdigest()
    return home() / "assignments" / digest[:24]
