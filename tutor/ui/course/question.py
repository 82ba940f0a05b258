"""Poses one exercise at a time. It saves nothing: it reports answers to whoever made it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.course.exercises.answers import form_of, look_of
from tutor.course.exercises.checking import Verdict, check, hints_of, solution
from tutor.course.exercises.exercise import Answer, Exercise, Kind
from tutor.course.exercises.goals import is_won, way_to_win
from tutor.course.exercises.playing import Run
from tutor.drawing.html import escape, message, paragraph, rule_text
from tutor.drawing.pieces import Look
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.ui.course import panels
from tutor.ui.course.answer_row import AnswerRow
from tutor.ui.course.stage import Stage
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

PACE = 1.0  # seconds between the steps of an answer that is played out


@dataclass
class _Try:
    """One go at the exercise."""

    run: Run | None
    views: list[View]  # the table as posed, then after each event
    shown: int = 0
    verdict: Verdict | None = None
    report: str = ""  # HTML; empty until there is an answer
    spoken: str = ""
    moves: list[str] = field(default_factory=list)


class Question(Screen):
    """In a `test` there is one try, and no hint, feedback or title.

    `on_answer` gets every finished try, and `on_solution` is called when the solution is shown.
    `on_moves` gets the moves of an unfinished answer, so that it cannot be started again unseen.
    """

    def __init__(
        self,
        exercise: Exercise | None,
        *,
        test: bool = False,
        on_answer: Callable[[Answer], object] | None = None,
        on_solution: Callable[[], object] | None = None,
        on_moves: Callable[[list[str]], object] | None = None,
    ) -> None:
        super().__init__()
        self.add_styles("ui/course/course.css")
        self._always_a_test, self._on_answer, self._on_solution = test, on_answer, on_solution
        self._on_moves, self._posed = on_moves, 0
        self._stop_playing: Callable[[], None] = lambda: None
        self.answers = AnswerRow(self, self.answer)
        self._done = self.button("Done", lambda: self.answer(self._try.moves), "ct-once")
        self._back = self.button("Step back", lambda: self._step(-1), "ct-push")
        self._forward = self.button("Step on", lambda: self._step(1))
        self._hint = self.button("Hint", self.hint, "ct-once")
        self._again = self.button("Try again", self.try_again, "ct-once")
        controls = [self.answers.widget, self._done, self._back, self._forward, self._hint]
        controls += [self._again, *self._navigation()]
        self.stage = Stage(self, controls, self._move, self._clicked)
        if exercise:
            self.pose(exercise)

    def pose(self, exercise: Exercise, answered: Answer | None = None) -> None:
        """Show another exercise, with an earlier answer to it if one is given."""
        self.exercise = exercise
        self._posed += 1
        self.test = self._always_a_test or not exercise.has_answers
        self.helped = False  # by a wrong try or the solution
        self._hints_shown = self._wrong_tries = 0
        self._start_try()
        if answered is not None:
            self._conclude(answered)
        self._paint()

    def resume(self, exercise: Exercise, moves: Sequence[str]) -> None:
        """Show an exercise with the moves of an unfinished answer made."""
        self.pose(exercise)
        for move in moves:
            self._make(exercise.record.setup.rules.parse_move(move))
            self._step(len(self._try.views))

    @property
    def verdict(self) -> Verdict | None:
        """On the present try, outside a test."""
        return self._try.verdict

    @property
    def is_answered(self) -> bool:
        return bool(self._try.report)

    def answer(self, answer: Answer) -> None:
        if self.is_answered:
            return
        self.say("")
        self._conclude(answer)
        try:
            self._answered(answer)
        finally:
            self.helped |= not (self.verdict and self.verdict.right)
            self._paint()
        self._play_on()

    def hint(self) -> None:
        """The next hint or, after the last, the solution."""
        if self.test:
            return
        if self._hints_shown < len(hints_of(self.exercise)):
            self._hints_shown += 1
            if self.is_answered:
                self._start_try()
            self._try.spoken = hints_of(self.exercise)[self._hints_shown - 1]
            self._paint()
            return
        self._start_try()
        right = solution(self.exercise)
        verdict = self._play_out(right)
        self._try.report = panels.solution_box(self.exercise, right, verdict)
        self._try.spoken, self.helped = f"The solution is shown. {verdict.text}", True
        try:
            self._solution_shown()
        finally:
            self._paint()
        self._play_on()

    def try_again(self) -> None:
        if not self.test:
            self._start_try()
            self._paint()

    # A subclass that poses several exercises overrides these five.

    def _navigation(self) -> Sequence[Any]:
        return ()

    def _progress(self) -> str:
        return ""

    def _answered(self, answer: Answer) -> None:
        if self._on_answer:
            self._on_answer(answer)

    def _solution_shown(self) -> None:
        if self._on_solution:
            self._on_solution()

    def _footnote(self) -> str:
        return ""

    def _start_try(self) -> None:
        self._stop_playing()
        run = Run(self.exercise) if self.exercise.position else None
        self._try = _Try(run, [run.view()] if run else [])
        self.answers.pose(self.exercise)
        self.stage.clear_switches()

    def _conclude(self, answer: Answer) -> None:
        self._stop_playing()
        if self.test:
            self._try.report = panels.recorded_box(self.exercise, answer)
            self._try.spoken = "Your answer is recorded."
            return
        verdict = self._try.verdict = self._play_out(answer)
        self._wrong_tries += not verdict.right
        # The working of a sum is its answer, so a first miss is told only what it shows.
        explain = self.exercise.kind is not Kind.WORK_OUT or self._wrong_tries > 1
        self._try.report = panels.verdict_box(self.exercise, answer, verdict, explain=explain)
        self._try.spoken = f"{'Right.' if verdict.right else 'Not quite.'} {verdict.feedback}"

    def _play_out(self, answer: Answer) -> Verdict:
        verdict = check(self.exercise, answer)
        if run := verdict.run:
            self._try.views[1:] = [run.view(step.moment) for step in run.steps()]
            self._try.shown = min(self._try.shown + 1, len(self._try.views) - 1)
        return verdict

    def _move(self, move: Move) -> None:
        self._make(move)
        if self._on_moves and not self.is_answered:
            self._on_moves(list(self._try.moves))

    def _make(self, move: Move) -> None:
        attempt, run = self._try, self._try.run
        if run is None or not self._is_open:
            return
        attempt.moves.append(str(move))
        self.stage.clear_switches()
        if move in run.legal_moves():
            run.play(move)
            judged = self.exercise.has_answers
            lost = not self.test and way_to_win(run) is None
            if run.waiting and not lost and not (judged and is_won(run)):
                attempt.views[1:] = [run.view(step.moment) for step in run.steps()]
                self._step(1)
                self._play_on()
                return
        self.answer(attempt.moves)

    def _clicked(self, target: str) -> None:
        if target.startswith("card:"):
            self.answers.toggle(target.removeprefix("card:"))
            self._paint()

    @property
    def _is_open(self) -> bool:
        return not self.is_answered and self._try.shown >= len(self._try.views) - 1

    def _step(self, by: int) -> None:
        self._stop_playing()
        self._try.shown = max(0, min(self._try.shown + by, len(self._try.views) - 1))
        self._paint()

    def _play_on(self) -> None:
        def step() -> None:
            self._step(1)
            self._play_on()

        if self._try.shown < len(self._try.views) - 1:
            self._stop_playing = self.later(PACE, step)

    def _paint(self) -> None:
        exercise, attempt = self.exercise, self._try
        title = "" if self.test or not exercise.title else exercise.title
        title += "." if title and title[-1] not in ".?!" else ""
        # In a test the question takes the focus, so that one Enter too many answers nothing.
        start = f'data-start="{self._posed}"' + ' tabindex="-1"' * self.test
        banner = message(title, exercise.question).replace("<div", f"<div {start}", 1)
        banner += self._progress()
        banner += f'<span class="ct-spoken">{escape(attempt.spoken)}</span>'
        page = attempt.report + self._guidance() + self._footnote()
        self._update_controls()
        if not attempt.views:
            self.stage.show_sheet(banner, page)
            return
        judged = self.is_answered and not self.test
        solved = judged and (attempt.verdict is None or attempt.verdict.right)
        look = (Look() if solved else look_of(exercise))._replace(
            guide=judged and exercise.kind is Kind.PICK,
            selected=frozenset(self.answers.picked),
        )
        self.stage.show_table(
            attempt.views[attempt.shown],
            banner,
            page,
            look=look,
            form=form_of(exercise),
            active=self._is_open,
            tabs=self._rule_tab(),
        )

    def _rule_tab(self) -> dict[str, str]:
        """Once something has happened on the table, the board shows that event's rule."""
        if self.test:
            return {"Rule": paragraph("The rules are closed during a test.")}
        if self._try.views[self._try.shown].history:
            return {}
        rules = dict.fromkeys(
            [*([self.verdict.rule] if self.verdict else []), *self.exercise.rules]
        )
        return {"Rule": "".join(map(rule_text, rules))}

    def _guidance(self) -> str:
        if self.is_answered:
            return ""
        if self._try.moves:
            how = "It is your move again." if self._is_open else "Watch the table…"
        else:
            how = panels.instructions(self.exercise)
        hints = hints_of(self.exercise)[: self._hints_shown]
        return paragraph(how) + panels.hint_boxes(hints)

    def _update_controls(self) -> None:
        attempt, answered = self._try, self.is_answered
        wrong = bool(attempt.verdict and not attempt.verdict.right)
        self.answers.enable(on=self._is_open)
        # Without the goal, only the learner can tell that fewer moves were enough.
        may_stop = self._is_open and attempt.moves and not self.exercise.has_answers
        set_class(self._done, "ct-gone", on=not may_stop)
        stepping = answered and len(attempt.views) > 2
        for button, end in ((self._back, 0), (self._forward, len(attempt.views) - 1)):
            set_class(button, "ct-unseen", on=not stepping)
            button.disabled = attempt.shown == end
        more_hints = self._hints_shown < len(hints_of(self.exercise))
        self._hint.description = "Hint" if more_hints else "Solution"
        self._hint.disabled = answered and not wrong
        self._again.disabled = not (answered or attempt.moves)
        set_class(self._again, "ct-next", on=wrong)
        for button in (self._hint, self._again):
            set_class(button, "ct-gone", on=self.test)
