from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.no_thanks.coaching.tables import mover, played, position
from tutor.coach.race import POINTS, WIN
from tutor.engine.game import timeline_of
from tutor.engine.moves import Line
from tutor.games.no_thanks import coaching
from tutor.games.no_thanks.rollouts import rollout
from tutor.games.no_thanks.rollouts.family import CASUALS, EVERYDAY, KIN, family
from tutor.games.no_thanks.rollouts.inference import seated, unread, urges
from tutor.games.no_thanks.rollouts.views import model_of, present_decision, start_of
from tutor.games.no_thanks.rules.state import PASS, TAKE


def traced(view, first_move, seed, model=None):
    trace = np.zeros((2000, 5), np.int64)
    model = model or model_of(view)
    result = rollout.play_out(start_of(view), model, np.array([first_move]), seed, 0, 1, trace)
    return result[0, 0], trace[: int(result[0, 0, rollout.MOVES])].tolist()


def follow(game, trace):
    """Play the kernel's moves on the real rules, and yield the view before each."""
    timeline, first = timeline_of(game), mover(game).seat
    for row in trace:
        if timeline.state.turn is None:
            timeline.add(Line(None, "card", cards=(row[2],)))
        yield timeline.view((first + row[0]) % len(game.players)), row
        timeline.decide(TAKE if row[1] else PASS)


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.integers(3, 7), st.integers(0, 23), st.booleans(), st.booleans())
def test_a_rollout_is_a_legal_game_with_the_rules_result(seed, players, left, tactical, takes):
    game = played(seed, players, cards_left=left, tactical=tactical and players <= 5)
    start = mover(game)
    takes = takes or not start.counters
    result, trace = traced(start, rollout.TAKES if takes else rollout.PASSES, seed)

    assert trace[0][1] == takes
    forced = False
    for number, (view, (_, _, card, pot, counters)) in enumerate(follow(game, trace)):
        assert (view.to_move, view.offered, view.pot) == (view.you, card, pot)
        assert view.counters == counters
        forced |= number > 0 and view.you == start.you and not counters

    assert game.winners
    assert result[POINTS] == game.scores[start.you]
    assert result[WIN] == (start.you in game.winners) / len(game.winners)
    from_mover = game.players[start.seat :] + game.players[: start.seat]
    assert result[rollout.SHARE :][:players].tolist() == [
        (name in game.winners) / len(game.winners) for name in from_mover
    ]
    assert result[rollout.RUNS_OUT] == forced
    on_first_card = [row[0] for row in trace if row[2] == start.offered]
    assert result[rollout.COMES_BACK] == (on_first_card.count(0) > 1)
    assert result[rollout.TAKER :].tolist() == [
        seat == on_first_card[-1] for seat in range(players)
    ]


@given(st.integers(0, EVERYDAY + KIN + CASUALS - 1), st.integers(3, 7))
def test_seats_in_rollouts_play_as_inference_takes_their_style_to_play(style, players):
    game = played(style, players, cards_left=23)
    model = model_of(mover(game))
    line_ups = unread(seated(family(players), np.full((players, 1), style)))
    model = model._replace(line_ups=line_ups, whims=np.zeros_like(model.whims))
    _, trace = traced(mover(game), rollout.FOLLOW_STYLE, style, model)
    for view, (_, took, *_) in follow(game, trace):
        if view.counters:
            urge = urges(family(players)[:, [style]].copy(), present_decision(view))[0]
            assert took == (urge >= 0) or abs(urge) < 1e-3


def test_every_unseen_card_is_as_likely_to_come_next():
    view = mover(played(3, cards_left=4))
    model = model_of(view)
    drawn = Counter(traced(view, rollout.TAKES, seed, model)[1][1][2] for seed in range(1300))
    assert set(drawn) == set(view.unseen)
    assert all(65 <= times <= 135 for times in drawn.values())  # 100, and 3.5 standard errors


def test_both_moves_meet_the_same_cards():
    view = mover(played(4, cards_left=12))
    take, refuse = (traced(view, move, 9)[1] for move in (rollout.TAKES, rollout.PASSES))
    assert [row[2] for row in take if row[1]] == [row[2] for row in refuse if row[1]]


def test_one_player_may_hold_every_counter():
    game = position("Ann has 54 counters", "offer 35", "Ann to move", players=6)
    take, refuse = sorted(coaching.estimate(mover(game), 0), key=lambda each: each.move != "take")
    assert refuse.facts[rollout.TAKER + 1 - rollout.COMES_BACK] == 1  # Bo is forced
    assert refuse.points == pytest.approx(take.points - 34, abs=8)
