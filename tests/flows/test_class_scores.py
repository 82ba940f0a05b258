import re
from functools import partial

import pytest

import tutor
from tests.driving import StandInDoor, control, enter, labels, markup, press, text, upload
from tutor.classroom.projector import comparison
from tutor.classroom.projector.comparison import DealResult, merged
from tutor.classroom.projector.slides import class_deal
from tutor.course.learner.store import home_store
from tutor.flows.memory import Remembered
from tutor.flows.projector.comparing import ScoreComparison

DEAL = class_deal("No Thanks!", 8)


def opened():
    nobody = home_store().nobody
    teacher = Remembered(partial(ScoreComparison, StandInDoor(), nobody, DEAL), nobody.place("x"))
    teacher.frame()
    return teacher


@pytest.fixture
def teacher(monkeypatch):
    monkeypatch.setattr(comparison, "level_score", lambda *_: 34)  # spares the expert's whole game
    teacher = opened()
    enter(teacher, "Show names", True)
    return teacher


def fill(teacher, *players):
    for number, (name, score) in enumerate(players, 1):
        enter(teacher, f"Name {number}", name)
        enter(teacher, f"Score {number}", score)
    teacher.flow.door.settle()
    teacher.frame()


def played(level):
    """A learner's saved game."""
    game, rival = DEAL.start(), tutor.bot(DEAL.level, DEAL.seed)
    while name := game.to_move:
        game.play((tutor.bot(level) if name == "You" else rival)(game.view(name)))
    return tutor.dumps(game).encode()


def test_each_player_has_a_field_and_there_are_always_more(teacher):
    players = [("Table 1", "34"), ("Ann34", "−2"), ("", " 7 "), *[("", "5")] * 6]
    fill(teacher, *players)
    assert [each[:2] for each in teacher.flow.results[:3]] == [
        ("Table 1", 34),
        ("Ann34", -2),
        ("", 7),
    ]
    assert "9 scores from the same cards" in text(teacher)


@pytest.mark.parametrize("slip", ["3O", "34 20", "3.5", "Bo 20", "10000"])
def test_a_slip_is_named_and_costs_no_other_score(teacher, slip):
    fill(teacher, ("Ann", slip), ("Bo", "4"), ("Cy", ""))
    assert teacher.flow.results == [DealResult("Bo", 4)]
    assert "Score 1 must be a whole number" in text(teacher)
    assert f'not "{slip}"' in text(teacher) or f"not {slip}" in text(teacher)
    assert "Name 3 has no score yet" in text(teacher)
    assert re.findall('class="ct-slip-(.)"', markup(teacher)) == ["1", "3"]


def test_a_score_is_corrected_or_taken_back_in_its_field(teacher):
    fill(teacher, ("Ann", "30"), ("Bo", "4"))
    fill(teacher, ("Ann", "31"), ("", ""))
    assert teacher.flow.results == [DealResult("Ann", 31)]


def test_typed_scores_are_back_after_a_reload_until_they_are_cleared(teacher):
    fill(teacher, ("Ann", "30"), ("Bo", "3O"), *[("", "5")] * 7)
    enter(teacher, "Deal number", 9)
    again = opened()
    assert (control(again, "Deal number").value, again.flow.results) == ("9", teacher.flow.results)
    assert control(again, "Score 2").value == "3O"
    assert "entered earlier are back" in again.flow.door.said
    press(again, "Clear the scores")
    assert opened().flow.results == teacher.flow.results
    again.flow.door.answer()
    assert opened().flow.results == []
    assert control(opened(), "Deal number").value == "8"


def test_saved_games_are_compared_kept_and_projected_and_names_show_only_on_request(teacher):
    fill(teacher, ("<i>Ann</i>", "500"))
    other = tutor.dumps(class_deal("Last One", 8).start()).encode()
    files = {"Zoë deal 8.game": played("beginner"), "Cy.game": played("careful"), "Bo.game": other}
    upload(teacher, "Add saved games", *files.items(), ("junk.game", b"junk"))
    assert '"junk.game" is left out' in teacher.flow.door.said
    again = opened()
    assert "3 scores from the same cards." in text(again)
    assert '"Bo.game" is left out: it is Last One deal 8' in text(again)
    assert "<i>Ann</i> 500" in text(again)
    enter(again, "Show names", False)
    assert "Ann" not in text(again)
    assert "Name 1" not in labels(again)
    press(again, "Project where they parted ways")
    assert "Where the class parted ways" in text(opened())


def test_calling_out_scores_changes_no_stamp_and_draws_the_chart_only_in_a_pause(teacher):
    stamp = teacher.stamp()
    for number in range(1, 31):
        enter(teacher, f"Score {number}", number)
    assert "scores from" not in text(teacher)
    teacher.flow.door.settle()
    assert "30 scores from the same cards" in text(teacher)
    assert teacher.stamp() == stamp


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


@pytest.mark.filterwarnings("ignore:.*jump in")
def test_an_unknown_option_of_a_saved_game_is_told(teacher):
    upload(teacher, "Add saved games", ("Cy.game", b"jump in: yes\n" + played("careful")))
    assert "jump in" in teacher.flow.door.said
