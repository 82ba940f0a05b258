"""What the class found hard. First tries tell most, so only those are counted."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tutor.classroom.assignments.deals import Deal, DealOutcome
from tutor.classroom.grading.marking import MarkedTry
from tutor.classroom.grading.results import ResultRow, Results
from tutor.course.exercises.exercise import Exercise
from tutor.drawing.heat_map import Share
from tutor.engine import catalogue
from tutor.engine.ruleset import Rule


class WrongAnswer(NamedTuple):
    """A mistake that several learners may have made, each in their own version of a question."""

    number: int
    learners: int
    exercise: Exercise  # the version in which it was made most
    example: MarkedTry
    tally: dict[MarkedTry, int]  # every first answer to that version


def rule_shares(results: Results) -> tuple[list[tuple[str, Rule]], list[tuple[str, list[Share]]]]:
    """The rules that were asked about, each with its game, and how each learner did on each."""
    counted = [(row.name, _by_rule(row)) for row in results.handed_in]
    asked = {rule for _, shares in counted for rule in shares}
    rules = [
        (game, rule)
        for game in catalogue.names()
        for rule in catalogue.rules(game)
        if rule.id in asked
    ]
    return rules, [
        (name, [shares.get(rule.id, Share(0, 0)) for _, rule in rules]) for name, shares in counted
    ]


def _by_rule(row: ResultRow) -> dict[str, Share]:
    shares: dict[str, Share] = {}
    for mark in row.marks:
        for rule in mark.exercise.rules if mark.exercise and mark.tries else ():
            right, asked = shares.get(rule, Share(0, 0))
            shares[rule] = Share(right + mark.tries[0].right, asked + 1)
    return shares


def rules_to_revisit(row: ResultRow) -> list[str]:
    slips = (mark.tries[0] for mark in row.marks if mark.tries and not mark.tries[0].right)
    return list(dict.fromkeys(slip.rule for slip in slips if slip.rule))


def wrong_answers(results: Results, most: int = 6) -> list[WrongAnswer]:
    """The commonest first."""
    tallies: dict[tuple[int, Exercise], Counter[MarkedTry]] = defaultdict(Counter)
    groups: dict[tuple[int, object], Counter[tuple[Exercise, MarkedTry]]] = defaultdict(Counter)
    for row in results.handed_in:
        for number, mark in enumerate(row.marks, 1):
            if mark.exercise and mark.tries:
                first = mark.tries[0]
                tallies[number, mark.exercise][first] += 1
                if not first.right:
                    varies = results.assignment.questions[number - 1].variety > 1
                    kind = (varies and first.mistake) or (mark.exercise, repr(first.given))
                    groups[number, kind][mark.exercise, first] += 1
    found = []
    for (number, _), group in groups.items():
        (exercise, example), _ = group.most_common(1)[0]
        tally = dict(tallies[number, exercise])
        found.append(WrongAnswer(number, group.total(), exercise, example, tally))
    return sorted(found, key=lambda each: (-each.learners, each.number))[:most]


def deal_results(results: Results) -> Iterator[tuple[int, Deal, list[tuple[str, DealOutcome]]]]:
    """For each deal: its question's number, and who finished it, best first."""
    for number, question in enumerate(results.assignment.questions, 1):
        if question.deal:
            played = [(row.name, row.marks[number - 1].outcome) for row in results.handed_in]
            finished = [(name, each) for name, each in played if each and each.finished]
            order = catalogue.ruleset(question.deal.game).best.order
            finished.sort(key=lambda each: (each[1].place, order(each[1].score)))
            yield number, question.deal, finished
