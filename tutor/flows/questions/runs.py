"""Questions in turn, with each try saved for a learner."""

import time
from collections.abc import Sequence
from typing import Any

from tutor.course.exercises.exercise import Exercise, Unchecked
from tutor.course.follow_ups import asked_as, follow_up, origin
from tutor.course.learner.learner import Learner
from tutor.course.progress import revision
from tutor.course.progress.days import is_fresh
from tutor.course.progress.tries import Attempt, Try, TryResult
from tutor.drawing.course.question import dot_buttons, learner_line, tally
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.flows.flow import Action, Memory
from tutor.flows.questions.question import QuestionFlow
from tutor.flows.scheduler import Scheduler

_MOST_DOTS = 12
_MOST_TRIES = 50  # that a memory holds, for each exercise


class RunFlow(QuestionFlow):
    """A right answer is no first try while a miss or the solution is fresh, wherever that was.

    A learner's run moves on when the next day comes, so that no old answer is there to copy.
    """

    remembers = (*QuestionFlow.remembers, "_worked")
    source = "exercise"  # as its attempts are saved

    def __init__(
        self, scheduler: Scheduler, learner: Learner | None, *, test: bool = False
    ) -> None:
        super().__init__(scheduler, test=test)
        self.learner = learner
        self._name = learner.shown_name if learner else ""
        self._worked = 0.0  # when a question was last asked or tried

    @property
    def memory(self) -> Memory:
        return {**super().memory, "exercise": self.exercise.id}

    def recall(self, memory: Memory) -> None:
        super().recall(memory)
        self.refresh()

    def refresh(self) -> None:
        if self.learner and not is_fresh(self._worked, time.time()):
            with self._one_change():
                self._start_the_day()

    def _start_the_day(self) -> None:
        """Ask something else, if what is on show should not outlast a day."""

    def _ask(self, exercise: Exercise) -> None:
        self._worked = time.time()
        self.pose(exercise)

    def _tried(self, made: Try) -> None:
        self._worked = time.time()
        if made.result is TryResult.RIGHT and self._was_helped(made.exercise.id):
            made = made._replace(result=TryResult.HELPED)
        self._keep(made)

    def _was_helped(self, name: str) -> bool:
        attempts = self.learner.attempts() if self.learner else ()
        return any(
            is_fresh(each.time, time.time())
            for each in attempts
            if each.exercise == name and each.result != TryResult.RIGHT
        )

    def _keep(self, made: Try) -> None:
        if self.learner and made.result:
            if not made.is_right:
                revision.keep_if_own(self.learner, made.exercise)
            rules = made.attempt(self.source).rules
            self.learner.add_attempt(
                made.exercise, made.result, source=self.source, rules=rules, answer=made.answer
            )

    def _note(self) -> str:
        return ""

    def _footnote(self) -> Markup:
        return join([paragraph(self._note()), self._name and learner_line(self._name)])

    @property
    def _is_right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def _next_or_skip(self, *, enabled: bool = True) -> Action:
        if self._is_right:
            return Action("next", "Next", "next" if enabled else "tool", enabled, once=True)
        return Action("skip", "Skip", enabled=enabled, once=True)


