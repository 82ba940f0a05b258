"""Fresh questions on one topic, which get harder as they go well."""

from collections.abc import Callable
from itertools import count

from tutor.course import drills
from tutor.course.progress.mastery import drill_level
from tutor.course.progress.tries import Attempt, Try, TryResult
from tutor.drawing.course.question import tally
from tutor.drawing.markup import Markup
from tutor.flows.flow import Action
from tutor.flows.questions.runs import RunFlow
from tutor.flows.scheduler import Scheduler


class DrillRun(RunFlow):
    """After a miss, the next question is on the rule that was missed."""

    source = "drill"

    def __init__(
        self,
        scheduler: Scheduler,
        topic: str,
        *,
        seed: int | str,
        on_try: Callable[[Try], object] = lambda _try: None,
    ) -> None:
        super().__init__(scheduler, on_try)
        self.topic, self.seed = drills.topic(topic), seed
        self.level = drills.LEVELS[0]
        self._skipped = 0
        self._news = ""

    def _begin(self) -> None:
        self.level = drill_level(self.topic.name, self.attempts)
        self._news = ""
        firsts = self._first_tries()
        missed = firsts[-1].rules[-1:] if firsts and firsts[-1].is_miss else ()
        for number in count(len(firsts) + self._skipped):
            seed = f"{self.seed}-{number}"
            fresh = drills.question_on(self.topic.name, missed, self.level, seed)
            fresh = fresh or drills.question(self.topic.name, self.level, seed)
            if all(fresh.id != each.exercise for each in firsts):
                self.pose(fresh)
                return

    def _first_tries(self) -> list[Attempt]:
        """At each question that came from this run's seed."""
        firsts: dict[str, Attempt] = {}
        for each in self.attempts:
            if (
                drills.topic_of(each.exercise) == self.topic.name
                and f"/{self.seed}-" in each.exercise
            ):
                firsts.setdefault(each.exercise, each)
        return list(firsts.values())

    def _navigation(self) -> list[Action]:
        return [self._next_or_skip()]

    def _navigate(self, key: str) -> None:
        self._skipped += all(each.exercise != self.exercise.id for each in self._first_tries())
        self._begin()

    def _try_again(self) -> None:
        if self.gave_away:
            self._begin()
        else:
            super()._try_again()

    def _tried(self, made: Try) -> None:
        super()._tried(made)
        level = drill_level(self.topic.name, self.attempts)
        if level > self.level:
            self._news = f"{drills.STREAK} right in a row: the next question is at level {level}."
        elif level < self.level:
            self._news = f"The next question is an easier one, at level {level}."
        self.level = level

    def _progress(self) -> Markup:
        results = [each.result for each in self._first_tries()]
        score = f" · {results.count(TryResult.RIGHT)} of {len(results)} right" if results else ""
        return tally(f"Level {self.level} of {len(drills.LEVELS)}{score}")

    def _note(self) -> str:
        return self._news or "Press “Try again” for a new question like this one." * self.gave_away
