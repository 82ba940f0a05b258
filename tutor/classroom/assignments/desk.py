"""The rules by which a learner's work changes, such as one try in a test."""

from collections.abc import Callable
from datetime import UTC, datetime

from tutor.classroom.assignments.work import MOST_TRIES, Response, Work
from tutor.course.exercises.exercise import Answer, Unchecked
from tutor.engine.errors import TutorError


class WorkDesk:
    """If `save` fails, the work goes on in memory. `saved` gives the work as it was last saved."""

    def __init__(
        self,
        work: Work,
        *,
        one_try: bool,
        save: Callable[[Work], object],
        saved: Callable[[], Work | None],
    ) -> None:
        self.work, self.one_try = work, one_try
        self.trouble = ""  # why the last change is not saved
        self._save, self._saved = save, saved

    def refresh(self) -> None:
        """Take up what another screen, open on the same work, has saved."""
        if (saved := self._saved()) and saved.changes > self.work.changes:
            self.work = saved

    def answer(self, number: int, answer: Answer) -> None:
        def add(response: Response) -> None:
            self._check_open(response)
            response.draft = None
            if not response.shown:
                response.tries[MOST_TRIES - 1 :] = [answer]

        self._change(number, add)

    def draft(self, number: int, draft: Unchecked | None) -> None:
        def replace(response: Response) -> None:
            self._check_open(response)
            response.draft = draft

        self._change(number, replace)

    def solution_shown(self, number: int) -> None:
        def show(response: Response) -> None:
            response.shown, response.draft = True, None

        self._change(number, show)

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

    def _check_open(self, response: Response) -> None:
        if self.one_try and response.tries:
            raise TutorError("this question has been answered already, and that answer stands")

    def _change(self, number: int, change: Callable[[Response], None]) -> None:
        self.refresh()
        change(self.work.responses.setdefault(number, Response()))
        self.work.changes += 1
        self.work.saved = datetime.now(UTC).isoformat(timespec="seconds")
        try:
            self._save(self.work)
            self.trouble = ""
        except TutorError as error:
            self.trouble = str(error)
