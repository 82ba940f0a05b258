"""The last screen of a guided game: how it went, rule by rule."""

from collections.abc import Mapping

from tutor.course.progress.outcomes import QuestionOutcome, stars_for_solving
from tutor.course.progress.tries import TryResult
from tutor.drawing import guide
from tutor.drawing.course.ending import EndingLine, ending
from tutor.drawing.html import paragraph
from tutor.drawing.markup import Markup
from tutor.engine import catalogue
from tutor.flows.guided.script import script_of
from tutor.flows.questions.ending import first_try_headline, rule_lines


def stars_for(game: str, tries: Mapping[str, str]) -> int:
    """Two for finishing, and the third if no first try was missed."""
    return stars_for_solving(_outcomes(game, tries)) if tries else 3


def how_the_game_went(game: str, tries: Mapping[str, str], *notes: str) -> Markup:
    """The rules that were asked about come first, and then those that were only told."""
    outcomes, met = _outcomes(game, tries), script_of(game).rules
    asked = {each.rule for each in outcomes}
    told = [catalogue.rule(name) for name in met if name not in asked]
    lines = [
        *rule_lines(outcomes),
        *(EndingLine("plain", it.title, more=paragraph(it.text or it.ruling)) for it in told),
        EndingLine("plain", "Small print", more=guide.small_print(game, met)),
    ]
    headline = first_try_headline(outcomes) if outcomes else "You have met the rules"
    return ending(headline, lines, *notes, stars=stars_for(game, tries))


def _outcomes(game: str, tries: Mapping[str, str]) -> list[QuestionOutcome]:
    """The game goes on only after the right answer, so every question was solved in the end."""
    lessons = script_of(game).lessons
    return [
        QuestionOutcome(
            lessons[step].asks_about[0],
            TryResult.RIGHT if result == TryResult.RIGHT else TryResult.HELPED,
        )
        for step, result in tries.items()
    ]
