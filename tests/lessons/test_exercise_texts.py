"""What the course's exercises say, held against their own positions."""

import re
from collections import Counter

import pytest

import tutor
from tests.lessons.reading import numbers, unsupported, wrong_sums
from tests.positions import moments_of
from tutor.course.exercises.answers import answer_text, form_of
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import Kind
from tutor.course.exercises.library import twin_of
from tutor.course.exercises.playing import Run
from tutor.course.exercises.validation import wrong_answers
from tutor.drawing.table import felt, score_sheet
from tutor.engine import catalogue

EXERCISES = {exercise.id: exercise for exercise in tutor.exercises()}
TWINS = {f"{name}~twin": twin_of(exercise) for name, exercise in EXERCISES.items()}
each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
# Cards that a text speaks of although they are not on the table.
BESIDE_THE_TABLE = {
    "forced-refill": {35},
    "series-gap-odds": {25},
    "series-gap": {14},
}


def texts(exercise):
    feedback = [mistake.feedback for mistake in exercise.mistakes]
    return " ".join([exercise.question, *exercise.hints, exercise.praise, *feedback])


def engine_account(exercise):
    """All that the engine says of the position, the solution and the foreseen mistakes."""
    said = [f"{rule.text} {rule.ruling}" for rule in map(catalogue.rule, exercise.rules)]
    said.append(exercise.position)
    for answer in (solution(exercise), *wrong_answers(exercise)):
        verdict = check(exercise, answer)
        said.append(verdict.detail)
        timeline = (verdict.run or Run(exercise)).timeline
        for moment in moments_of(timeline):
            view = timeline.view(exercise.seat, moment, all_open=True)
            said.append(re.sub("<.*?>", " ", felt(view) + score_sheet(view)))
        said += [event.text for event in timeline.events]
    return " ".join([*said, answer_text(exercise, solution(exercise))])


def test_every_rule_is_the_main_point_of_an_exercise():
    main = Counter(exercise.rules[0] for exercise in EXERCISES.values())
    assert set(main) == {rule.id for game in catalogue.names() for rule in tutor.rules(game)}
    assert min(main["nt.series"], main["lo.chain"]) >= 8
    assert len(EXERCISES) >= 60
    assert {exercise.kind for exercise in EXERCISES.values()} == set(Kind)


@each_exercise
def test_it_has_hints_and_each_foreseen_mistake_gets_its_own_words(exercise):
    assert exercise.hints
    assert exercise.mistakes
    told = [check(exercise, answer) for answer in wrong_answers(exercise)]
    assert not any(verdict.right for verdict in told)
    for mistake in exercise.mistakes:
        assert not mistake.answer or any(mistake.feedback in each.feedback for each in told)
    if form_of(exercise) in ("one", "several"):
        assert all(verdict.feedback for verdict in told)


@pytest.mark.parametrize("name", EXERCISES | TWINS)
def test_every_number_comes_from_the_engine_or_a_right_sum(name):
    exercise = (EXERCISES | TWINS)[name]
    assert wrong_sums(texts(exercise)) == []
    if exercise.position:
        assert unsupported(
            texts(exercise), numbers(engine_account(exercise))
        ) == BESIDE_THE_TABLE.get(name, set())


def test_what_a_question_says_of_the_table_is_so():
    checked = Counter()
    for exercise in filter(lambda each: each.position, (EXERCISES | TWINS).values()):
        run = Run(exercise)
        view, state, question = run.view(), run.timeline.state, exercise.question
        if found := re.search(r"[Tt]he (\S+) is on top", question):
            checked["top"] += 1
            assert view.top.face == found[1], exercise.id
        if found := re.search(r"[Tt]he (\d+) is on offer(?:,? with (\d+) counters)?", question):
            checked["offer"] += 1
            assert (view.offered, view.pot) == (int(found[1]), int(found[2] or view.pot))
        if found := re.search(r"You own ((?:the |\d+|, | and )+)", question):
            checked["own"] += 1
            assert set(view.cards[view.seat]) <= numbers(found[1]), exercise.id
        if found := re.search(r"[Pp]lay is going (\w+): (.*?)\.", question):
            checked["order"] += 1
            seats = [view.players.index(name.title()) for name in found[2].split(", ")]
            assert view.direction == (1 if found[1] == "clockwise" else -1), exercise.id
            assert list(map(view.after, seats[:-1])) == seats[1:], exercise.id
        if found := re.search(r"[Nn]obody has the (\S+) or a joker", question):
            checked["nobody"] += 1
            held = {card.face for hand in state.hands for card in hand}
            assert not held & {found[1], "joker"}, exercise.id
    assert len(checked) == 5


@pytest.mark.parametrize(
    ("exercise", "given"),
    [
        (TWINS["chain-how-many~twin"], 4 + 5),
        *((EXERCISES["chain-how-many"], given) for given in (4 + 5, 5 + 6, 4 + 6, 4 + 5 + 6)),
        (EXERCISES["chain-eight-penalty"], 7 + 8),
    ],
)
def test_adding_up_a_chains_penalties_is_foreseen(exercise, given):
    verdict = check(exercise, given)
    assert verdict.mistake
    assert "not added up" in verdict.feedback
