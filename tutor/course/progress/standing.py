"""How well a learner has done each step of a game's course, and which step comes next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.course.follow_ups import origin
from tutor.course.lessons.guesses import guess_mark
from tutor.course.lessons.syllabus import Lesson, syllabus_of
from tutor.course.progress.bookmarks import first_game_mark, first_move_mark
from tutor.course.progress.tries import Attempt, FinalResult, TryResult

_GOOD_SHARE = 0.75  # of a test's questions, for a second star


class LessonStep(NamedTuple):
    lesson: Lesson
    stars: int = 0  # 1 for begun, 2 for done, and 3 for every question right at a first try
    latest: float | None = None  # when the learner last worked on it

    @property
    def is_done(self) -> bool:
        return self.stars > 1


def steps_of(
    game: str,
    attempts: Sequence[Attempt],
    results: Sequence[FinalResult],
    bookmarks: Mapping[str, float],
) -> list[LessonStep]:
    """The first game, the rule lessons, the test and the lessons on playing well."""
    syllabus = syllabus_of(game)
    practice = [each for each in attempts if each.source != "test"]
    tested = [each for each in attempts if each.source == "test" and each.game == game]
    test = Lesson(syllabus.TEST, f"The {game} test", short="The test")
    return [
        _first_game(syllabus.FIRST_GAME, game, bookmarks),
        *(_practised(lesson, practice) for lesson in syllabus.LESSONS),
        _tested(test, tested, [each for each in results if each.game == game]),
        *(
            _marked(each, [*map(guess_mark, each.guesses)], bookmarks)
            for each in syllabus.PLAYING_WELL
        ),
    ]


def next_step(steps: Sequence[LessonStep]) -> LessonStep | None:
    """The one that was last worked on or, if that is done, the first after it that is not."""
    begun = [(step.latest, index) for index, step in enumerate(steps) if step.latest is not None]
    start = max(begun, default=(0, 0))[1]
    return next((step for step in (*steps[start:], *steps[:start]) if not step.is_done), None)


def _first_game(lesson: Lesson, game: str, bookmarks: Mapping[str, float]) -> LessonStep:
    finished = first_game_mark(game)
    marks = [finished] if finished in bookmarks else [first_move_mark(game), finished]
    return _marked(lesson, marks, bookmarks)


def _marked(lesson: Lesson, marks: Sequence[str], bookmarks: Mapping[str, float]) -> LessonStep:
    times = [bookmarks[mark] for mark in marks if mark in bookmarks]
    return LessonStep(
        lesson, 3 if len(times) == len(marks) else bool(times), max(times, default=None)
    )


def _practised(lesson: Lesson, attempts: Sequence[Attempt]) -> LessonStep:
    own = [each for each in attempts if origin(each.exercise) in lesson.exercises]
    solved = {origin(each.exercise) for each in own if not each.is_miss}
    unaided = {each.exercise for each in own if each.result == TryResult.RIGHT}
    stars = bool(solved) + sum(ids.issuperset(lesson.exercises) for ids in (solved, unaided))
    in_lesson = (each.time for each in own if each.source == "exercise")
    return LessonStep(lesson, stars, max(in_lesson, default=None))


def _tested(
    lesson: Lesson, attempts: Sequence[Attempt], results: Sequence[FinalResult]
) -> LessonStep:
    best = max((each.score / max(each.questions, 1) for each in results), default=0)
    stars = bool(results) + (best >= _GOOD_SHARE) + (best == 1)
    return LessonStep(lesson, stars, max((each.time for each in attempts), default=None))
