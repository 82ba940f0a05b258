"""Poses one exercise at a time. It saves nothing: it reports each try to whoever made it."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from tutor.course.exercises.answers import answer_text, look_of
from tutor.course.exercises.checking import AnswerVerdict, check, hints_of, solution
from tutor.course.exercises.exercise import Answer, Exercise, Kind, Unchecked
from tutor.course.exercises.goals import is_won, way_to_win
from tutor.course.exercises.needs import is_from_a_game
from tutor.course.exercises.playing import Run
from tutor.course.progress.tries import Try, TryResult
from tutor.drawing import still
from tutor.drawing.course.question import asking, hint_boxes
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.drawing.pieces import Look
from tutor.drawing.price import price_strip
from tutor.drawing.reply import reply
from tutor.engine.moves import Move
from tutor.engine.words import sentence
from tutor.flows.board import Board
from tutor.flows.flow import Action, Flow, Frame, Memory
from tutor.flows.frame import REPLY
from tutor.flows.questions.answer_pad import AnswerPad
from tutor.flows.questions.playback import AnswerSteps
from tutor.flows.scheduler import Scheduler


class QuestionFlow(Flow):
    """A `test` has one try and a bare table, and no hint, feedback or title.

    `on_try` gets every answer, and every solution that is shown. `on_moves` gets the moves of an
    unfinished answer, so that it cannot be started again unseen.
    """

    remembers: ClassVar[tuple[str, ...]] = ("_posed", "_hints_shown", "_missed_before", "_helped")
    exercise: Exercise
    _board: Board | None

    def __init__(
        self,
        scheduler: Scheduler,
        exercise: Exercise | None = None,
        *,
        test: bool = False,
        on_try: Callable[[Try], object] = lambda _try: None,
        on_moves: Callable[[list[str]], object] = lambda _moves: None,
    ) -> None:
        """Without an exercise, `pose` one before asking for a frame."""
        super().__init__()
        self._scheduler, self._always_a_test = scheduler, test
        self._on_try, self._on_moves = on_try, on_moves
        self._stamp = self._posed = 0
        self._playback = AnswerSteps(scheduler, None, self._stepped)
        if exercise:
            self.pose(exercise)

    def pose(
        self, exercise: Exercise, answered: Answer | None = None, moves: Sequence[str] = ()
    ) -> None:
        """Show another exercise, with an earlier answer to it or the moves of an unfinished one."""
        self.exercise = exercise
        self._posed += 1
        self._hints_shown = 0
        self._missed_before = False  # at a try before the present one
        self._helped = False  # by a wrong try or the solution
        self._take_up(moves if answered is None else (), answered)
        self._changed()

    @property
    def test(self) -> bool:
        return self._always_a_test or not self.exercise.has_answers

    @property
    def is_answered(self) -> bool:
        return bool(self._report)

    @property
    def solution_shown(self) -> bool:
        return self.is_answered and self._answer is None

    @property
    def memory(self) -> Memory:
        """How the exercise on show stands. Whoever posed it poses it again before `recall`."""
        return {
            **super().memory,
            "moves": self._moves,
            "draft": self._pad.draft,
            "answer": self._answer,
            "solution": self.solution_shown,
            "step": self._playback.comes_to_rest_at,
            "board": self._board.memory if self._board else None,
        }

    def recall(self, memory: Memory) -> None:
        with self._one_change():
            self._board = None  # nothing is drawn until all is back
            super().recall(memory)
            self.exercise = self._recalled_exercise(memory)
            self._take_up(memory.get("moves", ()), memory.get("answer"))
            self._pad.restore(memory.get("draft"))
            if memory.get("solution"):
                self._show_solution()
            step = memory.get("step", self._playback.comes_to_rest_at)
            self._playback.step(step - self._playback.shown)
            self._changed()
            if self._board and memory.get("board"):
                self._board.recall(memory["board"])

    def answer(self, answer: Answer) -> None:
        if self.is_answered:
            return
        made = self._conclude(answer)
        try:
            self._tried(made)
        finally:
            self._changed()

    @property
    def draft(self) -> Unchecked | None:
        return None if self.is_answered else self._pad.draft

    def restore(self, draft: Unchecked | None) -> None:
        self._pad.restore(draft)
        self._changed()

    def submit_pending(self) -> None:
        """Take what is typed or picked as the answer. Text that is no number is a TutorError."""
        if not self.is_answered and (answer := self._pad.pending()) is not None:
            self.answer(answer)

    def stamp(self, seat: int = 0) -> int:
        return self._stamp

    def frame(self, seat: int = 0) -> Frame:
        regions = self._board.regions() if self._board else {"banner": self._banner()}
        regions |= {"how": self._how_to_answer(), REPLY: self._reply()}
        return Frame(self._stamp, regions, tuple(self._actions()))

    def still(self) -> Markup:
        """The questions as they are posed, for a viewer that cannot show a flow."""
        return self._still_of(self.exercise)

    def _still_of(self, exercise: Exercise, title: str = "") -> Markup:
        view = Run(exercise).view() if exercise.position else None
        look = look_of(exercise)._replace(bare=self.test)
        # An author may always put the right choice first.
        return still.question(exercise.question, view, look, sorted(exercise.choices), title)

    def close(self) -> None:
        self._playback.stop()
        super().close()

    # A flow that poses several exercises overrides these.

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        return self.exercise

    def _navigation(self) -> list[Action]:
        return []

    def _navigate(self, key: str) -> None:
        """Take one of the navigation's actions."""

    def _progress(self) -> Markup:
        return NOTHING

    def _footnote(self) -> Markup:
        return NOTHING

    def _tried(self, made: Try) -> None:
        self._on_try(made)

    def _try_again(self) -> None:
        self._start_again()

    # What the learner does.

    def _act(self, key: str, value: str, seat: int) -> None:
        tools = {
            "done": lambda: self.answer(self._moves),
            "back": lambda: self._playback.step(-1),
            "on": lambda: self._playback.step(1),
            "hint": self._hint,
            "again": self._try_again,
        }
        if key in [each.key for each in (*self._tools(), *self._navigation()) if each.enabled]:
            tools.get(key, lambda: self._navigate(key))()
        elif self._board and self._board.handles(key):
            if move := self._board.act(key, value):
                self._make(move)
                if not self.is_answered:
                    self._on_moves(list(self._moves))
        elif self._is_open and (answer := self._pad.act(key, value)) is not None:
            self.answer(answer)

    def _take_up(self, moves: Sequence[str], answer: Answer | None) -> None:
        """Show a try that was made earlier, so that nobody is told of it."""
        self._start_try()
        for move in moves:
            self._play(self.exercise.record.setup.rules.parse_move(move))
            self._playback.step(len(self._playback.views))
        if answer is not None:
            self._conclude(answer)

    def _start_again(self) -> None:
        self._missed_before |= bool(self.verdict and not self.verdict.right)
        self._start_try()

    def _start_try(self) -> None:
        exercise = self.exercise
        self._stamp += 1
        self._playback.stop()
        self._run = Run(exercise) if exercise.position else None
        self._playback = AnswerSteps(self._scheduler, self._run, self._stepped)
        self._pad = AnswerPad(exercise)
        playable = self._pad.form == "moves"
        played = is_from_a_game(exercise)
        self._board = (
            Board(exercise.game, playable=playable, reference=played) if self._run else None
        )
        self._moves: list[str] = []
        self._answer: Answer | None = None
        self.verdict: AnswerVerdict | None = None  # on the present try, outside a test
        self.gave_away = False  # whether the screen now tells the right answer
        self._report = NOTHING

    def _make(self, move: Move) -> None:
        if self._is_open and not self._play(move):
            self.answer(self._moves)

    def _play(self, move: Move) -> bool:
        """Says whether the try goes on after this move."""
        run = self._run
        assert run and self._board
        self._stamp += 1
        self._moves.append(str(move))
        self._board.switched = False
        if move not in run.legal_moves():
            return False
        run.play(move)
        # In a test, an early end would tell the learner how they had done.
        goes_on = bool(run.waiting and (self.test or not (is_won(run) or way_to_win(run) is None)))
        if goes_on:
            self._playback.follow(run)
        return goes_on

    def _conclude(self, answer: Answer) -> Try:
        exercise, given = self.exercise, answer_text(self.exercise, answer)
        self._close_try()
        self._answer = answer
        verdict = check(exercise, answer) if exercise.has_answers else None
        if self.test or not verdict:
            self._report = reply("Your answer is recorded.", sentence(given))
        else:
            self._judge(given, verdict)
        if not verdict:
            return Try(exercise, None, answer)
        if verdict.right:
            return Try(exercise, TryResult.HELPED if self._helped else TryResult.RIGHT, answer)
        self._helped = True
        return Try(exercise, TryResult.WRONG, answer, verdict.mistake, verdict.rule)

    def _judge(self, given: str, verdict: AnswerVerdict) -> None:
        self.verdict, right = verdict, verdict.right
        # The working of a sum is its answer, so a first miss is told only what it shows.
        explained = right or self.exercise.kind is not Kind.WORK_OUT or self._missed_before
        self.gave_away = explained and not right and self._pad.form != "moves"
        texts = [verdict.feedback, verdict.detail if explained else ""]
        if not (right or any(texts)):
            texts = ["Have a look at the rule." if self.gave_away else "A hint may help."]
        title, tone = (f"✓ Right: {given}", "good") if right else (f"✗ Not quite: {given}", "warn")
        self._report = reply(title, *texts, rule=verdict.rule, tone=tone)
        if explained and verdict.run:
            self._playback.follow(verdict.run)

    def _hint(self) -> None:
        """The next hint or, after the last, the solution."""
        hints = hints_of(self.exercise)
        if self.is_answered or self._hints_shown == len(hints):
            self._start_again()
        if self._hints_shown < len(hints):
            self._stamp += 1
            self._hints_shown += 1
        else:
            self._show_solution()
            self._tried(Try(self.exercise, TryResult.SHOWN))

    def _show_solution(self) -> None:
        self._close_try()
        right = solution(self.exercise)
        verdict = check(self.exercise, right)
        title = f"The solution: {answer_text(self.exercise, right)}"
        self._report = reply(title, verdict.feedback, verdict.detail, rule=verdict.rule)
        self._helped = self.gave_away = True
        if self._pad.form == "number":
            self._pad.restore(str(right) if isinstance(right, int) else None)
        if verdict.run:
            self._playback.follow(verdict.run)

    def _close_try(self) -> None:
        self._stamp += 1
        self._playback.stop()

    def _stepped(self) -> None:
        self._stamp += self._is_open  # a move that was made while watching is out of date
        self._changed()

    # What the learner sees.

    @property
    def _is_open(self) -> bool:
        return not self.is_answered and self._playback.at_end

    @property
    def _is_settled(self) -> bool:
        return self.gave_away or bool(self.verdict and self.verdict.right)

    def _changed(self) -> None:
        if board := self._board:
            form = self._pad.form
            board.show(
                self._playback.views[self._playback.shown],
                self._banner(),
                look=self._look(),
                deciding=self._is_open and form == "moves",
                any_button=True,
                picking=self._is_open and form == "cards",
            )
        super()._changed()

    def _look(self) -> Look:
        picked = set(map(str, self._pad.picked))
        if self.is_answered and len(self._playback.views) == 1:
            picked |= {word for move in self._moves for word in move.split()[1:2]}  # a refused card
        look = look_of(self.exercise)._replace(selected=frozenset(picked))
        if self.test:
            return look._replace(bare=True)
        return (
            look._replace(sums=True, guide=self._pad.form == "cards") if self._is_settled else look
        )

    def _banner(self) -> Markup:
        title = self.exercise.title
        title = "" if self.test or title in self.exercise.question else title
        asked = asking(title, self.exercise.question, self._posed, focused=self.test)
        return join([asked, self._progress()])

    def _how_to_answer(self) -> Markup:
        if self.is_answered:
            return NOTHING
        return join([paragraph("" if self._moves else self._pad.instructions()), self._footnote()])

    def _reply(self) -> Markup:
        if self.is_answered:
            price = self.exercise.price if self._is_settled else None
            strip = price_strip(price.fair) if price else NOTHING
            return join([self._report, strip, self._footnote()])
        hints = hint_boxes(hints_of(self.exercise)[: self._hints_shown])
        if not self._moves:
            return hints
        title = "It is your move again." if self._is_open else "Watch the table…"
        ending = "Press “Done” if you have finished." * (self.test and self._is_open)
        return join([reply(title, ending, tone="hint"), hints])

    def _actions(self) -> list[Action]:
        mark = "chosen"
        if self.verdict:
            mark += " right" if self.verdict.right else " wrong"
        pressed = [f"decide:{move}" for move in self._moves[-1:] if self.is_answered]
        decisions = [
            each._replace(classes=mark) if each.key in pressed else each
            for each in (self._board.actions() if self._board else ())
        ]
        pad = self._pad.actions(enabled=self._is_open, given=self._answer, mark=mark)
        return [*decisions, *pad, *self._tools(), *self._navigation()]

    def _tools(self) -> list[Action]:
        if self.test:
            # Only the learner can tell that fewer moves were enough.
            return [Action("done", "Done", "decision")] if self._is_open and self._moves else []
        tools, playback = [], self._playback
        if self.is_answered and len(playback.views) > 2:
            tools += [
                Action("back", "Step back", enabled=playback.shown > 0),
                Action("on", "Step on", enabled=not playback.at_end),
            ]
        missed = self.is_answered and not (self.verdict and self.verdict.right)
        hint = "Hint" if self._hints_shown < len(hints_of(self.exercise)) else "Solution"
        may_hint = self._is_open or (missed and not self.gave_away)
        row = REPLY if missed and may_hint else "controls"
        tools.append(Action("hint", hint, enabled=may_hint, row=row, once=True, classes="roams"))
        if self.is_answered or self._moves:
            tools.append(Action("again", "Try again", "next" if missed else "tool", once=True))
        return tools
