import pytest

from tests.driving import markup, press, text
from tests.flows.scheduling import ManualScheduler
from tutor.course.lessons.experiments import Average, Measurements
from tutor.flows import guess
from tutor.flows.guess import GuessFlow


@pytest.fixture(autouse=True)
def quick_experiment(monkeypatch):
    finding = Measurements("Title", "cases", "unit", {"line": {"a": Average(12.3, 4)}}, "Method.")
    monkeypatch.setattr(guess, "finding_for", lambda _name: finding)


def test_nothing_is_run_or_shown_before_the_guess_and_the_first_guess_stands():
    flow = GuessFlow(clock := ManualScheduler(), "trusting-gaps")
    assert not clock.jobs
    assert "10 points" not in repr(flow.frame())
    press(flow, "It helps")
    flow.act("guess:2")
    assert flow.memory == {"guessed": flow.guess.choices.index("It helps")}
    assert "The answer is “It hurts”" in text(flow)
    clock.settle()
    in_sight, folded = markup(flow).split("<details")
    assert "<svg" in in_sight
    assert "±" not in in_sight
    assert "12.3 ± 4.0" in folded


@pytest.mark.parametrize(
    ("missing", "said", "has_numbers"),
    [("has_coach", "the coach", False), ("has_charts", "draws charts", True)],
)
def test_without_the_coach_or_charts_it_says_what_is_missing(
    monkeypatch, missing, said, has_numbers
):
    monkeypatch.setattr(guess, missing, lambda: False)
    flow = GuessFlow(clock := ManualScheduler(), "trusting-gaps")
    press(flow, "It helps")
    clock.settle()
    assert all(each in text(flow) for each in (*flow.guess.findings, said))
    assert "<svg" not in markup(flow)
    assert ("12.3 ± 4.0" in text(flow)) == has_numbers
