import pytest

from tests.flows.questions.driving import offered, press, source, words
from tests.flows.scheduling import ManualScheduler
from tutor.course.lessons.experiments import Average, Measurements
from tutor.flows import guess
from tutor.flows.guess import GuessFlow


@pytest.fixture(autouse=True)
def quick_experiment(monkeypatch):
    finding = Measurements("Title", "cases", "unit", {"line": {"a": Average(12.3, 4)}}, "Method.")
    monkeypatch.setattr(guess, "finding_for", lambda _name: finding)


def test_nothing_is_run_or_shown_before_the_guess_and_the_first_guess_stands():
    clock, guesses = ManualScheduler(), []
    flow = GuessFlow(clock, "trusting-gaps", guesses.append)
    assert not clock.jobs
    assert "10 points" not in repr(flow.frame())
    press(flow, "It helps")
    flow.act("guess:2")
    assert guesses == ["It helps"]
    assert "The answer is “It hurts”" in words(flow)
    clock.settle()
    in_sight, folded = source(flow).split("<details")
    assert "<svg" in in_sight
    assert "±" not in in_sight
    assert "12.3 ± 4.0" in folded


def test_a_late_result_is_not_shown_to_a_learner_who_has_not_guessed():
    flow = GuessFlow(clock := ManualScheduler(), "gaps")
    press(flow, "Always")
    (late,) = clock.take()
    flow.resume("")
    late.deliver()
    late.deliver()
    assert "Always" in offered(flow)
    assert "<svg" not in source(flow)
