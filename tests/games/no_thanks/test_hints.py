import pytest

import tutor
from tests.positions import NAMES, cited, no_thanks


def hint(facts, **header):
    return tutor.hint(no_thanks(f"{facts}; Ann to move", **header).view("Ann"))


def notes(found):
    return " ".join(note.text for note in found.notes)


def test_taking_shows_the_join_and_the_score_before_and_after():
    take, _ = hint("Ann owns 13 15 16; Ann has 5 counters; offer 14 with 4 counters").options
    assert "joins 13 and 15–16" in take.text
    assert "from 23 to 4" in take.text
    assert take.working == ("now   13 + 15 − 5 = 23", "after 13 − 9 = 4")
    assert "nt.series" in take.rules


def test_refusing_says_what_the_card_would_carry_and_who_is_forced():
    _, refuse = hint("Cy has 0 counters; offer 30 with 4 counters").options
    assert "would carry 7 counters" in refuse.text
    assert "by counting, Cy has no counters" in refuse.text
    _, refuse = hint("Cy has 0 counters; offer 30", open_counters="yes").options
    assert "counting" not in refuse.text


def test_the_last_counter_warns_of_a_forced_take():
    assert "nt.forced" in hint("Ann has 1 counter; offer 30").options[1].rules
    assert "you have none" in notes(hint("Ann has 0 counters; offer 30"))


def test_it_says_whom_else_the_card_suits():
    assert "It suits Bo: it extends the series 28–29" in notes(hint("Bo owns 28 29; offer 30"))
    assert "Nobody else" in notes(hint("Bo owns 28; offer 30"))


def test_a_gap_has_the_odds_that_its_card_is_still_to_come():
    # Two of 33 cards are seen, so 31 are not, and 22 of those are in the deck.
    text = hint("Ann owns 24; offer 26").options[0].text
    assert "The 25 may be among the nine removed" in text
    assert "22 in 31 (71%)" in text
    assert "Bo has it" in hint("Ann owns 24; Bo owns 25; offer 26").options[0].text
    assert "never dealt" in hint("Ann owns 19; offer 21", tactical="yes").options[0].text


def comes_back(game, view):
    """Everybody refuses, as far as they can. Returns the view of whoever then has the card."""
    game.play("pass")
    reached = game.view(game.to_move)
    if reached.seat != view.seat and reached.counters:
        reached = comes_back(game, view)
    game.undo()
    return reached


@pytest.mark.parametrize("players", [3, 5, 7])
def test_each_option_does_what_its_hint_says(players):
    game = tutor.new_game("No Thanks!", NAMES[:players], seed=players, tactical=players == 5)
    while game.to_move:
        view = game.view(game.to_move)
        take, *refusals = (option.facts for option in tutor.hint(view).options)
        assert take.score_now == game.scores[view.you]
        told = game.play("take")
        after = game.view(view.you)
        assert (take.score_after, take.ends_game) == (game.scores[view.you], after.over)
        assert take.collected == after.counters - view.counters
        assert take.fit.stands_alone == ("nt.series" not in cited(told))
        for gap in take.gaps:
            assert {gap.card - 1, gap.card + 1} <= set(after.cards[view.seat])
            assert (gap.chance > 0) == (gap.card in view.unseen and not after.over)
            assert gap.owner is None or gap.card in after.cards[gap.owner]
        game.undo()
        for refuse in refusals:
            reached = comes_back(game, view)
            assert refuse.counters_left == reached.counted[view.seat]
            if refuse.stopped_by is None:
                assert (reached.seat, reached.pot) == (view.seat, refuse.comes_back_with)
            else:
                assert reached.seat == refuse.stopped_by
        game.play(tutor.bot("casual")(view))
