import contextlib
import random
import re

import pytest

import tutor
from tests.course.samples import attacked, last_one, make
from tests.driving import labels, markup, press, text, words_of
from tests.flows.questions.answering import choose, give, show_solution
from tests.flows.scheduling import ManualScheduler
from tutor.course.exercises import library
from tutor.course.exercises.checking import check, solution
from tutor.flows.questions.question import QuestionFlow

ANSWER_IT = make(
    "title: Parry | goal: cards drawn by You is 0 | hint: First. | hint: Second. | "
    "wrong pass: Ouch.",
    attacked("5H 9C JH"),
)


class Posed:
    def __init__(self, exercise, **settings):
        self.clock, self.tries = ManualScheduler(), []
        exercise = library.find(exercise) if exercise else None
        self.flow = QuestionFlow(self.clock, exercise, on_try=self.tries.append, **settings)


@pytest.mark.parametrize("test", [False, True])
def test_every_exercise_can_be_solved_from_its_frames(test):
    posed = Posed(None)
    for exercise in tutor.exercises():
        posed.flow.pose(exercise.without_answers() if test else exercise)
        give(posed.flow, solution(exercise), posed.clock.settle)
        made = posed.tries.pop()
        assert check(exercise, made.answer).right, exercise
        assert made.result == (None if test else "right")
        assert ("✓ Right" in text(posed.flow)) != test


def test_a_wrong_move_is_played_out_explained_and_tried_again(tutor_home):
    flow = (posed := Posed(ANSWER_IT)).flow
    press(flow, "Pass")
    posed.clock.settle()
    assert "Ouch." in text(flow)
    assert "7 cards" in text(flow)
    press(flow, "Step back")
    press(flow, "Step back")
    assert "7 cards" not in text(flow)
    press(flow, "Try again")
    choose(flow, "card:5H", "card:9C")
    assert [(each.answer, each.result, each.mistake) for each in posed.tries] == [
        (["pass"], "wrong", "wrong pass"),
        (["play 5H"], "helped", ""),
    ]
    assert not list(tutor_home.iterdir())


def test_hints_come_one_at_a_time_and_a_doubled_press_gives_one():
    flow = (posed := Posed(ANSWER_IT)).flow
    stamp = flow.stamp()
    for _ in range(2):
        flow.act("hint", stamp=stamp)
    assert "First." in text(flow)
    assert "Second." not in text(flow)
    press(flow, "Hint")
    assert not posed.tries
    press(flow, "Solution")
    assert "The solution: Play 5♥" in text(flow)
    assert [each.result for each in posed.tries] == ["shown"]


def test_a_step_that_comes_twice_or_out_of_order_is_taken_once():
    flow = (posed := Posed(ANSWER_IT)).flow
    press(flow, "Pass")
    (first,) = posed.clock.take()
    first.deliver()
    after_one = flow.frame()
    first.deliver()
    assert flow.frame() == after_one
    (second,) = posed.clock.take()
    second.deliver()
    after_two = flow.frame()
    first.deliver()
    assert flow.frame() == after_two != after_one


@pytest.mark.parametrize("then", ["Try again", "Step back", "Hint", "pose", "close"])
def test_a_step_that_was_called_off_changes_nothing_when_it_comes_late(then):
    flow = (posed := Posed(ANSWER_IT)).flow
    press(flow, "Pass")
    (late,) = posed.clock.take()
    other = {"pose": lambda: flow.pose(library.find("series-join")), "close": flow.close}
    other.get(then, lambda: press(flow, then))()
    before = flow.frame()
    late.deliver()
    assert late.cancelled
    assert flow.frame() == before


def test_an_answer_to_an_earlier_question_is_dropped():
    flow = (posed := Posed("setup-counters")).flow
    stamp = flow.stamp()
    flow.pose(library.find("setup-seven"))
    flow.act("answer:0", stamp=stamp)
    assert not posed.tries
    flow.act("answer:0")
    flow.act("answer:1")
    assert len(posed.tries) == 1


