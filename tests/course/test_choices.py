"""A choice is answered by its number, and a mistake has an id, so that all words can change."""

import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from tutor.course import drills
from tutor.course.exercises import library, released
from tutor.course.exercises.answers import answer_text, options_of
from tutor.course.exercises.checking import check, finding, solution
from tutor.course.exercises.exercise import Kind, Mistake
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.exercises.quantities import mistakes_of
from tutor.course.exercises.released import released_answer
from tutor.course.exercises.validation import wrong_answers
from tutor.engine import catalogue

SHIPPED = {each.id: each for each in library.exercises()}
SHIPPED |= {f"{name}~twin": library.twin_of(each) for name, each in SHIPPED.items()}
NUMBERS = """
rules: nt.counters
question: How many?
choice: 3
choice: 1
choice: Two
answer: 1
wrong two: Fewer.

game: No Thanks!
"""


def reworded(exercise):
    choices = exercise.choices
    if exercise.kind is Kind.CHOICE:
        choices = tuple(f"Вибір {number}" for number in range(len(choices)))
    mistakes = tuple(Mistake(answer, "Ні.") for answer, _ in exercise.mistakes)
    return replace(exercise, question="Що?", choices=choices, praise="Так.", mistakes=mistakes)


def test_other_words_change_no_answer_no_mark_and_no_mistake():
    for exercise in SHIPPED.values():
        other = reworded(exercise)
        assert options_of(other) == options_of(exercise)
        for answer in [solution(exercise), *wrong_answers(exercise)[:4]]:
            before, after = check(exercise, answer), check(other, answer)
            assert (after.right, after.mistake) == (before.right, before.mistake), exercise.id


def test_a_choice_whose_words_are_a_number_is_not_taken_for_that_choice():
    exercise = read_exercise(NUMBERS)
    assert (solution(exercise), answer_text(exercise, 2)) == (2, "1")
    assert [check(exercise, each).right for each in (1, 2, 3, "1")] == [False, True, False, False]
    assert (check(exercise, 3).mistake, check(exercise, 3).feedback) == ("wrong 3", "Fewer.")
    assert [answer_text(exercise, each) for each in (0, -1, 4)] == ["no answer"] * 3
    assert released_answer(exercise, "1") == 2


def test_the_file_still_names_a_choice_by_its_words_and_keeps_its_id():
    exercise = read_exercise(NUMBERS)
    assert exercise.id == "own-e730bc832086"  # as the first release filed it
    assert "answer: 1\nwrong Two: Fewer." in write_exercise(exercise)
    assert read_exercise(write_exercise(reworded(exercise))) == reworded(exercise)


@pytest.mark.parametrize(
    ("asked", "stored", "now"),
    [
        ("setup-counters", "11", 3),
        ("setup-counters~twin", "11", 4),
        ("forced-take", "I must take it", 1),
        ("forced-take", None, None),
        ("series/1/7", 11, 11),
        ("own-0123456789ab", "Bo", "Bo"),
    ],
)
def test_a_released_answer_becomes_its_number(asked, stored, now):
    assert released_answer(asked, stored) == now


def test_the_released_choices_are_frozen_and_keep_their_places():
    frozen = Path(released.__file__).with_name("released_choices.json").read_text("utf-8")
    assert sha256(frozen.encode()).hexdigest().startswith("30a557f845e0e0b5")
    # Stored answers are these numbers: a choice may be reworded or added last, but never moved.
    right = "".join(str(solution(SHIPPED[name])) for name in released._as_released())
    assert right == "2212122212232113311123342123133212213231"


def test_a_drills_mistake_has_one_id_whatever_its_numbers():
    said = {}
    for seed in range(30):
        question = drills.question("card-adds", 3, seed)
        for verdict in (check(question, wrong) for wrong in wrong_answers(question)):
            said.setdefault(verdict.mistake, set()).add(verdict.feedback)
    assert len(said["neighbour-ignored"]) > 5
    assert not said["neighbour-ignored"] & said["saving-missed"]


@pytest.mark.parametrize("game", catalogue.names())
def test_every_slip_has_a_sentence_and_every_sentence_a_slip(game):
    asked = [each for each in SHIPPED.values() if each.game == game]
    for topic in drills.topics(game):
        asked += [drills.question(topic.name, seed % 3 + 1, seed) for seed in range(45)]
    slips = [slip for each in asked if each.quantity for slip in finding(each).slips]
    assert all(mistakes_of(game)[slip.id].format_map(slip.facts) for slip in slips)
    # A few arise only in positions that a teacher might set.
    code = "".join(path.read_text("utf-8") for path in catalogue.folder(game).glob("teaching/*.py"))
    assert {slip.id for slip in slips} | {*re.findall(r'Slip\("(.*?)"', code)} == set(
        mistakes_of(game)
    )
