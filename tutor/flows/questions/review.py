"""What was missed, asked again a few questions at a time."""

import time
from collections.abc import Sequence

from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.learner.learner import Learner
from tutor.course.progress import revision
from tutor.course.progress.tries import Try
from tutor.engine.words import count
from tutor.flows.flow import Action, Memory
from tutor.flows.questions.drill import drill_question
from tutor.flows.questions.runs import ExerciseRun
from tutor.flows.scheduler import Scheduler


class ReviewRun(ExerciseRun):
    """It begins with the exercises of these ids. Each round is judged by its own tries alone."""

    source = "review"
    learner: Learner

    def __init__(self, scheduler: Scheduler, learner: Learner, ids: Sequence[str]) -> None:
        self.learner = learner
        super().__init__(scheduler, self._found(ids), learner)

    @property
    def memory(self) -> Memory:
        return {**super().memory, "round": [each.id for each in self.exercises]}

    def _recalled_exercise(self, memory: Memory) -> Exercise:
        self.exercises = self._found(memory["round"])
        return super()._recalled_exercise(memory)

    def _found(self, ids: Sequence[str]) -> list[Exercise]:
        own = {each.exercise: each.text for each in self.learner.own_exercises()}

        def find(name: str) -> Exercise:
            if name in own:
                return read_exercise(own[name])
            return drill_question(name) if drills.topic_of(name) else library.find(name)

        return [*map(find, ids)]

    def _read_past(self) -> None:
        super()._read_past()
        self._past = self._own_attempts()
        self._due = revision.count_due(self.learner, time.time()) if all(self.solved) else 0

    def _was_helped(self, name: str) -> bool:
        """All that it asks was missed, perhaps just now. Stars and mastery allow for that."""
        return self._missed_here(name)

    def _keep(self, made: Try) -> None:
        self._note_down(made)
        super()._keep(made)

    def _navigation(self) -> list[Action]:
        if self._due:
            return [Action("more", "Go on", "next", once=True)]
        return super()._navigation()

    def _navigate(self, key: str) -> None:
        if key == "more":
            self._next_round()
        else:
            super()._navigate(key)

    def _start_the_day(self) -> None:
        self._next_round()

    def _next_round(self) -> None:
        if exercises := revision.session(self.learner, time.time()):
            self.exercises, self._tries, self._past = exercises, [], []
            self._go(0)
        self._due = 0

    def _ending(self) -> str:
        if self._due:
            return f"Still to look at again: {count(self._due, 'question')}. Press “Go on”."
        return "That is the whole review done."
