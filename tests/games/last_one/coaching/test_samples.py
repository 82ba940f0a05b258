"""Samples of the hidden cards respect what a seat knows, and lean on what it has seen."""

from collections import Counter
from random import Random

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.games.last_one.coaching.plays import (
    NAMES,
    cards_in,
    position,
    sloppy_move,
    state_of,
    stock_of,
    view_of,
)
from tutor.coach.compiled import stream
from tutor.games.last_one.coaching.evidence import Evidence
from tutor.games.last_one.coaching.worlds import MOST_STORIES, worlds_of
from tutor.games.last_one.rollouts.playouts import deal
from tutor.games.last_one.rollouts.styles import CASUAL, LOOSE, MIX
from tutor.games.last_one.rollouts.table import TABLE
from tutor.games.last_one.rules.cards import DECK, JOKER
from tutor.games.last_one.rules.events import Reshuffled
from tutor.games.last_one.rules.rounds import still_in


@numba.njit
def deal_sample(worlds, tables, sample):
    """Make tables[0] the deal with this number, as a rollout does."""
    world = worlds[sample % len(worlds)]
    tables[0] = world.table
    deal(world, tables[0], stream(0, sample))


def samples(view, number):
    """Each is (hands by seat, stock)."""
    worlds, tables = worlds_of(view), np.zeros(1, TABLE)
    for sample in range(number):
        deal_sample(worlds, tables, sample)
        hands = zip(still_in(view), tables[0]["hands"], strict=False)
        yield {seat: cards_in(hand) for seat, hand in hands}, stock_of(tables[0])


def chance(view, seat, test):
    """How often the seat's sampled hand has a card that passes the test."""
    return np.mean([any(map(test, hands[seat])) for hands, _ in samples(view, 600)])


def check_samples(game):
    view, state = view_of(game), state_of(game)
    packs = [event.cards for event in view.history if isinstance(event, Reshuffled)]
    batch = {card: number for number, pack in enumerate(packs, 1) for card in pack}

    def by_batch(cards):
        return Counter(batch.get(card, 0) for card in cards if card != JOKER)

    true_counts = []
    for hands, stock in samples(view, MOST_STORIES):
        assert sum(hands.values(), stock) + Counter(view.pile) == Counter(DECK)
        assert hands[view.seat] == Counter(view.hand)
        assert not packs or stock <= Counter(packs[-1])
        for seat, hand in hands.items():
            assert hand.total() == view.hand_sizes[seat]
            assert Counter(view.shown[seat]) <= hand
        true_counts.append(
            all(by_batch(hand) == by_batch(state.hands[seat]) for seat, hand in hands.items())
        )
    # Each stock gave each hand as many cards as it really did. Only the jokers can blur that.
    if (view.pile + view.hand).count(JOKER) == 2:
        stories = len(Evidence(view).joker_stories())
        assert all(true_counts) if stories == 1 else any(true_counts) or stories > MOST_STORIES
    return len(packs)


def check_game(players, seed, draws, moves):
    game = tutor.new_game("Last One", NAMES[:players], seed=seed, limit=150)
    luck, most = Random(seed), 0
    for number in range(moves):
        if not game.to_move:
            break
        if number % 7 == 0:
            most = max(most, check_samples(game))
        game.play(sloppy_move(game, luck, draws=draws, slips=0.04))
    return most


@given(st.integers(2, 6), st.integers(0, 10**6), st.sampled_from([0.0, 0.3, 0.6]))
def test_samples_fit_all_that_the_seat_knows(players, seed, draws):
    check_game(players, seed, draws, 130)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_samples_still_fit_after_many_reshuffles(players):
    assert check_game(players, 3, 0.5, 300) >= 5


def test_with_two_players_a_reshuffle_shows_the_other_hand():
    game = position("Ann holds 9C KD", "Bo holds 5S JOKER 7D", "pile 5H", "stock 2C", "Bo to move")
    game.play("draw")
    game.play("draw")
    for hands, _ in samples(game.view("Ann"), 20):
        assert hands[1] == Counter(["5S", "JOKER", "7D", "2C"])


def after(*moves, bo="5S 6S 7C 9C", pile="10H"):
    lines = ["Ann holds 4H KD QD 2D", f"Bo holds {bo}", "Cy holds AS AC JS", f"pile {pile}"]
    game = position(*lines, "Bo to move", players=3)
    for move in moves:
        game.play(move)
    return game.view("Ann")


def is_heart(card):
    return card.suit == "H"


def test_a_misplayed_card_is_in_every_sample():
    assert chance(after("misplay 5S"), 1, lambda card: card == "5S") == 1


def test_drawing_on_hearts_makes_them_unlikely_but_not_impossible():
    hearts = np.mean([sum(map(is_heart, hands[1])) for hands, _ in samples(after("draw"), 600)])
    assert 0.2 < hearts < 0.5  # Five unknown cards would have 1.1; the one drawn alone has 0.25.
    assert any(sum(map(is_heart, hands[1])) > 1 for hands, _ in samples(after("draw"), 600))


def test_passing_as_defender_makes_the_answer_unlikely():
    game = position("Ann holds 4H KD QD", "Bo holds 5S 6S 7C 9C", "pile 10H", "Ann to move")
    before = chance(game.view("Ann"), 1, lambda card: card in ("5H", JOKER))
    game.play("play 4H")
    game.play("pass")
    # Bo's hand has doubled, so the chance would nearly double if the pass meant nothing.
    assert chance(game.view("Ann"), 1, lambda card: card in ("5H", JOKER)) < 1.35 * before


def test_naming_a_suit_makes_it_likely():
    spades = chance(after("play 8C naming S", bo="8C 5S 6S"), 1, lambda card: card.suit == "S")
    clubs = chance(after("play 8C naming C", bo="8C 5S 6S"), 1, lambda card: card.suit == "S")
    assert spades > 0.7
    assert clubs < 0.4


def test_a_player_seen_to_draw_by_choice_is_believed_less():
    lines = ["Ann holds 9C KD QD 2D", "Bo holds 5H 6H 7H 9H", "pile 10H", "Bo to move"]
    game = position(*lines)
    for move in ["draw", "draw", "play 5H", "draw", "play 6H", "draw", "play 7H"]:
        game.play(move)
    styles = worlds_of(game.view("Ann"))[0]["styles"][1]
    assert styles[LOOSE] > 0.8 > MIX[CASUAL] > styles[CASUAL]
    assert chance(game.view("Ann"), 1, is_heart) > 0.02
