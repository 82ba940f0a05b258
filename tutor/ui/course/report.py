"""What a learner is told about their progress, with links to the lessons."""

from collections.abc import Sequence
from functools import partial

from tutor.course.lessons.syllabus import lessons, syllabus_of
from tutor.course.progress.mastery import DAY, Mastery, mastery, next_lesson
from tutor.course.progress.revision import RevisionItem
from tutor.course.progress.tries import Attempt, FinalResult
from tutor.drawing.course import progress as drawn
from tutor.drawing.course.question import learner_line
from tutor.drawing.html import paragraph
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine import catalogue
from tutor.engine.words import count
from tutor.ui.course.links import link

_SIGNS = {Mastery.NEW: "○", Mastery.MISSED: "✗", Mastery.LEARNING: "◐", Mastery.MASTERED: "✓"}


def overview(attempts: Sequence[Attempt], results: Sequence[FinalResult]) -> Markup:
    return drawn.overview(_game(game, attempts, results) for game in catalogue.names())


def review_status(items: Sequence[RevisionItem], now: float) -> str:
    due = sum(item.due <= now for item in items)
    if due:
        return f"{count(due, 'question')} to look at again."
    if not items:
        return "Nothing to review. What you miss comes back here."
    days = max(1, round((items[0].due - now) / DAY))
    return f"Nothing is due. Your next review is in {count(days, 'day')}."


def result(final: FinalResult, learner: str) -> Markup:
    _, game, score, questions, missed = final
    page = drawn.final_result(game, score, questions, missed, partial(_lesson_on, game))
    note = "The questions that you missed also come back in your review." * bool(missed)
    return join([page, paragraph(note), learner and learner_line(learner)])


def _lesson_on(game: str, rule: str) -> Markup:
    teaching = [lesson for lesson in lessons(game) if rule in lesson.rules]
    return link(teaching[0].notebook, teaching[0].title) if teaching else NOTHING


def _game(game: str, attempts: Sequence[Attempt], results: Sequence[FinalResult]) -> Markup:
    levels, rules = mastery(attempts), catalogue.rules(game)
    rows = [(rule.title, _level(levels[rule.id]), _lesson_on(game, rule.id)) for rule in rules]
    test = link(syllabus_of(game).TEST, "the test")
    latest = [final for final in results if final.game == game][-1:]
    steps: list[object]
    if lesson := next_lesson(lessons(game), attempts):
        steps = [drawn.bold("Next lesson: "), link(lesson.notebook, lesson.title), "."]
    else:
        steps = [drawn.bold("Every lesson is done."), *[" Next, take ", test, "."] * (not latest)]
    for last in latest:
        steps += [f" You scored {last.score} of {last.questions} in ", test, "."]
    mastered = sum(levels[rule.id] is Mastery.MASTERED for rule in rules)
    return drawn.game_progress(game, mastered, steps, rows)


def _level(level: Mastery) -> Markup:
    return drawn.mastery_mark(level.name.lower(), _SIGNS[level], level)
