"""Sentences of the lessons, rebuilt from the engine's numbers. Each must stand in its notebook."""

import pytest

import tutor
from tests.lessons.reading import prose, shown_by
from tutor.course.exercises.library import find
from tutor.engine.words import signed
from tutor.games.last_one.rules.cards import DECK, PLAIN_CARDS, SUITS, read_card
from tutor.games.last_one.rules.legality import penalty
from tutor.games.no_thanks.rules.scoring import adds, arithmetic, cost, score


def right_choice(name):
    return find(name).choices[find(name).answer - 1]


def assert_says(notebook, *sentences):
    assert [each for each in sentences if each not in prose(f"{notebook}.ipynb")] == []


def last_views(notebook):
    return [demo[-1].view for demo in shown_by(f"{notebook}.ipynb", "demo")]


def opening(game, players):
    return tutor.new_game(game, list("ABCDEFG")[:players], seed=1).view("A")


def test_the_set_up_of_no_thanks():
    counters = {players: opening("No Thanks!", players).counters for players in range(3, 8)}
    view = opening("No Thanks!", 3)
    assert counters[3] == counters[4] == counters[5]
    assert_says(
        "no-thanks/02-set-up",
        f"| 3 to 5 | {counters[3]} |\n| 6 | {counters[6]} |\n| 7 | {counters[7]} |",
        f"from {view.deck[0]} to {view.deck[-1]}",
        f"The other {view.cards_left + 1} lie face down",
    )
    assert right_choice("setup-counters") == str(counters[4])
    assert right_choice("setup-seven") == str(counters[7])
    assert f"{len(view.deck)} − 9 = {view.cards_left + 1}" in find("setup-deck").praise


def test_what_a_take_costs():
    assert_says("no-thanks/03-take-or-refuse", f"only {arithmetic([12], 5)}")
    forced, refilled = last_views("no-thanks/04-running-out")
    assert_says(
        "no-thanks/04-running-out",
        f"the {forced.counters} counters that came with the card",
        f"adds only {arithmetic([14], 6)}",
        f"= {refilled.counters} counters with which",
    )


def test_series():
    assert (adds([20, 21], 22), adds([20, 21], 19)) == (0, -1)
    assert_says(
        "no-thanks/05-series",
        f"those three cards cost {cost([20, 21, 22])} together",
        f"cost 8 + 10 = {cost([8, 10, 11])}",
        f"cost just {cost([8, 9, 10, 11])}",
    )
    (sandbox,) = shown_by("no-thanks/05-series.ipynb", "sandbox")
    scores = [sandbox.score]
    for card in (9, 12, 13, 14, 12):
        sandbox.click(f"card:{card}")
        scores.append(sandbox.score)
    assert scores[0] > scores[1] == scores[4] < scores[5]


def test_the_final_score():
    (end,) = last_views("no-thanks/06-scoring")
    (sandbox,) = shown_by("no-thanks/06-scoring.ipynb", "sandbox")
    assert_says(
        "no-thanks/06-scoring",
        f"{signed(score(end.cards[0], end.counters))} beats 0",
        f"the score is {arithmetic(sandbox.cards, sandbox.counters)}",
        f"such as {cost([20, 21, 22])}, 21 and 22",
    )


def test_counting_counters():
    (view,) = last_views("no-thanks/07-counting")
    assert view.counters_shown == (True, False, False)
    ann, bo, cy = view.counted
    assert_says(
        "no-thanks/07-counting",
        f"So he has 11 − 2 + 7 = {bo}",
        f"If you have {ann}, Bo has {bo}, and none lie on the card",
        f"{sum(view.counted)} − {ann} − {bo} = {cy}",
    )


def test_the_deck_and_the_deal_of_last_one():
    view = opening("Last One", 3)
    assert_says(
        "last-one/02-matching",
        f"4 × {len(PLAIN_CARDS) // len(SUITS)} = {len(PLAIN_CARDS)}",
        f"= {len(DECK)} cards",
        f"the tutor uses {len(view.hand)} unless",
    )
    dealt = last_views("last-one/02-matching")[0]
    assert right_choice("deal-stock") == str(dealt.stock_size)
    assert (dealt.dealer, dealt.to_move) == (2, "Ann")


def test_penalties():
    four, five, six, jack, queen, king = (penalty(read_card(f"{rank}H")) for rank in "456JQK")
    assert jack == queen == king
    hit_back = last_views("last-one/06-attack")[1]
    assert_says(
        "last-one/06-attack",
        f"**draws {four} cards**",
        f"{five} for a five, {six} for a six",
        f"a five cost {five} cards, not {four} + {five}",
        f"Ann drew {hit_back.hand_sizes[0] - 2} cards, so the player after Ann goes next. "
        f"That is {hit_back.to_move}",
    )
    assert_says("last-one/07-chains", f"Each of those costs **{king} cards**")


@pytest.mark.parametrize(
    ("clicks", "outcome"),
    [
        ([], "Cy draws 7 cards."),
        (["give:3:nobody"], "Bo draws 6 cards."),
        (["give:2:1"], "Ann draws 5 cards."),
        (["give:10:2"], "Ann draws 8 cards."),
    ],
)
def test_the_things_to_try_in_the_chain_sandbox(clicks, outcome):
    (sandbox,) = shown_by("last-one/07-chains.ipynb", "sandbox")
    for target in clicks:
        sandbox.click(target)
    assert sandbox.frames()[-2].text == outcome


def test_hand_values_and_the_limit():
    joker, eight, ace, jack, queen, king = (
        read_card(word).value for word in ("JOKER", "8H", "AH", "JH", "QH", "KH")
    )
    assert jack == queen == king
    caught, limit = last_views("last-one/10-scoring")
    assert limit.in_play == (True, False, True)
    assert_says("last-one/04-eights-and-jokers", f"costs {eight} points and a joker costs {joker}")
    assert_says(
        "last-one/10-scoring",
        f"| joker | {joker} |\n| eight | {eight} |\n| ace | {ace} |",
        f"| jack, queen, king | {king} |",
        f"joker {joker}, eight {eight}, ace {ace}, jack, queen and king {king},",
        f"{eight} + {ace} + {joker} = {caught.totals[1]}",
        f"= {limit.totals[1]}, and Cy on 90 + 9 = {limit.totals[2]}",
    )
