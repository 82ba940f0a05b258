import shutil
from functools import cache
from pathlib import Path

import pytest

import tutor
from tests.driving import enter, labels, press, text
from tests.flows.replay.screens import COSTLY, Sitting
from tutor.coach.judgement import judge
from tutor.coach.pricing import fair_price
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise import NEVER
from tutor.course.exercises.playing import Run
from tutor.course.learner.store import Store
from tutor.course.progress import revision
from tutor.course.training.kept import read_kept, read_retried
from tutor.drawing.price import FairPrice
from tutor.flows.replay.retry import Retry, to_retry


@cache
def took_too_early():
    game = tutor.loads(COSTLY)
    decisions = judge(game).decisions
    return to_retry(game.record, decisions, decisions)


@cache
def drew_needlessly():
    """A round in which You draw once though a card fits, and otherwise play as the coach does."""
    game, drew = tutor.new_game("Last One", ["You", "Bo"], seed=3), False
    for _ in range(60):
        view = game.view(game.to_move)
        move = tutor.bot("careful")(view)
        if game.to_move == "You":
            advice = tutor.advise(view)
            tempted = len(view.moves) == 2 and "draw" in view.moves and not drew
            move = "draw" if tempted and advice.option("draw").loss > 0.05 else advice.best
            drew |= move != advice.best
        game.play(move)
    return game.record, judge(game, player="You").decisions


def retrying(decisions):
    return Sitting(lambda door, learner: Retry(door, learner, *decisions))


def test_it_asks_for_the_price_and_answers_in_a_sentence():
    flow = retrying(took_too_early())
    assert {"Take", "No thanks!"}.isdisjoint(labels(flow))
    assert "counted for you" in text(flow)
    assert all(Run(flow.flow.run.exercise).view().counters_shown)
    enter(flow, "Counters", "1")
    press(flow, "Check")
    assert "too few" in text(flow)
    press(flow, "Try again")
    price = tutor.price(tutor.loads(COSTLY.removesuffix("You take")).view("You"))
    enter(flow, "Counters", str(price))
    press(flow, "Check")
    assert ("Right" in text(flow), "%" in text(flow)) == (True, False)
    assert text(retrying(took_too_early())) == text(flow)


def test_once_the_price_is_told_the_way_on_is_the_next_question():
    first = read_retried(*took_too_early())
    game = tutor.new_game("No Thanks!", ["You", "Bo", "Cy"], seed=7)
    flow = retrying([first.facts, first._replace(position=tutor.dumps(game), number=2).facts])
    for label in ("Hint", "Solution"):
        press(flow, label)
    assert "Try again" not in labels(flow)
    press(flow, "Next")
    assert "Move 2, once more" in text(flow)
    press(flow, "Skip")
    assert ("Choosing well" in text(flow), "Who starts" in text(flow)) == (True, False)


def test_a_sound_move_is_not_praised_as_if_it_were_the_coachs():
    record, decisions = drew_needlessly()
    asked = (read_retried(to_retry(record, [each], [])[0]) for each in decisions)
    several = next(each for each in asked if each.sound[1:])
    verdict = check(several.exercise(), [several.sound[1]])
    assert (verdict.right, "More than one move will do" in verdict.text) == (True, True)


def test_a_decision_is_kept_once_as_facts_and_comes_back_in_review():
    retrying(took_too_early())
    flow = Sitting(lambda door, learner: Retry(door, learner, *took_too_early()), place="another")
    (kept,) = flow.learner.own_exercises()
    decision = read_retried(kept.text)
    assert decision.fair == fair_price(decision.view)
    assert "coach" not in kept.text
    assert revision.session(flow.learner, float("inf")) == [flow.flow.run.exercise]


@pytest.mark.parametrize(
    ("fair", "right"),
    [
        (FairPrice(33, 6, 30, 7, 7, 7), [7, 8, 9]),  # it was taken with 6
        (FairPrice(33, 8, 30, 7, 7, 8), [5, 6, 7, 8]),  # it was refused with 8
        (FairPrice(33, 9, 9, None, None, None), [10, 11, NEVER]),
    ],
)
def test_a_price_that_would_repeat_the_mistake_is_wrong_however_near(fair, right):
    exercise = read_retried(*took_too_early())._replace(fair=fair).exercise()
    assert [each for each in (*range(12), NEVER) if check(exercise, each).right] == right


def test_a_mistake_with_one_other_move_comes_with_a_look_alike_that_was_played_well():
    record, decisions = drew_needlessly()
    (mistake,) = (each for each in decisions if each.mark)
    asked = [*map(read_retried, to_retry(record, [mistake], decisions))]
    assert sorted(check(it.exercise(), [it.played]).right for it in asked) == [False, True]
    assert len({each.exercise().question for each in asked}) == 1
    for exercise in (each.exercise() for each in asked):
        praise = check(exercise, solution(exercise)).text
        assert (praise.count(". "), "%" in praise) == (0, False)
        assert not exercise.all_open


def test_puzzles_and_decisions_that_the_release_kept_as_text_still_come_back(tutor_home):
    released = Path(__file__).parents[2] / "fixtures/course/progress-2-rated.sqlite"
    shutil.copy(released, tutor_home / "progress.sqlite")
    exercises = revision.session(Store(tutor_home).named("Ann"), float("inf"))
    assert [check(each, solution(each)).right for each in exercises] == [True] * 3


@pytest.mark.parametrize("damage", [("[2,", "[3,"), ("Retried", "Tried"), ('"take",', "")])
def test_facts_that_are_damaged_or_newer_are_refused(damage):
    with pytest.raises(tutor.TutorError, match="damaged"):
        read_kept(took_too_early()[0].replace(*damage))
