"""Questions in turn. A run's place follows from its attempts, so `resume` rebuilds it from them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence

from tutor.course.exercises.exercise import Exercise
from tutor.course.follow_ups import follow_up, origin
from tutor.course.progress.tries import Attempt, Try, TryResult
from tutor.drawing.course.question import dot_buttons, learner_line, tally
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.words import count
from tutor.flows.flow import Action
from tutor.flows.questions.question import QuestionFlow
from tutor.flows.scheduler import Scheduler

_MOST_DOTS = 12


class RunFlow(QuestionFlow):
    """Call `resume` before asking for a frame, and again to start afresh for another learner."""

    source = "exercise"  # as its attempts are saved

    def __init__(
        self,
        scheduler: Scheduler,
        on_try: Callable[[Try], object],
        *,
        test: bool = False,
        on_moves: Callable[[list[str]], object] = lambda _moves: None,
    ) -> None:
        super().__init__(scheduler, test=test, on_try=on_try, on_moves=on_moves)
        self.attempts: list[Attempt] = []
        self.learner = ""
        self._missed: set[str] = set()  # the ids of those missed since it was resumed

    def resume(self, attempts: Iterable[Attempt] = (), learner: str = "") -> None:
        """Go to where these attempts leave off. A `learner` is named under the question."""
        self.attempts, self.learner = list(attempts), learner
        self._missed.clear()
        self._unchecked.clear()
        self._begin()

    @abstractmethod
    def _begin(self) -> None:
        """Pose the question that follows from the attempts."""

    def _note(self) -> str:
        return ""

    def _tried(self, made: Try) -> None:
        if not made.is_right:
            self._missed.add(made.exercise.id)
        elif made.exercise.id in self._missed:
            made = made._replace(result=TryResult.HELPED)
        self.attempts.append(made.attempt(self.source))
        super()._tried(made)

    def _footnote(self) -> Markup:
        return join([paragraph(self._note()), self.learner and learner_line(self.learner)])

    @property
    def _is_right(self) -> bool:
        return bool(self.verdict and self.verdict.right)

    def _next_or_skip(self, *, enabled: bool = True) -> Action:
        if self._is_right:
            return Action("next", "Next", "next" if enabled else "tool", enabled, once=True)
        return Action("skip", "Skip", enabled=enabled, once=True)


class ExerciseRun(RunFlow):
    """A lesson's exercises. Once an answer has been shown, a fresh question stands in for it."""

    def __init__(
        self,
        scheduler: Scheduler,
        exercises: Sequence[Exercise],
        *,
        seed: int | str = 0,
        on_try: Callable[[Try], object] = lambda _try: None,
        on_moves: Callable[[list[str]], object] = lambda _moves: None,
    ) -> None:
        super().__init__(scheduler, on_try, on_moves=on_moves)
        self.exercises, self._seed = list(exercises), seed
        self.index = 0
        self._instead: Exercise | None = None  # what Try again will ask

    @property
    def solved(self) -> list[bool]:
        done = {each.exercise for each in self._practice() if not each.is_miss}
        done |= set(map(origin, done))
        return [each.id in done for each in self.exercises]

    def still(self) -> Markup:
        numbered = enumerate(self.exercises, 1)
        return join(self._still_of(each, f"Question {number}.") for number, each in numbered)

    def _practice(self) -> list[Attempt]:
        return [each for each in self.attempts if each.source != "test"]

    def _begin(self) -> None:
        """At the latest exercise that was tried, or the first open one after it."""
        places = {each.id: index for index, each in enumerate(self.exercises)}
        tried = [origin(each.exercise) for each in self._practice() if each.source == self.source]
        latest = next((places[name] for name in reversed(tried) if name in places), 0)
        still_open = [index for index, done in enumerate(self.solved) if not done]
        self._go(min(still_open, key=lambda index: index < latest, default=0))

    def _go(self, index: int) -> None:
        self.index, self._instead = index, None
        self.pose(self.exercises[index])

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

    def _tried(self, made: Try) -> None:
        self._instead = None
        if self.gave_away:
            asked = {made.exercise.id, *(each.exercise for each in self.attempts)}
            fresh = follow_up(self.exercises[self.index], self.exercise, asked, str(self._seed))
            self._instead = fresh if fresh != self.exercise else None
        super()._tried(made)

    def _try_again(self) -> None:
        if self.gave_away and self._instead:
            self.pose(self._instead)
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


class ReviewRun(ExerciseRun):
    """`more` gives the next few exercises that are due, and `count_due` counts all that are."""

    source = "review"

    def __init__(
        self,
        scheduler: Scheduler,
        exercises: Sequence[Exercise],
        *,
        more: Callable[[], Sequence[Exercise]],
        count_due: Callable[[], int],
        seed: int | str = 0,
        on_try: Callable[[Try], object] = lambda _try: None,
    ) -> None:
        super().__init__(scheduler, exercises, seed=seed, on_try=on_try)
        self._more, self._count_due = more, count_due
        self._due = 0
        self._since = 0  # how many of the attempts were made before these exercises were posed

    def _begin(self) -> None:
        self._since = len(self.attempts)
        super()._begin()

    def _practice(self) -> list[Attempt]:
        return self.attempts[self._since :]

    def _tried(self, made: Try) -> None:
        super()._tried(made)
        self._due = self._count_due()

    def _navigation(self) -> list[Action]:
        if self._due and all(self.solved):
            return [Action("more", "Go on", "next", once=True)]
        return super()._navigation()

    def _navigate(self, key: str) -> None:
        if key != "more":
            super()._navigate(key)
        elif exercises := self._more():
            self.exercises = list(exercises)
            self.resume(self.attempts, self.learner)
        else:
            self._due = 0

    def _ending(self) -> str:
        if self._due:
            return f"Still to look at again: {count(self._due, 'question')}. Press “Go on”."
        return "That is the whole review done."
