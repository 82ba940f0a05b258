"""The compiled round must be the real one, move by move."""

from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from benchmarks._last_one import throughput
from tests.games.last_one.coaching.plays import (
    CARD_AT,
    NAMES,
    cards_in,
    position,
    sloppy_move,
    state_of,
    stock_of,
    view_of,
    views_from_play,
)
from tutor.coach.compiled import compiled, inlined
from tutor.engine.game import timeline_of
from tutor.games.last_one.rollouts import bits, styles
from tutor.games.last_one.rollouts import table as packed
from tutor.games.last_one.rollouts.bits import points_in
from tutor.games.last_one.rollouts.encoding import encode, lay_out
from tutor.games.last_one.rollouts.styles import choose
from tutor.games.last_one.rollouts.table import make_move, shuffle
from tutor.games.last_one.rules.cards import hand_value
from tutor.games.last_one.rules.events import Drew
from tutor.games.last_one.rules.rounds import still_in
from tutor.games.last_one.rules.state import Phase

MOST_MOVES = 120  # On a three: 48 plain cards, 16 ways to play an eight, 52 for a joker, a pass.


@inlined
def list_moves(table, moves):
    """Write the legal moves into `moves`, and return how many there are."""
    allowed = packed.allowed_faces(table)
    hand = table.hands[table.mover]
    naming = table.phase >= packed.NAME_SUIT
    cards = (
        1 << bits.NO_CARD if naming else hand & allowed | hand & bits.JOKERS & -(hand & bits.JOKERS)
    )
    found = 0
    while cards:
        card = bits.lowest(cards)
        cards &= cards - 1
        faces = 1 << card
        if faces > bits.FACES:
            faces = allowed
        elif faces & bits.EIGHTS and table.phase != packed.CHAIN:
            faces = bits.EIGHTS
        if hand == 1 << card:
            faces &= -faces
        while faces:
            moves[found] = packed.play_as(card, bits.lowest(faces))
            found += 1
            faces &= faces - 1
    moves[found] = packed.DECLINE
    return found if naming else found + 1


@compiled
def step(tables, move, moves, points):
    found = list_moves(tables[0], moves)
    make_move(tables[0], move)
    for seat in range(len(points)):
        points[seat] = points_in(tables[0].hands[seat])
    return found


@compiled
def chosen(tables):
    return choose(tables[0])


@compiled
def stock_up(tables, cards):
    shuffle(tables[0], cards)


def tables_for(view, hands):
    tables = np.zeros(1, packed.TABLE)
    stock_up(tables, lay_out(tables[0], view, hands))
    return tables


def open_tables(game):
    state = state_of(game)
    return tables_for(view_of(game), [state.hands[seat] for seat in still_in(state)])


def check_move(game, move):
    """Make a move in both, compare everything, and return the real events."""
    before = state_of(game)
    seats = still_in(before)
    tables = open_tables(game)
    table = tables[0]
    legal = {encode(each, table): each for each in game.legal_moves()}
    assert len(legal) == len(game.legal_moves())
    moves, points = np.zeros(MOST_MOVES, np.int64), np.zeros(len(seats), np.int64)
    listed = moves[: step(tables, encode(move, table), moves, points)].tolist()
    if len(before.hands[before.turn]) == 1:  # A last card is played bare, whatever its face.
        assert sorted(code & 63 for code in listed) == sorted(code & 63 for code in legal)
    else:
        assert sorted(listed) == sorted(legal)

    events = game.play(move)
    after = state_of(game)
    if len(after.results) > len(before.results):
        assert (table["phase"], seats[table["mover"]]) == (packed.OVER, before.turn)
        assert points.tolist() == [after.results[-1][seat] for seat in seats]
        return events

    real = open_tables(game)[0]
    fields = ["phase", "mover", "face", "direction", "on_last_card"]
    fields += ["aggressor", "defender"] if after.phase is Phase.CHAIN else []
    assert [table[field] for field in fields] == [real[field] for field in fields]
    assert CARD_AT[table["top"]] == after.pile[-1]
    # The two draw different cards, but as many, for the same seat, and from the same stock.
    drawer = next((event.seat for event in events if isinstance(event, Drew)), None)
    stock = stock_of(table)
    for place, seat in enumerate(seats):
        hand, real_hand = cards_in(table["hands"][place]), Counter(after.hands[seat])
        assert points[place] == hand_value(hand.elements())
        if seat != drawer:
            assert hand == real_hand
            continue
        assert hand.total() == real_hand.total()
        assert hand + stock == real_hand + Counter(after.stock)
        kept = Counter(before.hands[seat]) - Counter([move.card] if seat == before.turn else [])
        used_up = Counter(before.stock if after.reshuffles > before.reshuffles else ())
        assert kept + used_up <= hand
    assert drawer is not None or stock == Counter(after.stock)
    return events


