"""A question's picture leaves out what the answer does not depend on, and nothing else."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest

import tutor
from tests.driving import words_of
from tutor.classroom.projector.question_show import question_show
from tutor.classroom.projector.shows import SlideKind
from tutor.course import drills
from tutor.course.exercises import library
from tutor.course.exercises.answers import form_of, look_of
from tutor.course.exercises.checking import check, finding, solution
from tutor.course.exercises.exercise_text import read_exercise
from tutor.course.exercises.playing import Run
from tutor.drawing import still
from tutor.drawing.pieces import WHOLE_TABLE
from tutor.drawing.table import felt
from tutor.engine import catalogue

CARD = r"\b(?:[2-9JQKA]|10)[CDHS]\b"
FACTS = re.compile(rf"{CARD}|\b\d+\b|\b(?:You|Bo|Cy|Di)\b(?= to move)|\b(?:anti)?clockwise")


def every_question():
    shipped = list(tutor.exercises())
    topics = [topic for game in catalogue.names() for topic in drills.drills_of(game)]
    made_up = [
        drills.question(topic.name, level, str(seed))
        for topic in topics
        for level in drills.LEVELS
        for seed in range(2)
    ]
    return [
        each
        for each in (*shipped, *filter(None, map(library.twin_of, shipped)), *made_up)
        if each.position
    ]


def picture(exercise, look=None):
    return felt(Run(exercise).view(), look or look_of(exercise))


def others(fact):
    if fact.isdigit():
        return [str(number) for number in (0, int(fact) - 1, int(fact) + 1, int(fact) + 6)]
    if re.fullmatch(CARD, fact):
        return [f"{fact[:-1]}{'S' if fact.endswith('H') else 'H'}", f"J{fact[-1]}"]
    return ["clockwise"] if fact.endswith("wise") else ["You", "Bo"]


def other_tables(exercise):
    """Each fact of the position changed in turn, and the direction of play."""
    text = exercise.position
    for fact in FACTS.finditer(text, max(text.find("\nposition"), 0)):
        for other in others(fact[0]):
            yield (changed := text[: fact.start()] + other + text[fact.end() :])
            # So that the counters add up again, unless the question's words tell a rival's.
            if "counter" in text and "nt.hidden" not in exercise.rules:
                yield re.sub(r"(?m)^\w+ has \d+ counters?\n", "", changed)
    yield re.sub(r"(?m)^(?=\w+ to move)", "direction anticlockwise\n", text)


def answer_to(exercise, moves):
    if form_of(exercise) == "moves":
        return [check(exercise, [move]).right for move in moves]
    return finding(exercise).value if exercise.quantity else solution(replace(exercise, answer=""))


def tables_that_look_alike(exercise, look):
    """For each table that only the whole picture tells apart: whether its answer is the same."""
    whole = look._replace(needed=WHOLE_TABLE)
    moves = [str(move) for move in Run(exercise).legal_moves()]
    shown, all_of_it = picture(exercise, look), picture(exercise, whole)
    right = answer_to(exercise, moves)
    for position in other_tables(exercise):
        other = replace(exercise, position=position)
        with suppress(tutor.TutorError):  # no such table, or the story cannot happen there
            if Run(other).waiting != Run(exercise).waiting:
                continue  # nobody is asked for a move out of turn
            if picture(other, look) == shown and picture(other, whole) != all_of_it:
                yield answer_to(other, moves) == right, position


@pytest.mark.parametrize("game", catalogue.names())
def test_tables_that_give_the_same_picture_have_the_same_answer(game):
    compared = 0
    for exercise in (each for each in every_question() if each.game == game):
        # A class test's copy does not know what is played, so it may show more.
        for look in {look_of(exercise), look_of(exercise.without_answers())}:
            if look.needed != WHOLE_TABLE:
                for same, position in tables_that_look_alike(exercise, look):
                    assert same, f"{exercise.id} looks the same as\n{position}"
                    compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("series-extend-down", {"middle": False}),
        ("take-counters", {"pot": False}),
        ("score-full", {"counts": frozenset()}),
        ("match-pick", {"middle": False}),
    ],
)
def test_that_comparison_notices_a_picture_that_leaves_out_too_much(name, left_out):
    look = look_of(exercise := library.find(name))
    look = look._replace(needed=look.needed._replace(**left_out))
    assert not all(same for same, _ in tables_that_look_alike(exercise, look))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("series-gap", "13 15 16 You"),
        ("score-lone-cards", "7 20 You · 6 counters"),
        ("series-own-cards", "23 on offer 21 22 Bo 9 You"),
        ("pass-next", "Bo Cy 27 You"),
    ],
)
def test_a_picture_has_only_its_subject(name, words):
    assert words_of(picture(library.find(name))) == words


@pytest.mark.parametrize(
    ("question", "task", "turn"),
    [
        ("Bo plays the 6♥. What is your total?", "then: Bo plays 6H\nwork out: total of You", "Bo"),
        ("Cy plays a two. And yours?", "then: Cy plays 2H\nwork out: hand value of You", "Cy"),
        ("Get rid of a card.", "goal: cards held by You is 2", "You"),
    ],
)
def test_a_teachers_question_keeps_the_rivals_that_its_answer_depends_on(question, task, turn):
    hands = "You hold 4H 9C KS\nBo holds 6H\nCy holds 2H 5H 7D\npile 9H"
    table = f"game: Last One\nplayers: You, Cy, Bo\nposition\n{hands}\n{turn} to move\n"
    exercise = read_exercise(f"question: {question}\n{task}\n{table}")
    for copy in (exercise, exercise.without_answers()):
        assert re.search("Bo last one.*clockwise", words_of(picture(copy)))


def test_no_picture_says_a_seats_counters_twice():
    for exercise in every_question():
        for seat in str(picture(exercise)).split('role="group"'):
            assert len(re.findall(r"\d\scounter", words_of(seat))) < 2, exercise.id


def test_a_vote_on_an_attack_brings_in_no_points_with_its_answer():
    show = question_show(library.find("chain-answer"))
    show.choose(0)
    assert len(show.scenes) > 2
    for scene in show.scenes:
        if scene.stage is not SlideKind.COACH:
            assert "worth" not in felt(scene.view, scene.look)


def test_the_projector_and_a_still_leave_out_the_same():
    exercise = library.find("series-gap")
    show = question_show(exercise)
    show.choose(0)
    assert {scene.look.needed for scene in show.scenes} == {look_of(exercise).needed}
    assert words_of(still.table(Run(exercise).view(), look_of(exercise))) == "You 13 15 16"
