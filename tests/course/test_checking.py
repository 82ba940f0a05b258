import pytest

import tutor
from tests.course.samples import attacked, last_one, make
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.exercise_text import read_exercise, write_exercise
from tutor.course.training.decisions import decision_exercise


def test_every_move_that_meets_the_goal_is_right():
    exercise = make("goal: cards drawn by You is 0", attacked("5H JOKER JH"))
    assert check(exercise, ["play 5H"]).right
    assert check(exercise, ["play JOKER as 5H"]).right
    assert not check(exercise, ["pass"]).right


def test_a_wrong_move_is_played_out_to_its_end():
    verdict = check(make("goal: cards drawn by You is 0", attacked("5H 9C JH")), ["pass"])
    assert "You draw 4 cards" in [step.event.text for step in verdict.run.steps()]
    assert verdict.detail == "Cards drawn by you: 4. The goal was 0."


def test_an_illegal_move_gets_the_rules_own_reason():
    verdict = check(make("goal: cards drawn by You is 0", attacked("5H 9C JH")), ["play JH"])
    assert (verdict.right, verdict.rule) == (False, "lo.chain")
    assert "needs the 5♥" in verdict.detail


def test_a_forgotten_call_is_wrong_even_if_the_goal_holds():
    exercise = make("goal: next player is Cy", last_one("JH 2S"))
    assert check(exercise, ["play JH last one"]).right
    verdict = check(exercise, ["play JH"])
    assert (verdict.right, verdict.rule) == (False, "lo.call")


def test_a_chain_goes_on_until_it_is_settled():
    exercise = make("goal: cards drawn by You is 0", attacked("5H 7H 9C KD", cy="6H 6S 7S"))
    assert solution(exercise) == ["play 5H", "play 7H"]
    assert not check(exercise, ["play 5H"]).right
    assert not check(exercise, ["play 5H", "pass"]).right


def test_a_scripted_reply_replaces_the_usual_move():
    exercise = make("goal: who draws is Cy | reply: Cy passes", attacked("5H 9C KD", cy="6H 6S"))
    assert check(exercise, ["play 5H"]).right


def test_a_sequence_is_judged_as_a_whole():
    lines = "goal: counters of You is 13 | moves: 2 | reply: Bo passes | reply: Cy passes"
    exercise = make(lines)
    assert solution(exercise) == ["pass", "take"]
    assert not check(exercise, ["pass"]).right


def test_as_low_as_possible_is_found_by_search():
    exercise = make("goal: hand value of You is as low as possible", last_one("8C KH 5H 9S"))
    assert all(check(exercise, [f"play 8C naming {suit}"]).right for suit in "CDHS")
    assert check(exercise, ["play KH"]).detail == "Your hand value: 39. The goal was at most 24."


def test_the_closest_foreseen_mistake_speaks():
    lines = "goal: suit to follow is clubs | wrong play 8C: Suit. | wrong: Other."
    exercise = make(f"{lines} | wrong play 8C naming H: Hearts.", last_one("8C KH 5H"))
    said = [check(exercise, [m]).feedback for m in ("play 8C naming D", "play 8C naming H", "draw")]
    assert said == ["Suit.", "Hearts.", "Other."]


def test_all_the_playable_cards_must_be_picked_in_any_order():
    exercise = make("pick: playable cards", last_one("9C 8D 5H 10S JOKER"))
    assert check(exercise, ["JOKER", "5H", "9C", "8D"]).right
    assert "missed 1 card. The 8♦" in check(exercise, ["JOKER", "5H", "9C"]).detail
    assert not check(exercise, ["JOKER", "5H", "9C", "8D", "10S"]).right
    assert not check(exercise, ["JOKER", "5H", "9C", "8D", "AS"]).right


@pytest.mark.parametrize(
    ("answer", "shows"),
    [
        (18, "highest card"),
        (33, "every card"),
        (39, "adds the counters"),
        (28, "forgets"),
        (2, "gap"),
    ],
)
def test_a_wrong_score_is_traced_to_its_misunderstanding(answer, shows):
    exercise = make("work out: score of You")
    assert solution(exercise) == 13 + 15 - 11
    assert shows in check(exercise, answer).feedback


def test_the_published_chain_is_predicted():
    position = last_one("4H 9C KD", bo="5H 7D 8C")
    answers = [
        solution(make(f"then: You play 4H | predict: {quantity}", position))
        for quantity in ("who draws", "cards drawn", "next player", "defender")
    ]
    assert answers == ["You", 5, "Bo", "Bo"]


def test_play_stops_at_the_end_of_the_round():
    exercise = make("then: You play 2H | work out: total of Bo", last_one("2H"))
    assert solution(exercise) == 2 + 7 + 10
    assert check(exercise, 19).run.view().round == 1


@pytest.mark.parametrize(
    "junk", [None, True, 1.5, {}, [], [None], [["take"]], "take", ["fly"], ["misplay 9C"], 10**50]
)
def test_junk_is_wrong_and_raises_nothing(junk):
    exercises = [
        make("goal: cards drawn by You is 0", attacked("5H 9C JH")),
        make("pick: playable cards", last_one("5H 9C")),
        make("work out: counters on the card | then: You pass"),
        make("predict: next player"),
    ]
    assert not any(check(exercise, junk).right for exercise in exercises)


def test_a_copy_without_answers_holds_none_and_cannot_be_checked():
    lines = "goal: taker is You | answer: take | hint: SECRET | right: SECRET | wrong pass: SECRET"
    text = write_exercise(make(f"rules: nt.series | {lines}").without_answers())
    assert not any(word in text for word in ("SECRET", "take"))
    with pytest.raises(tutor.TutorError, match="no answers"):
        check(read_exercise(text), ["take"])


def test_a_decision_from_a_game_is_posed_without_its_notes():
    text = "game: No Thanks!\nplayers: Ann, Bo, Cy\ncard 33\nAnn passes # note\nBo takes ??\n"
    record = tutor.loads(text).record
    exercise = decision_exercise(record, 2, ["pass"], question="Well?", mistakes={"take": "Dear."})
    assert exercise.seat == 1
    assert not any(word in exercise.position for word in ("note", "takes"))
    assert check(exercise, ["pass"]).right
    assert check(exercise, ["take"]).feedback == "Dear."
    assert read_exercise(write_exercise(exercise)) == exercise
