"""The rules by which a learner's work changes, such as one try in a test."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from tutor.classroom.assignments.work import MOST_TRIES, Response, Work
from tutor.course.exercises.exercise import Answer, Unchecked
from tutor.engine.errors import TutorError


class WorkDesk:
    def __init__(self, work: Work, *, one_try: bool) -> None:
        self.work, self.one_try = work, one_try

    def answer(self, number: int, answer: Answer) -> None:
        with self._changing(number, only_if_open=True) as response:
            response.draft = None
            if not response.shown:
                response.tries[MOST_TRIES - 1 :] = [answer]

    def draft(self, number: int, draft: Unchecked | None) -> None:
        with self._changing(number, only_if_open=True) as response:
            response.draft = draft

    def solution_shown(self, number: int) -> None:
        with self._changing(number) as response:
            response.shown, response.draft = True, None

    def play(self, number: int, moves: list[str]) -> None:
        with self._changing(number) as response:
            if self.one_try and moves[: len(response.moves)] != response.moves:
                raise TutorError("no move can be taken back in a test, so those moves stand")
            response.moves = moves

    def forget(self, number: int) -> None:
        with self._changing(number) as response:
            response.moves.clear()

    @contextmanager
    def _changing(self, number: int, *, only_if_open: bool = False) -> Iterator[Response]:
        response = self.work.responses.setdefault(number, Response())
        if only_if_open and self.one_try and response.tries:
            raise TutorError("this question has been answered already, and that answer stands")
        yield response
        self.work.changes += 1
        self.work.saved = datetime.now(UTC).isoformat(timespec="seconds")
