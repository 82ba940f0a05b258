import re
from html import unescape

import pytest
from markupsafe import escape

import tutor
from tests.driving import control, enter, text
from tutor.classroom.authoring.worksheets import Worksheet
from tutor.course import drills
from tutor.course.exercises.checking import check, solution


def test_the_key_to_a_sheet_of_hand_values_is_what_the_rules_say():
    values = {"joker": 40, "8": 25, "A": 15, "J": 10, "Q": 10, "K": 10}
    sheet = Worksheet(["hand-values"], 12)
    questions = re.findall(r"\.</b> (You hold[^.]*)", sheet.sheet())
    ranks = [re.findall(r"joker|\w+(?=[♣♦♥♠])", question) for question in questions]
    sums = [sum(values.get(rank) or int(rank) for rank in hand) for hand in ranks]
    assert len(sums) == 12
    assert list(map(int, re.findall(r"</th><td><b>(\d+)</b>", sheet.key()))) == sums


@pytest.mark.parametrize("topic", [topic.name for topic in drills.topics()])
def test_the_working_is_in_the_key_and_not_on_the_sheet(topic):
    sheet = Worksheet([topic], 6, seed=3)
    page, key = sheet.sheet(), sheet.key()
    assert [each.id.split("/")[1] for each in sheet.questions] == list("112233")
    for question in sheet.questions:
        working = escape(check(question, solution(question)).detail)
        assert escape(question.question) in page
        assert working in key
        assert working not in page
        if question.quantity:
            assert not re.search(r"cards cost \d|cards worth \d", unescape(page))


def test_the_sheet_number_alone_decides_the_questions():
    first, again, other = (Worksheet(["series", "chains"], seed=seed) for seed in (1, 1, 2))
    assert first.sheet() == again.sheet()
    assert not set(first.questions) & set(other.questions)


def test_the_form_shows_the_key_only_on_request_and_no_page_for_a_bad_choice():
    def paper():
        return next((part.paper for part in form.frame().walk() if part.paper), None)

    form = tutor.worksheet("Series scoring", questions=2).flow
    assert "Answer key" not in paper()[1]
    enter(form, "Show the answer key instead", True)
    assert paper()[0] == "No Thanks worksheet 1 KEY.html"
    assert "Answer key" not in form.still()
    enter(form, "Questions", 61)
    assert "1 to 60 questions" in text(form)
    assert paper() is None
    enter(form, "Questions", 3)
    form = tutor.worksheet("Series scoring", questions=2).flow
    assert "Answer key" not in paper()[1]
    enter(form, "Show the answer key instead", True)
    assert paper()[1].count('scope="row"') == 3
    assert control(tutor.worksheet("Series scoring").flow, "Questions").value == "8"
