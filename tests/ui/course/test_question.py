import pytest

import tutor
from tests.course.samples import attacked, last_one, make
from tests.ui.course.driving import buttons, click, press, source, type_in, words
from tutor.course.exercises import library
from tutor.course.exercises.answers import form_of, options_of
from tutor.course.exercises.checking import check, solution
from tutor.course.exercises.quantities import value_text
from tutor.ui.course.question import Question

ANSWER_IT = make(
    "title: Parry | goal: cards drawn by You is 0 | hint: First. | hint: Second. | "
    "wrong pass: Ouch.",
    attacked("5H 9C JH"),
)


def give(question, answer):
    """An answer, by clicks alone."""
    form, board = form_of(question.exercise), question.stage.board
    if form == "moves":
        for move in answer:
            bare = move.removesuffix(" last one")
            press(question, *["Last one!"] * (bare != move))
            if bare in board.buttons:
                press(question, next(each.label for each in board.buttons if each == bare))
                continue
            click(question, *[f"card:{bare.split()[1]}"] * bare.startswith("play"))
            click(question, *[f"choose:{move}"] * ("choose:" in source(question)))
    elif form == "cards":
        click(question, *(f"card:{card}" for card in answer))
        press(question, "Check")
    elif form == "several":
        press(question, *answer, "Check")
    elif options_of(question.exercise):
        press(question, value_text(answer))
    else:
        type_in(question, value_text(answer))
        press(question, "Check")


@pytest.mark.parametrize("test", [False, True])
def test_every_exercise_can_be_solved_by_clicking(test):
    given = []
    question = Question(None, on_answer=given.append)
    for exercise in tutor.exercises():
        question.pose(exercise.without_answers() if test else exercise)
        give(question, solution(exercise))
        press(question, *{"Done"} & set(buttons(question)))
        assert question.is_answered, exercise
        assert check(exercise, given.pop()).right, exercise
        assert ("✓ Right" in words(question)) != test


def test_a_wrong_move_is_played_out_explained_and_tried_again(tutor_home):
    given = []
    question = Question(ANSWER_IT, on_answer=given.append)
    press(question, "Pass")
    assert "Ouch." in words(question)
    assert "7 cards" in words(question)
    press(question, "Step back", "Step back")
    assert "7 cards" not in words(question)
    press(question, "Try again")
    click(question, "card:5H", "card:9C")
    assert question.verdict.right
    assert given == [["pass"], ["play 5H"]]
    assert not list(tutor_home.iterdir())


def test_hints_come_one_at_a_time_and_the_solution_last():
    shown = []
    question = Question(ANSWER_IT, on_solution=lambda: shown.append(True))
    press(question, "Hint")
    assert "First." in words(question)
    assert "Second." not in words(question)
    press(question, "Hint")
    assert not shown
    press(question, "Solution")
    assert "The solution: Play 5♥" in words(question)
    assert shown == [True]


@pytest.mark.parametrize("test", [False, True])
def test_the_rule_tab_has_the_exercises_own_rule_except_in_a_test(test):
    question = Question(library.find("series-join"), test=test)
    click(question, "tab:rule")
    assert ("costs only its lowest number" in words(question)) != test


def test_a_test_gives_one_try_and_nothing_away():
    given = []
    question = Question(ANSWER_IT, test=True, on_answer=given.append)
    assert set(buttons(question)) == {"Draw", "Pass", "Last one!"}
    assert not any(word in source(question) for word in ("playable", "blocked", "Parry"))
    click(question, "card:JH", "card:5H")
    assert given == [["play JH"]]
    assert "recorded" in words(question)
    assert not any(word in words(question) for word in ("Not quite", "needs"))


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (library.find("series-gap"), "28"),
        (make("work out: hand value of You", last_one("8C KD")), "35"),
    ],
)
def test_the_table_does_not_show_the_sum_that_is_asked_for(exercise, answer):
    question = Question(exercise)
    click(question, "tab:scores")
    assert answer not in words(question) + question.still().split("</style>")[-1]


def test_what_is_not_a_number_costs_no_try():
    given = []
    question = Question(library.find("series-gap"), on_answer=given.append)
    type_in(question, "lots")
    press(question, "Check")
    assert "should be a whole number" in words(question)
    assert not given


def test_enter_waits_for_the_text_that_the_browser_sends_after_it(monkeypatch):
    given, timers = [], []
    question = Question(library.find("series-gap"), on_answer=given.append)
    monkeypatch.setattr(question, "later", lambda _seconds, call: timers.append(call))
    type_in(question, "2")
    question.answers.widget.children[0]._handle_custom_msg({"event": "submit"}, [])
    type_in(question, "28")
    timers[0]()
    assert given == [28]


def test_markup_stays_text():
    lines = "title: <i>t | question: <i>q | hint: <i>h | right: <i>r | wrong Cy: <i>w"
    position = last_one("5H 9C").replace("Bo", "<i>b")
    question = Question(make(f"{lines} | then: You draw | predict: next player", position))
    seen = ""
    for label in ("Hint", "Cy", "Try again", "<i>b"):
        press(question, label)
        seen += source(question) + question.still()
    assert all(f"&lt;i&gt;{letter}" in seen for letter in "tqhrwb")
    assert not any(f"<i>{letter}" in seen for letter in "tqhrwb")
