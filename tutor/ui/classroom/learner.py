"""An assignment as the learner does it: their name, the questions, and handing in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tutor.classroom.assignments.assignment import Assignment
from tutor.classroom.assignments.deals import Deal, moves_of
from tutor.classroom.assignments.notebook import unpacked
from tutor.classroom.assignments.work import Desk, Work
from tutor.classroom.folders import HAND_OUT
from tutor.course.exercises.checking import check
from tutor.course.exercises.exercise import Answer
from tutor.drawing.classroom.parts import small_button
from tutor.drawing.html import escape
from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.engine.words import count, listing, sentence
from tutor.flows.table.seating import PERSON
from tutor.flows.table.settings import Features, Style
from tutor.storage.writing import write_atomically
from tutor.ui.classroom.parts import STYLES
from tutor.ui.classroom.sign_in import SignIn
from tutor.ui.course.question import Question
from tutor.ui.screen import Screen
from tutor.ui.table.screen import TableScreen
from tutor.ui.widgets import set_class


class Homework(Screen):
    desk: Desk

    def __init__(self, assignment: Assignment) -> None:
        super().__init__()
        self.add_styles(*STYLES)
        self.assignment = assignment
        self.number = 1
        self._finished: dict[int, bool] = {}  # by the number of a game's question
        self._handed_in: int | None = None  # the work's count of changes at that time
        self.sign_in = SignIn(self, assignment, self._begin)
        self.question = Question(
            None,
            test=assignment.test,
            on_answer=self._answered,
            on_solution=self._solution_shown,
            on_moves=self._moved if assignment.test else None,
        )
        self.steps = self.surface(lambda to: self.go_to(int(to)))
        self._next = self.button("Next question", lambda: self.go_to(self.number + 1), "ct-once")
        self._hand_in = self.button("Hand in", self.hand_in, "ct-once")
        leave = self.button("Change learner", self._leave)
        self._bar = self.row(self.steps.add_class("ct-grows"), self._next, self._hand_in, leave)
        self.own(self._bar, self.question)
        self.show(*self.sign_in.widgets)

    def still(self) -> str:
        return f"<p>{escape(self.assignment.title)}: run this notebook to do it.</p>"

    def go_to(self, number: int) -> None:
        self.desk.refresh()
        self.number = min(number, len(self.assignment.questions))
        if deal := self.assignment.questions[self.number - 1].deal:
            self.host(self._table(deal), above=[self._bar])
        else:
            self._pose()
            self.show(self._bar, self.question)
        self.say("")
        self._paint()

    def hand_in(self) -> None:
        self.desk.refresh()
        work = self.desk.work
        text = "Send your teacher the file that has just been downloaded."
        # A teacher who tries the notebook must not leave answers in the folder that is shared.
        if Path.cwd().name != HAND_OUT:
            with suppress(TutorError):  # The download is enough.
                write_atomically(Path(work.file_name), work.dumps())
                text += " A copy is beside this notebook."
        if left := self._not_done():
            text += f" Still to do: question{'s' * (len(left) > 1)} {listing(left)}."
            text += " You can carry on and hand in again."
        self.download(work.file_name, work.dumps(), text)
        self._handed_in = work.changes
        self._paint()

    def _begin(self, work: Work) -> None:
        self.desk = Desk(work, one_try=self.assignment.test)
        self._finished, self._handed_in = {}, None
        for number, question in enumerate(self.assignment.questions, 1):
            if question.deal:
                self._finished[number] = self._game(question.deal, number).to_move is None
        self.go_to(next(iter(self._not_done()), 1))

    def _leave(self) -> None:
        if self.desk.trouble and self._handed_in != self.desk.work.changes:
            raise TutorError("this work is not saved on the computer: click Hand in first")
        self.sign_in.clear()
        self.say("")
        self.show(*self.sign_in.widgets)

    def _pose(self) -> None:
        exercise = self.assignment.exercise(self.number, self.desk.work.name)
        response = self.desk.work.response(self.number)
        if self.assignment.test and not response.tries:
            self.question.resume(exercise, response.moves)
        elif self.assignment.test:
            self.question.pose(exercise, response.tries[0])
        else:
            self.question.pose(exercise, self._right_try(self.number))

    def _right_try(self, number: int) -> Answer | None:
        exercise = self.assignment.exercise(number, self.desk.work.name)
        tries = self.desk.work.response(number).tries
        return next((each for each in tries if check(exercise, each).right), None)

    def _game(self, deal: Deal, number: int) -> Game:
        try:
            return deal.replay(self.desk.work.response(number).moves)
        except TutorError:
            # These moves would earn nothing, so starting again is the only way on.
            self.desk.forget(number)
            return deal.start()

    def _table(self, deal: Deal) -> TableScreen:
        game, practice = self._game(deal, self.number), not self.assignment.test
        earlier = self.guest.flow.style if isinstance(self.guest, TableScreen) else Style()
        return TableScreen(
            game,
            (PERSON, *[deal.level] * (deal.players - 1)),
            style=Style(earlier.pace),
            features=Features(hints=practice, undo=practice, extras=False),
            autosave=False,
            on_change=partial(self._played, game),
        )

    def _played(self, game: Game) -> None:
        self._finished[self.number] = game.to_move is None
        self._moved(moves_of(game))

    def _moved(self, moves: list[str]) -> None:
        self._keep(partial(self.desk.play, self.number, moves))

    def _answered(self, answer: Answer) -> None:
        self._keep(partial(self.desk.answer, self.number, answer))

    def _solution_shown(self) -> None:
        self._keep(partial(self.desk.solution_shown, self.number))

    def _keep(self, change: Callable[[], None]) -> None:
        try:
            change()
        except TutorError as error:
            self.later(0, partial(self._show_what_stands, error))
            return
        if self.desk.trouble:
            title = "Your work cannot be saved, so hand it in before you close this notebook."
            self.say(sentence(self.desk.trouble), title=title, tone="warn")
        self._paint()

    def _show_what_stands(self, error: TutorError) -> None:
        self.go_to(self.number)
        self.show_error(error)

    def _state(self, number: int) -> str:
        """Empty for a question that is still to do."""
        response = self.desk.work.response(number)
        if number in self._finished:
            return "finished" * self._finished[number]
        if self.assignment.test:
            return "answered" * bool(response.tries)
        if self._right_try(number) is not None:
            return "right"
        return "solution shown, no points" * response.shown

    def _not_done(self) -> list[int]:
        return [n for n in range(1, len(self.assignment.questions) + 1) if not self._state(n)]

    def _paint(self) -> None:
        questions, buttons = self.assignment.questions, ""
        for number in range(1, len(questions) + 1):
            state = self._state(number)
            sign = "" if not state else " –" if state.startswith("solution") else " ✓"
            label = f"Question {number}: {state or 'to do'}"
            buttons += small_button(
                f"{number}{sign}", str(number), label, current=number == self.number
            )
        question, left = questions[self.number - 1], self._not_done()
        about = count(question.points, "point")
        about += f" for finishing {question.deal.length}, won or lost" if question.deal else ""
        about = f"Question {self.number}, {about}. {sentence(self._state(self.number) or 'to do')}"
        self.steps.paint(
            steps=f'<div role="group" aria-label="Questions">{buttons}</div>'
            f"<div><b>{escape(self.desk.work.name)}</b> · {about} {self._advice(left)}</div>"
        )
        self._next.disabled = self.number == len(questions)
        done = bool(self._state(self.number))
        set_class(self._next, "ct-next", on=done and bool(left) and not self._next.disabled)
        set_class(self._hand_in, "ct-next", on=not left)

    def _advice(self, left: list[int]) -> str:
        if self._handed_in is None:
            return "" if left else "<b>All done: click Hand in.</b>"
        if self._handed_in != self.desk.work.changes:
            return "<b>You have done more since you handed in: hand in again.</b>"
        return ""


def assignment(packed: str) -> Homework:
    """Open the assignment that a handed-out notebook carries."""
    return Homework(unpacked(packed))