class ExerciseRun(RunFlow):
    """A lesson's exercises. Once an answer has been shown, a fresh question stands in for it.

    It opens where the learner's attempts leave off. Without a learner, its memory holds the tries.
    """

    remembers = (*RunFlow.remembers, "index", "_instead", "_drafts", "_tries")

    def __init__(
        self, scheduler: Scheduler, exercises: Sequence[Exercise], learner: Learner | None = None
    ) -> None:
        super().__init__(scheduler, learner)
        self.exercises = list(exercises)
        self._drafts: dict[str, Unchecked] = {}  # by id, to be found again on coming back
        self._tries: list[dict[str, Any]] = []
        self._read_past()
        self._go(self._left_off())

    def refresh(self) -> None:
        before = self._past
        self._read_past()
        if self._past != before:
            self._changed()
        super().refresh()

    @property
    def solved(self) -> list[bool]:
        done = {each.exercise for each in self._past if not each.is_miss}
        done |= set(map(origin, done))
        return [each.id in done for each in self.exercises]

    def still(self) -> Markup:
        numbered = enumerate(self.exercises, 1)
        return join(self._still_of(each, f"Question {number}.") for number, each in numbered)

    def _read_past(self) -> None:
        ids = tuple(each.id for each in self.exercises)
        saved = self.learner.attempts() if self.learner else ()
        self._saved = [it for it in saved if it.exercise.startswith(ids) and it.source != "test"]
        self._past = [*self._saved, *self._own_attempts()]

    def _own_attempts(self) -> list[Attempt]:
        return [Attempt(0, "", it["asked"], (), self.source, it["result"]) for it in self._tries]

    def _left_off(self) -> int:
        """At the latest exercise that was tried, or the first open one after it."""
        places = {each.id: index for index, each in enumerate(self.exercises)}
        tried = [origin(each.exercise) for each in self._past if each.source == self.source]
        latest = next((places[name] for name in reversed(tried) if name in places), 0)
        still_open = [index for index, done in enumerate(self.solved) if not done]
        return min(still_open, key=lambda index: index < latest, default=0)

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        first = self.exercises[self.index]
        return asked_as(first, memory.get("exercise", first.id))

    def _start_the_day(self) -> None:
        if self.is_answered or self._helped:
            self._go(self._left_off())

    def _was_helped(self, name: str) -> bool:
        return self._missed_here(name) or super()._was_helped(name)

    def _missed_here(self, name: str) -> bool:
        return any(each.is_miss for each in self._own_attempts() if each.exercise == name)

    def _go(self, index: int) -> None:
        self.index = index
        self._ask(self.exercises[index])

    def _ask(self, exercise: Exercise) -> None:
        if self._posed and (draft := self.draft) is not None:
            self._drafts[self.exercise.id] = draft
        self._instead = ""  # the id of what Try again will ask
        super()._ask(exercise)
        self.restore(self._drafts.pop(exercise.id, None))

    def _following(self) -> int:
        """The next one or, after the last, the first that is still open."""
        if self.index + 1 < len(self.exercises):
            return self.index + 1
        return next((index for index, done in enumerate(self.solved) if not done), self.index)

    def _act(self, key: str, value: str, seat: int) -> None:
        if key in [f"go:{index}" for index in range(len(self.exercises))]:
            self._go(int(key.removeprefix("go:")))
        else:
            super()._act(key, value, seat)

    def _navigation(self) -> list[Action]:
        several = len(self.exercises) > 1
        return [self._next_or_skip(enabled=self._following() != self.index)] * several

    def _navigate(self, key: str) -> None:
        self._go(self._following())

    def _keep(self, made: Try) -> None:
        super()._keep(made)
        if not (self.learner and made.result):
            self._note_down(made)
        self._read_past()
        self._instead = ""
        if self.gave_away:
            asked = {made.exercise.id, *(it.exercise for it in (*self._saved, *self._past))}
            fresh = follow_up(self.exercises[self.index], self.exercise, asked)
            self._instead = fresh.id if fresh != self.exercise else ""

    def _note_down(self, made: Try) -> None:
        facts = {name: getattr(made, name) for name in ("result", "answer", "mistake", "rule")}
        room = _MOST_TRIES * len(self.exercises) - 1
        self._tries = [*self._tries[:room], {"asked": made.exercise.id, **facts}]

    def _try_again(self) -> None:
        if self.gave_away and self._instead:
            self._ask(asked_as(self.exercises[self.index], self._instead))
        else:
            super()._try_again()

    def _progress(self) -> Markup:
        if len(self.exercises) > _MOST_DOTS:
            return tally(f"{self.index + 1} of {len(self.exercises)}")
        return dot_buttons(self.solved, self.index) if len(self.exercises) > 1 else NOTHING

    def _note(self) -> str:
        if self.gave_away:
            task = "for a new question like this one" if self._instead else "to do it yourself"
            return f"Press “Try again” {task}."
        return self._ending() if self._is_right and all(self.solved) else ""

    def _ending(self) -> str:
        return "All solved." if len(self.exercises) > 1 else ""


def tries_in(memory: Memory, exercise: Exercise) -> list[Try]:
    """What the memory of a run of this one exercise, with no learner, says was tried."""
    return [
        Try(asked, TryResult(each["result"]), each["answer"], each["mistake"], each["rule"])
        for each in memory.get("tries", ())
        for asked in [asked_as(exercise, each["asked"])]
    ]
