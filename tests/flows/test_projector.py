import time
from functools import partial

import pytest

import tutor
from tests.driving import StandInDoor, actions, control, enter, labels, press, text
from tutor.classroom.projector.slides import referred_to
from tutor.course.learner.store import home_store
from tutor.course.lessons.experiments import Average, Measurements
from tutor.engine.errors import TutorError
from tutor.flows.memory import Remembered
from tutor.flows.projector.choosing import ShowChooser
from tutor.flows.projector.next_class import BREAK
from tutor.flows.projector.stage import Projector


def test_a_projected_sum_is_not_on_the_screen_until_it_is_revealed():
    stage = tutor.projector("score-full", "series-gap").flow
    assert "39" not in text(stage)
    enter(stage, "Hands for 39", 9)
    press(stage, "Next")
    assert "“39” is right." in text(stage)
    press(stage, "Next")
    assert "2 of 2" in text(stage)
    assert control(stage, "Hands for 28").value == ""


def test_a_reload_keeps_the_slide_and_the_hands_until_the_class_starts_again():
    def opened():
        shows, place = (
            list(referred_to(["score-full", "series-gap"])),
            home_store().nobody.place(""),
        )
        return Remembered(partial(Projector, door, shows), place)

    door = StandInDoor()
    stage = opened()
    first = actions(stage)
    enter(stage, "Hands for 39", 9)
    press(stage, "Next")
    press(stage, "Next")
    enter(stage, "Hands for 28", 4)
    again = opened()
    assert control(again, "Hands for 28").value == "4"
    press(again, "Back")
    assert "9 hands" in text(again)
    press(again, "Start again")
    assert "9 hands" in text(opened())
    door.answer()
    assert actions(opened()) == first
    assert "Start again" not in labels(again)


def after_a_break(monkeypatch):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + BREAK)


@pytest.mark.parametrize(
    ("opened", "steps", "secret"),
    [
        (partial(tutor.projector, "score-full"), {"Hands for 39": 9, "Next": ""}, "is right"),
        (tutor.projector, {"Project five questions": "", "Next slide": ""}, "2 of 5"),
        (tutor.compare_results, {"Show names": True, "Name 1": "Zoë"}, "Zoë"),
    ],
    ids=["slides", "chooser", "scores"],
)
def test_the_next_class_sees_nothing_of_the_last_until_the_teacher_asks(
    opened, steps, secret, monkeypatch
):
    def shown(screen):
        return f"{text(screen.flow)} {[each.value for each in actions(screen.flow)]}"

    first = opened()
    fresh = shown(first)
    for label, value in steps.items():
        enter(first.flow, label, value)
    assert secret in shown(opened())
    after_a_break(monkeypatch)
    assert shown(opened()) == fresh
    assert secret in shown(first)
    later = opened()
    assert "Go on from there" in later.door.said
    later.notice.on_click("answer")
    assert secret in shown(later)
    assert secret in shown(opened())


def test_the_next_class_has_its_own_hands_and_a_cleared_show_is_not_offered(monkeypatch):
    enter(tutor.projector("score-full").flow, "Hands for 39", 9)
    after_a_break(monkeypatch)
    press(tutor.projector("score-full").flow, "Next")
    screen = tutor.projector("score-full")
    assert "is right" in text(screen.flow)
    assert "9 hands" not in text(screen.flow)
    press(screen.flow, "Start again")
    screen.notice.on_click("answer")
    after_a_break(monkeypatch)
    assert not tutor.projector("score-full").door.said


def test_each_call_has_its_own_place_which_holds_none_of_the_courses_words():
    press(tutor.projector("chains", "series-gap").flow, "Next slide")
    assert "2 of 6" in text(tutor.projector("chains", "series-gap").flow)
    assert "1 of 6" in text(tutor.projector("chains", "series-gap", deal=2).flow)
    assert list(referred_to(["series-gap"])) == [{"name": "series-gap", "deal": None, "you": None}]


def test_a_replay_is_projected_where_it_stands():
    viewer = tutor.replay(tutor.examples("No Thanks!")[0])
    scene = tutor.projector(viewer).flow.current.scenes[-1]
    assert scene.view.offered == viewer.game.view(viewer.game.to_move).offered


def test_a_doubt_about_a_records_rules_is_told():
    record = "game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: 1\nhidden cards: 5\n"
    Projector(door := StandInDoor(), list(referred_to([record])))
    assert "hidden cards" in door.said


def test_the_chooser_projects_a_teachers_file_and_comes_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.game").write_text(
        tutor.dumps(tutor.new_game("Last One", ["A", "B"], seed=3)), "utf-8"
    )
    chooser = ShowChooser(StandInDoor(), home_store().nobody)
    with pytest.raises(TutorError, match="first choose what to project"):
        press(chooser, "Project the exercises")
    enter(chooser, "Recorded game", "ours.game")
    press(chooser, "Project the game")
    assert "Last One, deal 3" in text(chooser)
    press(chooser, "Show something else")
    assert control(chooser, "Recorded game").value == "ours.game"


def test_every_projected_screen_can_fill_the_display():
    finding = Measurements("Gaps", "cards", "share", {"one": {"a": Average(1, 0.1)}}, "Made up.")
    for screen in (*map(tutor.projector, ("series-gap", finding)), tutor.compare_results()):
        assert control(screen.flow, "Full screen").kind == "full screen"
