"""The test that ends each game's course."""

from tutor.course.exercises import library
from tutor.course.exercises.exercise import Exercise, Kind
from tutor.engine import catalogue
from tutor.engine.chance import shuffled


def paper(game: str, seed: int) -> list[Exercise]:
    """A question on each rule, in the order in which they are taught."""
    # A listed move is somebody's judgement, and a test is about the rules.
    pool = sorted(shuffled(library.exercises(game), seed), key=lambda e: e.kind is Kind.ACCEPT)
    chosen: list[Exercise] = []
    for rule in catalogue.rules(game):
        about = [each for each in pool if rule.id in each.rules and each not in chosen]
        chosen += sorted(about, key=lambda each: each.rules[0] != rule.id)[:1]
    return chosen
