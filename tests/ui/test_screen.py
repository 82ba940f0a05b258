"""What the notebook's door adds to any flow."""

import time

import tutor
from tests.flows.test_form import Tally
from tests.ui.driving import named, press, text
from tutor.course.learner.store import home_store
from tutor.engine.errors import TutorError
from tutor.ui.flow_screen import FlowScreen


def test_a_choice_from_a_list_that_has_since_shrunk_is_dropped():
    screen = FlowScreen(Tally, None)
    named(screen, "Sign").set_state({"index": 5})
    assert named(screen, "Sign").value == screen.flow.value("sign") == "1"
    named(screen, "Sign").set_state({"index": 1})
    assert screen.flow.value("sign") == "-1"


def test_two_cells_that_share_a_place_lose_no_click():
    screens = [FlowScreen(Tally, ("tally", "")) for _ in range(2)]
    for screen in screens * 2:
        press(screen, "Add")
    assert all("Guest has 4." in text(screen) for screen in screens)


def test_a_screen_that_is_left_open_overnight_knows_the_next_day(monkeypatch):
    lesson, tomorrow = tutor.exercise("series-join"), time.time() + 25 * 3600
    press(lesson, "Take")
    lesson.look_again()
    assert lesson.flow.is_answered
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    lesson.look_again()
    assert not lesson.flow.is_answered


def test_a_question_is_answered_once_and_not_after_another_message():
    screen, answers = FlowScreen(Tally, None), []
    screen.door.ask("Sure?", "Yes", lambda: answers.append(1))
    screen.notice.on_click("answer")
    screen.notice.on_click("answer")
    screen.door.ask("Sure?", "Yes", lambda: answers.append(2))
    screen.door.say("Something else.")
    screen.notice.on_click("answer")
    assert answers == [1]


def test_nothing_of_one_learner_stays_if_the_flow_cannot_be_made_for_the_next():
    def make(door, learner):
        if learner.name == "Bo":
            raise TutorError("not for Bo")
        return Tally(door, learner)

    screen, store = FlowScreen(make, None), home_store()
    press(screen, "Add")
    store.choose(store.named("Bo"))
    screen.guard(screen.look_again)()
    assert text(screen) == "Not for Bo. Close"


def test_trouble_in_saving_is_told_until_it_is_dismissed(tutor_home, monkeypatch):
    (tutor_home / "file").touch()
    monkeypatch.setenv("CARD_TUTOR_HOME", str(tutor_home / "file"))
    screen = FlowScreen(Tally, ("tally", ""))
    for _ in range(2):
        press(screen, "Add")
        assert "not being saved" in text(screen)
    screen.notice.on_click("dismiss")
    press(screen, "Add")
    assert ("not being saved" in text(screen), "has 3." in text(screen)) == (False, True)


def test_a_field_is_left_alone_while_it_is_typed_in_and_cleared_when_the_flow_says_so():
    class Hinting(Tally):
        def kept(self, action):
            return super().kept(action._replace(placeholder=str(len(self.values))))

    screen, sent = FlowScreen(Hinting, None), []
    field = named(screen, "Step")
    field.observe(
        lambda change: sent.append((change["name"], change["new"])), ["value", "placeholder"]
    )
    screen._view._typing(99, {field._dom_classes[0]: "12"})
    assert (screen.flow.value("step"), sent) == ("12", [])
    screen.flow.values.clear()
    screen.flow.refresh()
    assert sent == [("value", "12"), ("value", "1")]
