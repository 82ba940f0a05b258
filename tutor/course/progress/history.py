"""What progress is worked out from. A `Learner` has it all."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from tutor.course.exercises.exercise import Exercise
from tutor.course.progress.tries import Attempt, FinalResult, OwnExercise


class LearningHistory(Protocol):
    def attempts(self) -> Sequence[Attempt]: ...

    def final_results(self) -> Sequence[FinalResult]: ...

    def own_exercises(self) -> Sequence[OwnExercise]: ...

    def add_to_review(self, exercise: Exercise) -> None: ...

    def places(self, kind: str) -> Sequence[tuple[str, float, Mapping[str, Any]]]: ...
