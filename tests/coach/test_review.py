import threading
from functools import partial

import pytest

import tutor
from tutor.coach import progress_bar as progress
from tutor.coach.cancellation import Abandoned, run_until
from tutor.coach.judgement import judge, mark_for
from tutor.records.coach_notes import TAG

HEADER = "game: No Thanks!\nplayers: Ann, Bo, Cy\nseed: 4\n"
BLUNDER = HEADER + "card 35\nAnn passes\nBo passes\nCy takes"
ENDING = (
    HEADER
    + """position
Ann owns 10 11 12 13 14 15 16 17
Bo owns 20 21 22 23 24 25 26 27
Cy owns 3 5 29 30 31 33 35
Ann has 6 counters
Bo has 17 counters
Cy has 0 counters
offer 9 with 10 counters
Ann to move
"""
)
LAST_ONE = """game: Last One
players: Ann, Bo
seed: 1
position
Ann holds 9H 9C
Bo holds 5S 7D KC
pile 10H
Ann to move
"""


def reviewed(text, **options):
    return tutor.review(tutor.loads(text), progress=False, **options)


def test_a_mistake_gets_a_mark_a_reason_and_the_better_move():
    game = tutor.loads(BLUNDER)
    before = tutor.dumps(game)
    copy = tutor.review(game)
    _, ann, bo, cy, _ = tutor.loads(tutor.dumps(copy)).record.entries
    assert not ann.is_annotated
    assert not bo.is_annotated
    assert cy.mark in ("?", "??")
    assert "Refusing was better: 2 counters were too few" in cy.comment
    assert "%" not in cy.comment
    assert [[entry.line.move for entry in each] for each in cy.variations] == [["pass"]]
    assert tutor.dumps(game) == before
    assert copy.view("Cy") == game.view("Cy")


def test_reviewing_again_piles_nothing_up():
    once = tutor.dumps(reviewed(BLUNDER))
    assert tutor.dumps(reviewed(once)) == once
    assert tutor.dumps(reviewed(tutor.dumps(reviewed(once, seed=9)))) == once


def test_a_released_reviews_notes_are_replaced():
    notes = (
        ' ??  # [coach] A bad mistake. "No thanks!" was better. Taking the 35 adds 33 points.\n'
        "( Cy passes )  # [coach] The best move, with a chance of winning of 69%.\n"
        "card 26  # [coach] Cy had one costly moment: the 35."
    )
    assert tutor.dumps(reviewed(BLUNDER + notes)) == tutor.dumps(reviewed(BLUNDER))


def test_a_persons_notes_stand():
    notes = " !?  # Coach: I like it.\n( Cy passes  # Too timid.\n  Ann passes )"
    text = BLUNDER.replace("card", "# Friday.\ncard").replace("Cy takes", "ask: Well?\nCy takes")
    record = reviewed(tutor.dumps(reviewed(text + notes))).record
    cy = record.entries[3]
    assert (record.introduction, cy.ask, cy.mark) == ("Friday.", "Well?", "!?")
    assert cy.comment.startswith(f"Coach: I like it.\n{TAG}Refusing was better")
    assert cy.comment.count(TAG) == 1
    assert [[entry.comment for entry in each] for each in cy.variations] == [["Too timid.", ""]]


def test_a_coachs_variation_that_somebody_added_to_is_kept():
    text = tutor.dumps(reviewed(BLUNDER)).replace("( Cy passes )", "( Cy passes\nAnn takes )")
    (variation,) = reviewed(text).record.entries[3].variations
    assert [entry.line.move for entry in variation] == ["pass", "take"]


def test_a_decision_is_judged_apart_from_what_came_next():
    lucky, unlucky = (judge(tutor.loads(f"{BLUNDER}\ncard {card}")) for card in (34, 20))
    assert lucky.decisions == unlucky.decisions
    assert [(each.index, each.number, each.player) for each in lucky.decisions] == [
        (1, 0, "Ann"),
        (2, 1, "Bo"),
        (3, 2, "Cy"),
    ]
    assert [each.player for each in lucky.decisions if each.mark] == ["Cy"]


def test_luck_is_told_apart_from_skill():
    # Ann throws away a sure win, which is nobody's bad luck.
    ann, bo = judge(tutor.loads(ENDING + "Ann passes\nBo passes\nCy takes")).decisions
    assert (ann.loss, bo.mark) == (1, "")
    text = tutor.dumps(reviewed(ENDING + "Ann passes\nBo passes\nCy takes"))
    assert "Ann could have won on the last card." in text
    assert "Cy made no move that can be judged." in text


def test_an_opponents_gift_is_luck():
    text = ENDING.replace("Bo has 17", "Bo has 21").replace("Cy has 0", "Cy has 6")
    game = tutor.loads(text.replace(" with 10 counters", "") + "Ann passes\nBo takes")
    ann, bo = judge(game).decisions
    assert game.winners == ["Ann"]
    assert (ann.loss, bo.loss) == (0, 1)


@pytest.mark.parametrize(
    ("play", "words"),
    [("Ann plays 9H", "Calling was better"), ("Ann misplays 9C", "it did not match the 10♥")],
)
def test_a_move_that_the_rules_penalise_is_a_mistake(play, words):
    (slip,) = judge(tutor.loads(LAST_ONE + play)).decisions
    assert slip.loss > 0
    entry = reviewed(LAST_ONE + play).record.entries[0]
    assert entry.mark in ("?", "??")
    assert words in entry.comment
    assert entry.variations[0][0].line.move == "play 9H last one"


def test_a_whole_round_of_last_one_still_loads_after_review():
    game = tutor.new_game("Last One", ["Ann", "Bo"], seed=2, hand_size=4, limit=1)
    while game.to_move:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
    text = tutor.dumps(tutor.review(game, progress=False))
    assert text.rstrip().splitlines()[-1].count("[coach]") == 1
    assert tutor.loads(text).scores == game.scores
    assert tutor.dumps(reviewed(text)) == text


def test_progress_is_reported_and_the_work_can_be_abandoned():
    steps = []
    judge(tutor.loads(BLUNDER), progress=lambda *step: steps.append(step))
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]

    abandoned, game = threading.Event(), tutor.loads(BLUNDER)
    with pytest.raises(Abandoned):
        run_until(abandoned, lambda: judge(game, progress=lambda *_: abandoned.set()))
    assert judge(game).decisions, "other work is not affected"


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_advice_that_nobody_waits_for_stops(name):
    game, abandoned = tutor.new_game(name, ["Ann", "Bo", "Cy"], seed=1), threading.Event()
    work = partial(tutor.advise, game.view(game.to_move))
    assert run_until(abandoned, work) == work()
    abandoned.set()
    with pytest.raises(Abandoned):
        run_until(abandoned, work)


def test_long_work_shows_a_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    tutor.review(tutor.loads(BLUNDER))
    assert "0 of 3 decisions" in capsys.readouterr().err


def test_a_game_without_moves_and_something_that_is_no_game():
    assert TAG not in tutor.dumps(reviewed(HEADER))
    with pytest.raises(tutor.TutorError, match="tutor.load"):
        tutor.review("friday.game")


def test_marks_grow_with_the_loss():
    assert [mark_for(loss) for loss in (0, 0.029, 0.03, 0.07, 0.5)] == ["", "", "?!", "?", "??"]
