"""A case for each rule of No Thanks!, with the expected values worked out from its text."""

import pytest

import tutor
from tests.positions import NAMES, cited, no_thanks, play, played_out, record
from tutor.engine.game import timeline_of

# 23 cards, so the next one is the last. They cost Ann 3, Bo 12 and Cy 21.
NEARLY_OVER = (
    "Ann owns 3 4 5 6 7 8 9 10; Bo owns 12 13 14 15 16 17 18 19; Cy owns 21 22 23 24 25 26 27"
)


def test_goal_the_lowest_score_wins():
    game = no_thanks(f"{NEARLY_OVER}; offer 35; Bo to move")
    assert game.winners == []
    assert cited(game.play("take"))[-1] == "nt.goal"
    assert game.scores == {"Ann": 3 - 11, "Bo": 12 + 35 - 11, "Cy": 21 - 11}
    assert game.winners == ["Ann"]


@pytest.mark.parametrize("players", range(3, 8))
def test_deck_24_different_cards_from_3_to_35_are_played(players):
    game = played_out(tutor.new_game("No Thanks!", NAMES[:players], seed=players))
    cards = [card for owned in game.view("Ann").cards for card in owned]
    assert len(set(cards)) == len(cards) == 24
    assert set(cards) <= set(range(3, 36))


@pytest.mark.parametrize(("players", "each"), [(3, 11), (4, 11), (5, 11), (6, 9), (7, 7)])
def test_counters_depend_on_the_number_of_players(players, each):
    game = tutor.new_game("No Thanks!", NAMES[:players])
    assert list(game.scores.values()) == [-each] * players


def test_hidden_counters_are_shown_only_to_their_owner_or_by_agreement():
    assert tutor.new_game("No Thanks!", NAMES[:3]).view("Bo").counters_shown == (False, True, False)
    assert all(
        tutor.new_game("No Thanks!", NAMES[:3], open_counters=True).view("Bo").counters_shown
    )


def test_first_the_first_player_named_starts():
    game = tutor.new_game("No Thanks!", ["Cy", "Ann", "Bo"])
    assert game.to_move == "Cy"
    assert cited(game.view("Cy").history) == [
        "nt.goal", "nt.deck", "nt.counters", "nt.hidden", "nt.first",
    ]  # fmt: skip


def test_pass_costs_a_counter_and_the_card_can_go_round_again():
    game = no_thanks("offer 30; Ann to move")
    assert cited(play(game, *["pass"] * 4)) == ["nt.pass"] * 4
    view = game.view("Ann")
    assert (view.offered, view.pot, view.counters, game.to_move) == (30, 4, 9, "Bo")


def test_take_collects_the_counters_and_the_taker_goes_again():
    game = no_thanks("Bo has 5 counters; offer 12 with 3 counters; Bo to move")
    events = game.play("take")
    assert events[0].text == "Bo takes the 12 and 3 counters"
    assert cited(events) == ["nt.take", "nt.again"]
    assert (game.scores["Bo"], game.to_move, game.view("Bo").pot) == (12 - 8, "Bo", 0)


def test_forced_take_is_still_a_move_and_a_pass_is_refused():
    game = no_thanks("Bo has 0 counters; offer 35; Ann to move")
    assert cited(game.play("pass")) == ["nt.pass", "nt.forced"]
    assert game.legal_moves() == ["take"]
    with pytest.raises(tutor.IllegalMove) as refusal:
        game.play("pass")
    assert refusal.value.rule == "nt.forced"


@pytest.mark.parametrize(
    ("owned", "card", "cost", "words"),
    [
        ("20", 21, 20, "starts a series"),
        ("20", 19, 19, "in place of the 20"),
        ("20 21", 22, 20, "extends the series 20–21"),
        ("20 21", 19, 19, "extends the series 20–21"),
        ("13 15 16", 14, 13, "joins 13 and 15–16"),
    ],
)
def test_series_start_extend_and_join(owned, card, cost, words):
    game = no_thanks(f"Ann owns {owned}; offer {card}; Ann to move")
    event = game.play("take")[1]
    assert (event.rule, game.scores["Ann"]) == ("nt.series", cost - 11)
    assert words in event.text


def test_series_need_one_owner():
    game = no_thanks("Bo owns 20; offer 21; Ann to move")
    assert "nt.series" not in cited(game.play("take"))
    assert game.scores["Ann"] == 21 - 11


def test_end_the_last_card_can_be_refused_and_taking_it_ends_the_game():
    game = no_thanks(f"{NEARLY_OVER}; offer 35; Ann to move")
    game.play("pass")
    assert game.to_move == "Bo"
    assert cited(game.play("take")) == ["nt.take", "nt.end", *["nt.score"] * 3, "nt.goal"]
    assert (game.to_move, game.legal_moves()) == (None, [])
    with pytest.raises(tutor.IllegalMove) as refusal:
        game.play("take")
    assert refusal.value.rule == "nt.end"


@pytest.mark.parametrize(
    ("cards", "counters", "score"),
    [("13 15 16", 0, 28), ("13 14 15 16", 0, 13), ("3 10 11 12 13 20", 5, 28), ("3", 9, -6)],
)
def test_score_of_the_published_examples_and_a_negative_one(cards, counters, score):
    game = no_thanks(f"Ann owns {cards}; Ann has {counters} counters; offer 35; Bo to move")
    assert game.scores["Ann"] == score


def test_tie_shares_the_win():
    counters = "Ann has 5 counters; Bo has 14 counters; Cy has 14 counters"
    game = no_thanks(f"{NEARLY_OVER}; {counters}; offer 35; Cy to move")
    assert cited(game.play("take"))[-1] == "nt.tie"
    assert game.scores == {"Ann": -2, "Bo": -2, "Cy": 42}
    assert game.winners == ["Ann", "Bo"]


def test_tactical_gives_ten_counters_and_never_deals_a_ten():
    for seed in range(5):
        game = tutor.new_game("No Thanks!", NAMES[:5], seed=seed, tactical=True)
        assert game.scores["Ann"] == -10
        cards = [line.cards[0] for line in timeline_of(played_out(game)).lines if line.cards]
        assert len(cards) == 24
        assert not {10, 20, 30} & set(cards)
    with pytest.raises(tutor.RecordError, match="never dealt"):
        tutor.loads(record("No Thanks!", "card 20", tactical="yes"))
    with pytest.raises(tutor.TutorError, match="3 to 5 players"):
        tutor.new_game("No Thanks!", NAMES[:6], tactical=True)


@pytest.mark.parametrize(("pot", "move"), [(7, "pass"), (8, "take")])
def test_casual_takes_when_the_price_is_at_most_twelve(pot, move):
    game = no_thanks(f"offer 20 with {pot} counters; Ann to move")
    assert tutor.bot("casual")(game.view("Ann")) == move