@pytest.mark.parametrize("name", ["take-then-refuse", "match-pick", "series-gap", "three-run"])
def test_any_keys_are_safe_and_the_same_actions_rebuild_the_same_frame(name):
    luck, first, second = random.Random(name), Posed(name), Posed(name)
    junk = ["", "answer:9", "answer:x", "tick:0", "card:", "card:9C", "card:3C", "rule:x", "done"]
    for _ in range(60):
        key = luck.choice([*junk, *[each.key for each in first.flow.frame().actions] * 4])
        value = luck.choice(["", "on", "28"])
        for posed in (first, second):
            with contextlib.suppress(tutor.TutorError):
                posed.flow.act(key, value)
            posed.clock.settle()
    assert first.flow.frame() == second.flow.frame()
    assert first.tries == second.tries != []


@pytest.mark.parametrize("name", ["match-pick", "score-tie", "series-gap"])
def test_check_with_nothing_picked_uses_no_try(name):
    posed = Posed(name, test=True)
    with pytest.raises(tutor.TutorError, match=r"nothing is picked|type a number"):
        press(posed.flow, "Check")
    posed.flow.submit_pending()
    assert not posed.tries


def test_what_is_not_a_number_costs_no_try():
    posed = Posed("series-gap")
    posed.flow.act("typed", "lots")
    with pytest.raises(tutor.TutorError, match="should be a whole number"):
        press(posed.flow, "Check")
    assert not posed.tries


@pytest.mark.parametrize(
    ("name", "key", "value", "answer"),
    [
        ("series-gap", "typed", "28", 28),
        ("match-pick", "card:9C", "", ["9C"]),
        ("score-tie", "tick:1", "on", ["Bo"]),
        ("score-tie", "none", "on", []),
    ],
)
def test_a_typed_or_picked_answer_outlasts_a_hint_and_a_rebuild(name, key, value, answer):
    flow = (posed := Posed(name)).flow
    flow.act(key, value)
    press(flow, "Hint")
    (posed := Posed(name)).flow.recall(flow.memory)
    assert "Hint 1" in text(posed.flow)
    posed.flow.submit_pending()
    assert [each.answer for each in posed.tries] == [answer]


@pytest.mark.parametrize(("test", "shown"), [(False, False), (False, True), (True, False)])
def test_every_verdict_and_solution_is_recalled_and_reported_to_nobody(test, shown):
    for exercise in tutor.exercises():
        posed, again = Posed(exercise, test=test), Posed(exercise, test=test)
        if shown:
            show_solution(posed.flow)
        else:
            give(posed.flow, solution(exercise), posed.clock.settle)
        again.flow.recall(posed.flow.memory)
        posed.clock.settle()
        assert again.flow.frame()[1:] == posed.flow.frame()[1:], exercise
        assert not again.tries


def test_a_half_played_line_is_recalled():
    exercise = make("goal: cards held by You is at most 3 | moves: 2", last_one("JH 9C 5S KS"))
    flow = Posed(exercise, test=True).flow
    choose(flow, "card:JH")
    (posed := Posed(exercise, test=True)).flow.recall(flow.memory)
    press(posed.flow, "Done")
    assert [each.answer for each in posed.tries] == [["play JH"]]


def test_a_test_gives_one_try_and_nothing_away():
    flow = (posed := Posed(ANSWER_IT, test=True)).flow
    assert set(labels(flow)) == {"Draw", "Pass", "Last one!"}
    assert not any(word in markup(flow) for word in ("playable", "blocked", "Parry"))
    for key in ("hint", "card:JH", "again", "card:5H"):
        flow.act(key)
    assert [each.answer for each in posed.tries] == [["play JH"]]
    assert "recorded" in text(flow)
    assert not any(word in text(flow) for word in ("Not quite", "needs"))


