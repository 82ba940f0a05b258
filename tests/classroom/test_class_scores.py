from pathlib import Path

import pytest

import tutor
from tests.ui.driving import click, named, press, text
from tutor.classroom.projector import comparison
from tutor.classroom.projector.comparison import DealResult, merged
from tutor.storage.folders import home


def opened(deal=8):
    return tutor.compare_results("No Thanks!", deal=deal)


@pytest.fixture
def teacher(monkeypatch):
    monkeypatch.setattr(comparison, "level_score", lambda *_: 34)  # spares the expert's whole game
    screen = opened()
    yield screen
    screen.close()


def fill(screen, *players):
    for number, (name, score) in enumerate(players, 1):
        named(screen, f"Name {number}").value = name
        named(screen, f"Score {number}").value = score


def test_each_player_has_a_field_and_there_are_always_more(teacher):
    players = [("Table 1", "34"), ("Ann34", "−2"), ("", " 7 "), *[("", "5")] * 6]
    fill(teacher, *players)
    assert [each[:2] for each in teacher.results[:3]] == [("Table 1", 34), ("Ann34", -2), ("", 7)]
    assert "9 scores from the same cards" in text(teacher)


@pytest.mark.parametrize("slip", ["3O", "34 20", "3.5", "Bo 20", "10000"])
def test_a_slip_is_named_and_costs_no_other_score(teacher, slip):
    fill(teacher, ("Ann", slip), ("Bo", "4"), ("Cy", ""))
    assert teacher.results == [DealResult("Bo", 4)]
    assert "Score 1 must be a whole number" in text(teacher)
    assert f'not "{slip}"' in text(teacher) or f"not {slip}" in text(teacher)
    assert "Name 3 has no score yet" in text(teacher)


def test_a_score_is_corrected_or_taken_back_in_its_field(teacher):
    fill(teacher, ("Ann", "30"), ("Bo", "4"))
    fill(teacher, ("Ann", "31"), ("", ""))
    assert teacher.results == [DealResult("Ann", 31)]


def test_typed_scores_are_back_after_a_reload_until_they_are_cleared(teacher):
    fill(teacher, ("Ann", "30"), ("Bo", "3O"), *[("", "5")] * 7)
    named(teacher, "Deal number").value = 9
    again = opened()
    assert (again.deal.seed, again.results) == (9, teacher.results)
    assert named(again, "Score 2").value == "3O"
    assert "typed earlier are back" in text(again)
    assert opened(deal=3).results == []
    press(again, "Clear the scores")
    assert opened().results == teacher.results
    click(again, "Clear them")
    assert again.results == opened().results == []
    assert opened().deal.seed == 8


@pytest.mark.parametrize("whole", [True, False])
def test_stored_scores_open_or_are_reported_and_kept(teacher, whole):
    sample = (Path(__file__).parents[1] / "fixtures/classroom/class-scores-1.json").read_bytes()
    fill(teacher, ("", "1"))
    (path,) = (home() / "class-scores").iterdir()
    path.write_bytes(stored := sample if whole else sample[:-9])
    again = opened()
    assert again.results == [DealResult("Zoë", 34), DealResult("", -2)] * whole
    assert ("cannot be opened" in text(again)) != whole
    fill(again, ("", "2"))
    assert (stored in [each.read_bytes() for each in path.parent.iterdir()]) != whole


@pytest.mark.parametrize(
    ("typed", "scores", "note"),
    [
        ([("zoe o'neil", 34)], [34], ""),
        ([("Zoë", 34), ("Bo", 34)], [34, 34], ""),
        ([("Zoë O'Neil", 43)], [34], "counts as in the saved game"),
        ([("", 34), ("", 12)], [12, 34], "is taken for a saved game's score"),
        ([("", 34), ("Zoë", 34)], [34, 34], ""),
        ([("Zoë Lee", 34)], [34, 34], ""),
        ([("Bo", 1), ("Bo", 2)], [1, 2, 34], '"Bo" has 2 scores'),
    ],
)
def test_a_learner_counts_once(typed, scores, note):
    game = DealResult("Zoë O_Neil", 34, ("take",))
    results, notes = merged([DealResult(*each) for each in typed], [game, game])
    assert sorted(each.score for each in results) == scores
    assert [note in each for each in notes] == [True] * bool(note)
