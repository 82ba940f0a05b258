"""The fair price agrees with the advice, now and when the card comes round."""

import pytest

import tutor
from benchmarks._positions import positions
from tests.flows.scheduling import ManualScheduler
from tests.positions import last_one, no_thanks, play
from tutor.coach.panel import advice_panel
from tutor.coach.pricing import fair_price
from tutor.drawing.price import FairPrice, headline, price_strip, ranges
from tutor.flows.adviser import Adviser
from tutor.games.no_thanks.laps import after_laps, most_counters, with_counters

VIEWS = positions("No Thanks!", 150)[::5]


def counters(ann, bo, cy):
    return f"Ann has {ann} counters; Bo has {bo} counters; Cy has {cy} counters"


@pytest.mark.parametrize("number", range(len(VIEWS)))
def test_the_price_and_its_range_never_contradict_the_advice(number):
    view = VIEWS[number]
    advice, fair = tutor.advise(view, number), fair_price(view, number)
    assert (fair.price is not None and fair.price <= view.pot) == (advice.best == "take")
    plain = {"take": "take", "pass": "refuse"}[advice.best]
    assert fair.call(view.pot) == ("either" if advice.close else plain)
    limits = [fair.most + 1 if each is None else each for each in fair[3:6]]
    assert limits == sorted(limits)


@pytest.mark.parametrize("card", [20, 27, 32, 35])
def test_the_coach_refuses_until_the_price_that_it_named_and_then_takes(card):
    game = no_thanks(f"Ann owns 8 9 14; Bo owns 17 18; offer {card}; Ann to move")
    first = game.view("Ann")
    price, laps = tutor.price(first), 0
    while (view := game.view("Ann")).pot < price:
        assert tutor.advise(view).best == "pass"
        assert (view, view.history) == (later := after_laps(first, laps), later.history)
        play(game, "pass", "pass", "pass")
        laps += 1
    assert laps
    assert tutor.advise(view).best == "take"


def test_counters_come_and_go_as_passes_would_move_them():
    view = no_thanks(f"{counters(4, 14, 11)}; offer 30 with 4 counters; Ann to move").view("Ann")
    assert with_counters(view, 6).counted == (3, 13, 11)
    assert with_counters(view, 2).counted == (4, 15, 12)
    assert with_counters(view, 0).counted == (5, 15, 13)
    assert most_counters(view) == 13


def test_no_price_is_within_reach_if_somebody_runs_out_first():
    view = no_thanks(f"{counters(16, 1, 16)}; offer 35; Ann to move").view("Ann")
    assert tutor.price(view) is None
    assert "No fair price for this 35 is within reach." in price_strip(fair_price(view))


def test_a_card_that_adds_nothing_is_sent_round_and_not_called_too_costly():
    facts = f"Ann owns 31 32 34; {counters(2, 15, 15)}; offer 33 with 1 counter; Ann to move"
    strip = price_strip(fair_price(no_thanks(facts).view("Ann")))
    assert "This 33 adds no points, but is worth sending round" in strip
    assert "enough" not in strip


@pytest.mark.parametrize("past", [False, True])
def test_a_free_card_that_is_to_be_taken_is_not_said_to_be_worth_sending_round(past):
    said = [headline(FairPrice(33, pot, 9, 2, 2, 2, free=True), past=past) for pot in (1, 2, 4)]
    assert ["sending round" in each for each in said] == [True, False, False]
    assert all("about 2." in each for each in said)


@pytest.mark.parametrize(
    ("rivals", "why"),
    [
        (counters(14, 19, 0), "Cy has no counters"),
        (f"Bo owns 34; {counters(11, 11, 11)}", "somebody else may grab it"),
    ],
)
def test_the_advice_says_why_a_free_card_is_not_sent_round_again(rivals, why):
    game = no_thanks(f"Ann owns 32; {rivals}; offer 33; Ann to move")
    assert why in tutor.advise(game.view("Ann")).verdict


def test_a_forced_take_has_reached_its_price_but_shows_none():
    view = no_thanks(f"{counters(0, 14, 14)}; offer 35 with 5 counters; Ann to move").view("Ann")
    assert tutor.price(view) <= 5
    assert fair_price(view) is None


def test_what_cannot_be_priced_is_refused_by_its_cause():
    game = no_thanks("offer 35; Ann to move")
    with pytest.raises(tutor.TutorError, match="no decision to make"):
        tutor.price(game.view("Bo"))
    with pytest.raises(tutor.TutorError, match="view"):
        tutor.price(game)
    with pytest.raises(tutor.TutorError, match="seed"):
        tutor.price(game.view("Ann"), seed="x")
    view = last_one("Ann holds 5H 6H; Bo holds 2C; Cy holds 3C; pile 9H; Ann to move").view("Ann")
    with pytest.raises(tutor.TutorError, match="no price in Last One"):
        tutor.price(view)
    assert fair_price(view) is None


def test_the_words_say_what_the_strip_shows():
    fair = FairPrice(33, 9, 30, either_from=5, price=6, take_from=7)
    assert headline(fair, past=True) == "A fair price for this 33 was about 6 counters."
    assert ranges(fair) == [
        "Refuse it up to 4.",
        "Either move will do from 5 to 6.",
        "Take it from 7.",
    ]
    assert ranges(FairPrice(4, 0, 30, 0, 0, 0)) == []
    assert "up to" not in price_strip(FairPrice(35, 2, 2, None, None, None))


@pytest.mark.parametrize("pot", [0, 12, 30])
def test_the_strip_fits_a_phone_and_has_both_the_price_and_the_cards_counters(pot):
    strip = price_strip(FairPrice(33, pot, 30, 14, 15, 16))
    assert strip.count("<li") == 11
    assert '"either">15<' in strip
    assert f' now">{pot}<' in strip


def test_only_a_hint_waits_for_the_price():
    view, clock, given = no_thanks("offer 30; Ann to move").view("Ann"), ManualScheduler(), []
    adviser = Adviser(clock)
    for priced in (False, False, True, True):
        adviser.ask(view, given.append, priced=priced)
        clock.settle()
    shown = [headline(fair_price(view)) in advice_panel(each) for each in given]
    assert shown == [False, False, True, True]


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_slow_price_does_not_hold_up_the_advice(moves_on):
    view, clock, given = no_thanks("offer 30; Ann to move").view("Ann"), ManualScheduler(), []
    adviser = Adviser(clock)
    adviser.ask(view, given.append, priced=True)
    (advising,) = clock.take()
    advising.deliver()
    pricing, patience = clock.take()
    assert not given
    patience.deliver()
    if moves_on:
        adviser.forget()
    pricing.deliver()
    assert [each.fair for each in given] == ([None] if moves_on else [None, fair_price(view)])