def test_a_tests_picture_shows_only_what_a_real_table_would():
    flow = Posed(None, test=True).flow
    for exercise in tutor.exercises():
        flow.pose(exercise)
        for key in ("tab:scores", "tab:rule", f"rule:{exercise.rules[0]}"):
            flow.act(key)
        shown = "".join(part for name, part in flow.frame().regions.items() if name != "banner")
        for leak in ("Scores", "Rule", "worth", "at stake", "cost", "draw 1", "defender"):
            assert leak not in shown, exercise


def test_a_test_does_not_say_by_ending_early_that_a_move_was_right():
    exercise = make("goal: cards held by You is at most 3 | moves: 2", last_one("JH 9C 5S KS"))
    moves = []
    flow = (posed := Posed(exercise, test=True, on_moves=moves.append)).flow
    choose(flow, "card:JH")
    assert moves == [["play JH"]]
    flow.pose(exercise, moves=moves[0])
    press(flow, "Done")
    assert posed.tries[0].result == "right"


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        ("series-gap", "28"),
        ("chain-king", "at stake"),
        (make("work out: hand value of You", last_one("8C KD")), "35"),
    ],
)
def test_the_table_does_not_show_the_sum_that_is_asked_for(exercise, answer):
    flow = Posed(exercise).flow
    flow.act("tab:scores")
    assert answer not in text(flow)


def test_a_picture_leaves_out_the_points_unless_they_are_the_subject():
    assert not re.search("worth|total|Round|Scores", text(Posed("match-pick").flow))
    assert "cards cost" not in text(Posed("forced-rival").flow)
    assert "worth" in text(Posed("values-shed").flow)


def test_markup_stays_text():
    lines = "title: <i>t | question: <i>q | hint: <i>h | right: <i>r | wrong Cy: <i>w"
    position = last_one("5H 9C").replace("Bo", "<i>b")
    flow = Posed(make(f"{lines} | then: You draw | predict: next player", position)).flow
    seen = ""
    for label in ("Hint", "Cy", "Try again", "<i>b"):
        press(flow, label)
        seen += markup(flow)
    assert all(f"&lt;i&gt;{letter}" in seen for letter in "tqhrwb")
    assert not any(f"<i>{letter}" in seen for letter in "tqhrwb")


def reply_of(flow):
    frame = flow.frame()
    beside = [each.label for each in frame.placed_actions() if each.row == "reply"]
    return words_of(frame.regions["reply"]), beside


def marked(flow):
    return {
        it.label: it.classes.split()[-1] for it in flow.frame().actions if "chosen" in it.classes
    }


def test_a_verdict_stands_with_the_way_on_and_the_hints_with_each_other():
    flow = Posed(ANSWER_IT).flow
    assert reply_of(flow) == ("", [])
    press(flow, "Pass")
    said, beside = reply_of(flow)
    assert said.startswith("✗ Not quite: Pass Ouch.")
    assert beside == ["Hint", "Try again"]
    press(flow, "Hint")
    press(flow, "Hint")
    assert reply_of(flow) == ("Hint 2 Second. Hint 1 First.", [])


@pytest.mark.parametrize(
    ("exercise", "label", "mark"),
    [("pass-next", "Cy", "wrong"), ("pass-next", "Bo", "right"), (ANSWER_IT, "Pass", "wrong")],
)
def test_the_option_chosen_is_marked_but_in_a_test_not_judged(exercise, label, mark):
    for test, expected in ((False, mark), (True, "chosen")):
        flow = Posed(exercise, test=test).flow
        assert not marked(flow)
        press(flow, label)
        assert marked(flow) == {label: expected}


def test_a_card_that_was_refused_is_marked_in_the_hand():
    flow = Posed(ANSWER_IT).flow
    choose(flow, "card:9C")
    assert re.findall(r'data-click="unpick:(\w+)"', markup(flow)) == ["9C"]
