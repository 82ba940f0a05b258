"""Fresh questions on one topic, five at a time, which get harder as they go well."""

from collections.abc import Sequence

from tutor.course import drills
from tutor.course.exercises.exercise import Exercise
from tutor.course.learner.learner import Learner
from tutor.course.progress.mastery import drill_level
from tutor.drawing.course.ending import place_dots
from tutor.drawing.markup import Markup
from tutor.engine.chance import fresh_seed
from tutor.flows.questions.rounds import NEXT_ROUND, RoundRun
from tutor.flows.scheduler import Scheduler

_ROUND = 5


class DrillRun(RoundRun):
    """Each question is made when its turn comes. After a miss, it is on the rule missed."""

    starts_by_chance = True
    source = "drill"

    def __init__(self, scheduler: Scheduler, learner: Learner, topic: str) -> None:
        self.learner, self.topic = learner, drills.topic(topic)
        super().__init__(scheduler, self._fresh_round(), learner)

    def _found(self, ids: Sequence[str]) -> list[Exercise]:
        return [*map(drill_question, ids)]

    def _fresh_round(self) -> list[Exercise]:
        return [self._fresh_question()]

    def _fresh_question(self) -> Exercise:
        name = self.topic.name
        past = [it for it in self.learner.attempts() if drills.topic_of(it.exercise) == name]
        missed = past[-1].rules[-1:] if past and past[-1].is_miss else ()
        level, seed = drill_level(name, past), f"{fresh_seed()}-{len(past)}"  # so no id comes twice
        return drills.question_on(name, missed, level, seed) or drills.question(name, level, seed)

    def _go_on(self) -> None:
        if len(self.exercises) < _ROUND:
            self.exercises.append(self._fresh_question())
            self._go(len(self.exercises) - 1)
        else:
            super()._go_on()

    @property
    def _can_jump(self) -> bool:
        return False

    def _place(self) -> Markup:
        return place_dots(self.solved + [False] * (_ROUND - len(self.exercises)), self.index)

    def _whats_next(self) -> list[tuple[str, str]]:
        return [(NEXT_ROUND, "Five new questions")]

    def _ending_notes(self) -> list[str]:
        began = int(self.exercises[0].id.split("/")[1])
        is_harder = drill_level(self.topic.name, self.learner.attempts()) > began
        return ["You are ready for harder ones."] * is_harder


def drill_question(exercise_id: str) -> Exercise:
    """The one that a drill made up under this id."""
    topic, level, seed = exercise_id.split("/", 2)
    return drills.question(topic, int(level), seed)
