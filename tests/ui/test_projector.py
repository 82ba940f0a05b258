from datetime import datetime
from random import Random

import pytest

import tutor
from tests.ui.driving import live_widgets, monkey, named, press, shown, text
from tutor.classroom.projector.slides import class_deal
from tutor.course.lessons.experiments import Average, Measurements
from tutor.ui.browser import FullScreenButton


def test_a_projected_sum_is_not_on_the_screen_until_it_is_revealed():
    screen = tutor.projector("score-full", "series-gap")
    assert "39" not in text(screen)
    named(screen, "Hands for 39").value = "9"
    press(screen, "Next")
    assert "“39” is right." in text(screen)
    press(screen, "Next")
    assert "2 of 2" in text(screen)
    assert named(screen, "Hands for 28").value == ""


def test_a_replay_is_projected_where_it_stands():
    viewer = tutor.replay(tutor.examples("No Thanks!")[0])
    frame = tutor.projector(viewer).flow.current.scenes[-1]
    assert frame.view.offered == viewer.game.view(viewer.game.to_move).offered


def test_random_clicks_break_nothing_and_leak_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = live_widgets()
    for screen in (tutor.projector(), tutor.projector("three-run", "Last One", deal=6)):
        monkey(screen, Random(2), 80, skip=("Pick a position, or upload…",))
        screen.close()
    assert live_widgets() == before


def test_a_learner_finishes_the_deal_and_the_teacher_compares_it():
    screen = tutor.class_deal("No Thanks!", deal=8)
    press(screen, "Start")
    with pytest.raises(IndexError):
        named(screen, "Hint")
    while screen.table.game.to_move:
        press(screen, "Take")
    score = screen.table.game.scores["You"]
    assert f"Your score is {score}." in text(screen).replace("−", "-")
    press(screen, "Download my game")
    assert "Type your name first" in text(screen)
    named(screen, "Your name, for the file").value = "Zoë/1"
    press(screen, "Download my game")
    assert "Download Zoë_1 deal 8.game" in text(screen)

    teacher = tutor.compare_results("No Thanks!", deal=8)
    teacher._levels["No Thanks!", 8] = {"casual": 34}  # spares the expert's whole game
    for label, typed in {"Name 1": "<i>Ann</i>", "Score 1": "500", "Score 2": "600"}.items():
        named(teacher, label).value = typed
    games = {"Zoë deal 8.game": screen.table.game, "Bo.game": class_deal("Last One", 8).start()}
    named(teacher, "Add saved games").value = [
        {
            "name": name,
            "type": "",
            "size": 0,
            "content": memoryview(tutor.dumps(game).encode()),
            "last_modified": datetime(2026, 1, 1),
        }
        for name, game in games.items()
    ]
    assert "3 scores from the same cards." in text(teacher)
    assert "median 500, worst 600" in text(teacher)
    assert '"Bo.game" is left out: it is Last One deal 8' in text(teacher)
    assert "Ann" not in text(teacher)
    named(teacher, "Show names").value = True
    assert "<i>Ann</i> 500" in text(teacher)


def test_every_projected_screen_can_fill_the_display():
    finding = Measurements("Gaps", "cards", "share", {"one": {"a": Average(1, 0.1)}}, "Made up.")
    example = tutor.examples("No Thanks!")[0]
    screens = [*map(tutor.projector, ("series-gap", finding)), tutor.replay(example)]
    for screen in (*screens, tutor.compare_results()):
        assert any(isinstance(each, FullScreenButton) for each in shown(screen))
