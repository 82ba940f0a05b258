import pytest

import tutor
from tutor.course.lessons.demos import demonstrate
from tutor.drawing.table import felt


def told(*words, **options):
    return [frame.text for frame in demonstrate(*words, **options)]


def test_the_table_changes_with_each_step():
    frames = demonstrate("No Thanks!", "offer 30", "Ann passes; pass; Cy takes")
    assert [frame.view.pot for frame in frames] == [0, 1, 2, 0, 0]
    assert [frame.rule for frame in frames] == ["", "nt.pass", "nt.pass", "nt.take", "nt.again"]


def test_a_refused_move_is_a_step_that_changes_nothing():
    start, refused, played = demonstrate(
        "Last One", "pile 9H; Ann holds 5C 7H KS", "play 5C; play 7H"
    )
    assert (refused.refused, refused.rule, refused.view) == (True, "lo.match", start.view)
    assert played.view.top == "7H"


def test_hands_that_are_not_stated_do_not_spoil_the_example():
    (frame,) = demonstrate("Last One", "pile 9♥; Ann holds 4♥ 5♣", players=6)
    spare = [card for hand in frame.view.open_hands[1:] for card in hand]
    assert len(spare) == 15
    assert not [card for card in spare if card.suit == "H" or card.rank in (0, 1, 2, 3, 4, 8, 11)]


@pytest.mark.parametrize("card", ["AS", "2H", "3H", "4H", "8H", "JH", "joker", "9H"])
def test_a_round_can_start_on_any_card(card):
    frames = demonstrate("Last One", f"start {card}", players=6)
    assert frames[0].rule == "lo.start"
    assert frames[-1].view.pile == (card.upper(),)


def test_it_stops_at_the_end_of_the_round():
    texts = told("Last One", "pile 9H; Ann holds 7H", "play 7H; draw; draw")
    assert texts[-1] == "Nobody reaches 100 this round, so the totals carry over."


def test_one_seat_is_shown_only_what_it_may_see():
    (frame,) = demonstrate("Last One", "pile 9H; Ann holds KS; Bo holds 7D", seen_by="bo")
    assert "seven of diamonds" in felt(frame.view)
    assert "king of spades" not in felt(frame.view)


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (("Chess",), {}, "no game called"),
        (("No Thanks!",), {"players": 9}, "must be a whole number from 3 to 7"),
        (("No Thanks!",), {"players": ["Ann"]}, "must be a whole number"),
        (("No Thanks!",), {"player": 4}, "has no option"),
        (("No Thanks!",), {"seen_by": "Zed"}, "nobody here is called"),
        (("No Thanks!", "offer 40"), {}, "the cards run from 3 to 35"),
        (("No Thanks!", "Ann owns 20; offer 20"), {}, "there is only one 20"),
        (("No Thanks!", 14), {}, "write the lines in quotes"),
        (("No Thanks!", "offer 14", "Ann dances"), {}, "is not a move"),
        (("No Thanks!", "offer 14", "pass;" * 201), {}, "at most 200 lines"),
        (("Last One", "pile 9H; Ann holds 11H"), {}, "is not a card"),
        (("Last One", "pile 9H; Ann holds 9H"), {}, "there is only one 9♥"),
        (("Last One", "Ann holds 9H"), {}, "needs a top card"),
    ],
)
def test_a_cell_that_was_changed_badly_says_why(words, options, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        demonstrate(*words, **options)
