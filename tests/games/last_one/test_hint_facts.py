"""Every fact in a hint is held to the engine, by playing the move."""

from collections import Counter
from random import Random

import pytest

import tutor
from tests.games.last_one.coaching.plays import NAMES, sloppy_move, state_of, view_of
from tutor.games.last_one import hints
from tutor.games.last_one.hints import Fit
from tutor.games.last_one.odds import chance_of_answer
from tutor.games.last_one.rules import events
from tutor.games.last_one.rules.cards import JOKER, PLAIN_CARDS, SUITS, hand_value

# Players, how often they draw by choice, and options. Much drawing empties the stock.
TABLES = [(2, 0.1, {}), (3, 0.1, {"two_draws": 2}), (4, 0.6, {}), (5, 0.3, {"hand_size": 9})]


def positions(moves, tables=TABLES):
    for seed, (players, draws, options) in enumerate(tables):
        game = tutor.new_game("Last One", NAMES[:players], seed=seed, limit=10**4, **options)
        luck = Random(seed)
        for _ in range(moves):
            yield game
            game.play(sloppy_move(game, luck, draws=draws, slips=0.02))


def first(told, kind):
    return next((event for event in told if isinstance(event, kind)), None)


def drawn(told, seat):
    return sum(e.number for e in told if isinstance(e, events.Drew) and e.seat == seat)


def nobody_answers(game):
    """The events once everybody who is still to be asked has passed, and who they were."""
    told, asked = [], []
    while state_of(game).phase == "chain":
        asked.append(state_of(game).turn)
        told += game.play("pass")
    for _ in asked:
        game.undo()
    return told, asked


def check_attack(game, attack, told):
    later, asked = nobody_answers(game)
    assert first(told + later, events.ChainLost).seat == attack.defender
    assert drawn(told + later, attack.defender) == attack.cards
    passes, answer = 0, attack.answer
    while passes < len(asked) and len(game.legal_moves()) == 1:
        game.play("pass")
        passes += 1
    if passes < len(asked):
        move = game.legal_moves()[0]
        assert move.card in answer.unseen
        assert answer.chance > 0
        check_answer(game, answer, game.play(move))
        game.undo()
    else:
        assert answer is None or answer.chance < 1
    for _ in range(passes):
        game.undo()
    return asked


def check_answer(game, answer, told):
    if first(told, events.WentOut):
        assert answer.could_go_out
        return
    assert first(told, events.CardPlayed).counts_as == answer.card
    assert first(told, events.Attacked).defender == answer.defender
    if answer.replies:
        assert {move.card for move in game.legal_moves()} == {*answer.replies, None}
    assert drawn(told + nobody_answers(game)[0], answer.defender) == answer.cards


def check_play(game, view, play, told):
    after, top, card = state_of(game), view.top_card, play.move.card
    if isinstance(result := play.result, hints.GoesOut):
        assert first(told, events.WentOut).seat == view.seat
        return
    assert play.points_left == hand_value(after.hands[view.seat])
    assert play.counts_as == after.top
    assert (after.suit is not None) == isinstance(result, hints.NamesSuit)
    assert (after.direction != view.direction) == isinstance(result, hints.Reverses)
    assert (after.phase == "add") == isinstance(result, hints.AddsToThree)
    assert bool(first(told, events.Skipped)) == isinstance(result, hints.Skips)
    assert play.move.call == bool(first(told, events.Called))
    match play.fit:
        case Fit.SUIT | Fit.NAMED_SUIT:
            assert card.suit == (view.suit or top.suit)
        case Fit.RANK:
            assert card.rank == top.rank
    match result:
        case hints.Attack():
            check_attack(game, result, told)
        case hints.Skips(victim, cards):
            assert (victim, cards) == (first(told, events.Skipped).seat, drawn(told, victim))
        case hints.NamesSuit(suit, held):
            suits = Counter(each.suit for each in after.hands[view.seat])
            assert (suit, held) == (after.suit, tuple(suits[each] for each in SUITS))
    assert after.turn == getattr(result, "following", after.turn)


def test_each_option_does_what_its_hint_says():
    seen, luck = Counter(), Random(0)
    for game in positions(220):
        view = view_of(game)
        options = tutor.hint(view).options
        for option in luck.sample(options, min(len(options), 5)):
            facts, told = option.facts, game.play(option.move)
            match facts:
                case hints.Play():
                    check_play(game, view, facts, told)
                case hints.Decline(waiting, attack):
                    assert list(waiting) == check_attack(game, attack, told)
                case hints.Draw(cards, reshuffles, following):
                    assert (cards, following) == (drawn(told, view.seat), state_of(game).turn)
                    assert reshuffles == bool(first(told, events.Reshuffled))
                case hints.AddNothing(following):
                    assert following == state_of(game).turn
            names_suit = bool(first(told, events.SuitNamed))
            assert ("You name the suit" in option.text) == names_suit
            game.undo()
            seen[type(getattr(facts, "result", facts)).__name__] += 1
            seen["short of cards"] += "no more are left" in option.text
    assert len(+seen) == 11, seen


def test_the_chance_of_an_answer_is_how_often_one_is_held():
    expected, held = Counter(), Counter()
    for game in positions(250):
        view, hands = view_of(game), state_of(game).hands
        rival = view.after(view.seat)
        for card in PLAIN_CARDS[len(view.history) % 7 :: 7]:
            chance = chance_of_answer(view, card, [rival])
            holds = card in hands[rival] or JOKER in hands[rival]
            assert chance not in (0, 1) or chance == holds
            expected[chance > 0.5] += chance
            held[chance > 0.5] += holds
    assert held == pytest.approx(expected, rel=0.25)
