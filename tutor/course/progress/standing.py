"""How well a learner has done each step of a game's course, and which step comes next."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.course.follow_ups import origin
from tutor.course.lessons.syllabus import Lesson, syllabus_of
from tutor.course.progress.history import LearningHistory
from tutor.course.progress.mastery import judged
from tutor.course.progress.tries import Attempt, FinalResult

_GOOD_SHARE = 0.75  # of a test's questions, for a second star


class LessonStep(NamedTuple):
    lesson: Lesson
    stars: int = 0  # 1 for begun, 2 for done, and 3 for every question right unaided
    latest: float | None = None  # when the learner last worked on it

    @property
    def is_done(self) -> bool:
        return self.stars > 1


def steps_of(game: str, learner: LearningHistory) -> list[LessonStep]:
    """The first game, the rule lessons, the test and the lessons on playing well."""
    syllabus = syllabus_of(game)
    practice: dict[str, list[Attempt]] = defaultdict(list)  # by the exercise that it began with
    tested, unaided = [], set()
    for each, is_unaided in judged(each for each in learner.attempts() if each.game == game):
        if each.source == "test":
            tested.append(each)
        else:
            practice[origin(each.exercise)].append(each)
            unaided.update([each.exercise] * is_unaided)
    test = Lesson(syllabus.TEST, f"The {game} test", short="The test")
    guessed = _times(learner, "guess", "guessed")
    return [
        _first_game(syllabus.FIRST_GAME, game, learner),
        *(_practised(lesson, practice, unaided) for lesson in syllabus.LESSONS),
        _tested(test, tested, [each for each in learner.final_results() if each.game == game]),
        *(_marked(lesson, lesson.guesses, guessed) for lesson in syllabus.PLAYING_WELL),
    ]


def next_step(steps: Sequence[LessonStep]) -> LessonStep | None:
    """The one that was last worked on or, if that is done, the first after it that is not."""
    begun = [(step.latest, index) for index, step in enumerate(steps) if step.latest is not None]
    start = max(begun, default=(0, 0))[1]
    return next((step for step in (*steps[start:], *steps[:start]) if not step.is_done), None)


def _times(learner: LearningHistory, kind: str, fact: str) -> dict[str, float]:
    """When each place that holds this fact was saved, by name."""
    places = learner.places(kind)
    return {name: when for name, when, memory in places if memory.get(fact) is not None}


def _first_game(lesson: Lesson, game: str, learner: LearningHistory) -> LessonStep:
    places = learner.places("milestone")
    reached = {name: (when, memory) for name, when, memory in places if memory.get("reached")}
    if finished := reached.get(f"first game: {game}"):
        return LessonStep(lesson, finished[1].get("stars", 3), finished[0])
    begun = reached.get(f"first move: {game}")
    return LessonStep(lesson, 1, begun[0]) if begun else LessonStep(lesson)


def _marked(lesson: Lesson, marks: Sequence[str], reached: Mapping[str, float]) -> LessonStep:
    times = [reached[mark] for mark in marks if mark in reached]
    return LessonStep(
        lesson, 3 if len(times) == len(marks) else bool(times), max(times, default=None)
    )


def _practised(
    lesson: Lesson, practice: Mapping[str, Sequence[Attempt]], unaided: set[str]
) -> LessonStep:
    own = [each for name in lesson.exercises for each in practice[name]]
    solved = {name for name in lesson.exercises if any(not each.is_miss for each in practice[name])}
    stars = bool(solved) + sum(ids.issuperset(lesson.exercises) for ids in (solved, unaided))
    in_lesson = (each.time for each in own if each.source == "exercise")
    return LessonStep(lesson, stars, max(in_lesson, default=None))


def _tested(
    lesson: Lesson, attempts: Sequence[Attempt], results: Sequence[FinalResult]
) -> LessonStep:
    best = max((each.score / max(each.questions, 1) for each in results), default=0)
    stars = bool(results) + (best >= _GOOD_SHARE) + (best == 1)
    return LessonStep(lesson, stars, max((each.time for each in attempts), default=None))
