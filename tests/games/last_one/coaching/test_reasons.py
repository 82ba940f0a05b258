"""What a reason claims must be true of the position, and agree with the figures."""

import re
from functools import cache

import pytest

import tutor
from tests.games.last_one.coaching.plays import NAMES, position, state_of, view_of, views_from_play
from tutor.engine.words import percent
from tutor.games.last_one import coaching
from tutor.games.last_one.reasons import CHAIN_LOST, KNOCKED_OUT, NEXT_STUCK, RIVAL_POINTS
from tutor.games.last_one.rules.cards import SUIT_NAMES, hand_value, read_card
from tutor.games.last_one.rules.events import Attacked, DrewPenalty, Skipped, WentOut
from tutor.games.last_one.wording.reasons import reason

CARD = r"(joker|\w+[♣♦♥♠])"
SHARE = r"((?:under |over )?\d+%)"
CHECKS = {}


class Case:
    """A reason, and the game after the move that it recommends."""

    def __init__(self, game):
        self.view = view_of(game)
        self.ranked = coaching.estimate(self.view, 0, quick=True)
        self.best = self.ranked[0]
        self.reason = reason(self.view, self.ranked)
        self.text = self.reason.text
        self.events = game.play(self.best.move)
        self.after = state_of(game)
        self.hand = self.after.hands[self.view.seat]
        label = re.search("“(.*)”", self.text)
        self.other = label and next(each for each in self.ranked if each.move.label == label[1])

    def told(self, kind):
        return next(event for event in self.events if isinstance(event, kind))