def check_game(players, seed, draws, length=150, **options):
    """Returns the rules that were applied."""
    game = tutor.new_game("Last One", NAMES[:players], seed=seed, **options)
    luck, rules = Random(seed), set()
    while game.to_move and len(timeline_of(game).lines) < length:
        rules |= {event.rule for event in check_move(game, sloppy_move(game, luck, draws=draws))}
    return rules


@settings(max_examples=40)
@given(
    players=st.integers(2, 6),
    seed=st.integers(0, 10**6),
    draws=st.sampled_from([0.0, 0.2, 0.7]),
    hand_size=st.integers(4, 8),
    two_draws=st.integers(1, 2),
    limit=st.sampled_from([15, 100]),
)
def test_the_kernel_follows_the_rules(players, seed, draws, **options):
    check_game(players, seed, draws, **options)


def test_such_games_reach_every_rule_of_play():
    rules = set().union(*(check_game(5, seed, 0.2, 400, hand_size=9) for seed in range(3)))
    kinds = "match draw stock call ace two three four chain penalty eight jack joker out"
    assert rules >= {f"lo.{kind}" for kind in kinds.split()}


@pytest.mark.parametrize("start", ["8H", "JOKER"])
def test_every_naming_by_the_dealer(start):
    hands = "Ann holds 2C 5C 9D KS\nBo holds 3C 5D 9H QS\nCy holds 4C 5H 9S JS"
    text = f"game: Last One\nplayers: Ann, Bo, Cy\nhand size: 4\n\nCy deals\n{hands}\nstart {start}"
    for move in tutor.loads(text).legal_moves():
        check_move(tutor.loads(text), move)


@pytest.mark.parametrize("stock", ["stock empty", "stock 2C 3C", ""])
def test_every_link_of_a_chain_up_to_the_king(stock):
    lines = ["Ann holds 4H 6H 8H 10H QH 2S 3S", "Bo holds 5H 7H 9H JOKER KH 5S 6S", "pile 4C"]
    for length in range(1, 11):
        game = position(*lines, stock, "Ann to move")
        for _ in range(length):
            check_move(game, game.legal_moves()[0])
        check_move(game, game.legal_moves()[-1])


def decisions(level):
    for players in (2, 3, 5):
        for view in views_from_play(players, 1, level, limit=200):
            if view.phase in (Phase.TURN, Phase.ADD, Phase.CHAIN):
                yield view


def compiled_choice(view, style):
    """The style's move, which may use nothing but the view, and the table."""
    tables = tables_for(view, [view.hand if seat == view.seat else () for seat in still_in(view)])
    tables[0]["styles"] = style
    return chosen(tables), tables[0]


def test_the_compiled_careful_is_the_level():
    for view in decisions("careful"):
        code, table = compiled_choice(view, styles.CAREFUL)
        real = encode(tutor.bot("careful")(view), table)
        assert code == real or (len(view.hand) == 1 and code & 63 == real & 63)


def test_the_compiled_casual_sheds_what_the_level_sheds():
    for view in decisions("casual"):
        code, _ = compiled_choice(view, styles.CASUAL)
        card = tutor.bot("casual")(view).card
        assert (code == packed.DECLINE) == (card is None)
        assert card is None or bits.POINTS[code & 63] == card.value


def test_every_order_of_the_stock_is_as_likely():
    tables, orders = np.zeros(1, packed.TABLE), Counter()
    for _ in range(6000):
        stock_up(tables, 1 | 1 << 20 | 1 << 53)
        orders[tuple(tables[0]["stock"][:3].tolist())] += 1
    assert set(orders) == set(permutations([0, 20, 53]))
    assert all(900 < times < 1100 for times in orders.values())


def test_the_benchmark_counts_the_moves_made():
    view = view_of(position("Ann holds 3H 9C", "Bo holds 5S 6S", "pile 5H", "Ann to move"))
    assert throughput(view, 5000) == 2 * 5000
