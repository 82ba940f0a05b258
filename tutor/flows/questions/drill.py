"""Fresh questions on one topic, which get harder as they go well."""

import time

from tutor.course import drills
from tutor.course.exercises.exercise import Exercise
from tutor.course.learner.learner import Learner
from tutor.course.progress.days import day_of
from tutor.course.progress.mastery import drill_level
from tutor.course.progress.tries import Attempt, Try, TryResult
from tutor.drawing.course.question import tally
from tutor.drawing.markup import Markup
from tutor.engine.chance import fresh_seed
from tutor.flows.flow import Action, Memory
from tutor.flows.questions.runs import RunFlow
from tutor.flows.scheduler import Scheduler


class DrillRun(RunFlow):
    """After a miss, the next question is on the rule that was missed. The score is today's."""

    remembers = (*RunFlow.remembers, "_level_change")
    starts_by_chance = True
    source = "drill"
    learner: Learner

    def __init__(self, scheduler: Scheduler, learner: Learner, topic: str) -> None:
        super().__init__(scheduler, learner)
        self.topic = drills.topic(topic)
        self._ask_next()

    def _read_past(self) -> None:
        start, today = f"{self.topic.name}/", day_of(time.time())
        self._past = [each for each in self.learner.attempts() if each.exercise.startswith(start)]
        self.level = drill_level(self.topic.name, self._past)
        firsts: dict[str, Attempt] = {}
        for each in self._past:
            firsts.setdefault(each.exercise, each)
        drilled = (each for each in firsts.values() if each.source == self.source)
        self._today = [each for each in drilled if day_of(each.time) == today]

    def _ask_next(self) -> None:
        self._read_past()
        self._level_change = 0  # that the present question brought
        missed = self._today[-1].rules[-1:] if self._today and self._today[-1].is_miss else ()
        seed = f"{fresh_seed()}-{len(self._past)}"  # so no id comes twice
        fresh = drills.question_on(self.topic.name, missed, self.level, seed)
        self._ask(fresh or drills.question(self.topic.name, self.level, seed))

    def _start_the_day(self) -> None:
        self._ask_next()

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        return drill_question(memory["exercise"])

    def _navigation(self) -> list[Action]:
        return [self._next_or_skip()]

    def _navigate(self, key: str) -> None:
        self._ask_next()

    def _try_again(self) -> None:
        if self.gave_away:
            self._ask_next()
        else:
            super()._try_again()

    def _keep(self, made: Try) -> None:
        super()._keep(made)
        before = self.level
        self._read_past()
        self._level_change += self.level - before

    def _progress(self) -> Markup:
        results = [each.result for each in self._today]
        score = f" · {results.count(TryResult.RIGHT)} of {len(results)} right" if results else ""
        return tally(f"Level {self.level} of {len(drills.LEVELS)}{score}")

    def _note(self) -> str:
        if self._level_change > 0:
            return f"{drills.STREAK} right in a row: the next question is at level {self.level}."
        if self._level_change < 0:
            return f"The next question is an easier one, at level {self.level}."
        return "Press “Try again” for a new question like this one." * self.gave_away


def drill_question(exercise_id: str) -> Exercise:
    """The one that a drill made up under this id."""
    topic, level, seed = exercise_id.split("/", 2)
    return drills.question(topic, int(level), seed)