def claim(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


@claim(r"(\w+) \((\d+) cards? left\)")
def _(case, name, size):
    return case.view.hand_sizes[NAMES.index(name)] == int(size)


@claim(r"can only pass|must draw")
def _(case):
    return len(case.view.moves) == 1


@claim(r"last card, so it wins the round")
def _(case):
    return case.told(WentOut).seat == case.view.seat


@claim(r"at once and go out|whole hand can go down")
def _(case):
    return case.best.win == 1 and case.after.turn == case.view.seat


@claim(r"sheds (\d+) points")
def _(case, points):
    return case.best.move.card.value == int(points)


@claim(rf"where the {CARD} sheds (\d+)")
def _(case, card, points):
    return read_card(card).value == int(points) < case.best.move.card.value


@claim(rf"(?:saves|keeps|with) the {CARD}(?:,| and| for| in hand)")
def _(case, card):
    return read_card(card) in case.hand


@claim(r"leaves (\w+), of which \w+ will hold (\d+)")
def _(case, suit, held):
    on_top = case.after.suit or case.after.top.suit
    cards = [card for card in case.hand if card.suit == on_top]
    return SUIT_NAMES[on_top] == suit and len(cards) == int(held)


@claim(rf"after which (\w+) draws {SHARE}")
def _(case, name, share):
    following = case.view.after(case.view.seat)
    return name == NAMES[following] == case.after.to_move and share == percent(
        case.best.facts[NEXT_STUCK]
    )


@claim(r"(?:attacks|turns the attack on) (\w+)")
def _(case, name):
    return NAMES[case.told(Attacked).defender] == name


@claim(r"with (\d+) cards at stake")
def _(case, cards):
    return f"with {cards} cards at stake" in case.told(Attacked).text


@claim(r"leaves the attack on (\w+)")
def _(case, name):
    return NAMES[case.view.defender] == name != case.view.you


@claim(rf"(?:backfires|for the chain) {SHARE}")
def _(case, share):
    return share == percent(case.best.facts[CHAIN_LOST])


@claim(r"makes (\w+) \(.*?\) (draw)?.*?miss a turn")
def _(case, name, draws):
    drew = any(isinstance(event, DrewPenalty) for event in case.events)
    return NAMES[case.told(Skipped).seat] == name and drew == bool(draws)


@claim(rf"the {CARD} can follow at once")
def _(case, card):
    after, card = case.after, read_card(card)
    fits = card.suit == after.top.suit or card.rank == after.top.rank
    return after.turn == case.view.seat and card in case.hand and fits


@claim(r"add any card")
def _(case):
    return case.after.phase == "add"


@claim(r"turns play away from (\w+)")
def _(case, name):
    return NAMES[case.view.after(case.view.seat)] == name != case.after.to_move


@claim(rf"limit, (\d+) points? away, from {SHARE} to {SHARE}")
def _(case, room, before, now):
    risks = case.other.facts[KNOCKED_OUT], case.best.facts[KNOCKED_OUT]
    is_room = int(room) == 100 - case.view.totals[case.view.seat]
    return is_room and risks[0] > risks[1] and (before, now) == tuple(map(percent, risks))


@claim(r"no one card sheds enough to stay below the limit, (\d+) point")
def _(case, room):
    hand = case.view.hand
    is_room = int(room) == 100 - case.view.totals[case.view.seat]
    return is_room and all(hand_value(hand) - card.value >= int(room) for card in hand)


@claim(rf"goes out first (more|less) often \({SHARE} against {SHARE}\)")
def _(case, way, own, other):
    wins = case.best.win, case.other.win
    return (own, other) == tuple(map(percent, wins)) and (way == "more") == (wins[0] > wins[1])


@claim(r"(\d+) points? less")
def _(case, points):
    return abs(case.other.points - case.best.points - int(points)) <= 0.5


@claim(r"(\d+) points? more")
def _(case, points):
    added = case.best.facts[RIVAL_POINTS] - case.other.facts[RIVAL_POINTS]
    return abs(added - int(points)) <= 0.5


@claim(r"cannot tell .* from")
def _(case):
    return case.other.loss == 0


@claim(r"Compared with")
def _(case):
    return case.other.loss > 0


@claim(rf"an answer comes back to cost \w+ {SHARE}")
def _(case, share):
    return case.best.move == "pass" and share == percent(case.other.facts[CHAIN_LOST])


@cache
def cases():
    found = []
    for players, seed in [(2, 1), (2, 2), (2, 3), (3, 4), (4, 5), (5, 6)]:
        game = tutor.new_game("Last One", NAMES[:players], seed=seed)
        while game.to_move and len(found) < 130 * seed:
            found.append(Case(game))
    return found


@pytest.mark.parametrize("pattern", CHECKS)
def test_each_kind_of_claim_is_made_and_is_true(pattern):
    made = [(case, match) for case in cases() for match in re.finditer(pattern, case.text)]
    assert made
    for case, match in made:
        assert CHECKS[pattern](case, *match.groups()), case.text


def test_a_reason_is_more_than_percentages():
    for case in cases():
        assert re.search(rf"{CARD}|clubs|diamonds|hearts|spades", case.text.split(". ")[0])
        assert "None" not in case.text
        assert len(case.text) < 330


@pytest.mark.parametrize("start", ["8H", "JOKER"])
def test_the_dealers_naming_has_a_reason(start):
    hands = "Ann holds 2S 5S 9S KS\nBo holds 3C 5D 9H QS"
    text = f"game: Last One\nplayers: Ann, Bo\nhand size: 4\n\nAnn deals\n{hands}\nstart {start}"
    assert re.match(r"Naming (spades|the \w+♠) ", Case(tutor.loads(text)).text)


def test_the_verdict_is_one_short_sentence_that_names_the_move():
    for case in cases():
        verdict = case.reason.verdict
        assert case.best.move.short_label in verdict
        assert verdict.count(".") == 1
        assert "%" not in verdict
        assert len(verdict.split()) <= 18


def test_an_eight_counts_as_one_of_its_suit():
    game = position("Ann holds 8C 9C KC", "Bo holds 3D 7S 9D 2S", "pile 9H", "Ann to move")
    assert "clubs, of which Ann will hold 2" in Case(game).text


def test_a_single_round_has_no_limit_to_speak_of():
    for view in views_from_play(3, 2, limit=1):
        advice = tutor.advise(view)
        assert not re.search(
            "limit|point.* away|whole game", advice.reason + advice.verdict + advice.assumes
        )


def test_the_king_ends_a_chain():
    game = position(
        "Ann holds KH 2C 5S", "Bo holds 3C 7S", "pile QH", "Bo attacks Ann", "Ann to move"
    )
    case = Case(game)
    assert "costs Bo (2 cards left) 10 cards" in case.text
    assert len(case.after.hands[1]) == 12
