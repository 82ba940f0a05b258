"""Places are worked out in one way, for rooms, grading and a learner's own games."""

import pytest

import tutor
from tutor.classroom.assignments.deals import Deal, moves_of
from tutor.course.learner.store import home_store
from tutor.engine.game import places_of, timeline_of
from tutor.engine.ruleset import Best
from tutor.games.last_one.rules.events import Eliminated, RoundBegan


def played(deal):
    game, player = deal.start(), tutor.bot(deal.level, deal.seed)
    while game.to_move:
        game.play(player(game.view(game.to_move)))
    return game


def knocked_out_in(game):
    rounds, now = {}, 0
    for event in timeline_of(game).events:
        now += isinstance(event, RoundBegan)
        if isinstance(event, Eliminated):
            rounds[game.players[event.seat]] = now
    return rounds


@pytest.mark.parametrize(
    ("seed", "scores", "rounds", "place"),
    [
        (20, {"You": 116, "Ada": 40, "Ben": 139}, {"You": 2, "Ben": 3}, 3),
        (4, {"You": 67, "Ada": 0, "Ben": 57}, {"You": 2, "Ben": 1}, 2),
    ],
)
def test_whoever_lasted_longer_is_ahead_whatever_the_totals(seed, scores, rounds, place):
    deal = Deal("Last One", seed, 3, "casual", {"limit": 50})
    game = played(deal)
    assert (game.scores, knocked_out_in(game)) == (scores, rounds)
    assert places_of(game) == {"Ada": 1, "You": place, "Ben": 5 - place}
    assert deal.outcome(moves_of(game)).place == place
    kept = home_store().chosen.games
    kept.keep(game, "You")
    assert [each.place for each in kept.all()] == [place]


@pytest.mark.parametrize(("name", "options"), [("Last One", {"limit": 1}), ("No Thanks!", {})])
def test_among_those_who_lasted_alike_the_score_decides(name, options):
    for seed in range(5):
        game = played(Deal(name, seed, 4, "casual", options))
        scores = game.scores
        expected = {who: 1 + sum(each < scores[who] for each in scores.values()) for who in scores}
        assert places_of(game) == expected


def test_ties_share_a_place_and_the_best_score_may_be_the_highest():
    assert Best.LOWEST.places([5, 5, 9, 1], [2, 2, 2, 1]) == [1, 1, 3, 4]
    assert Best.HIGHEST.places([5, 5, 9, 10], [2, 2, 2, 1]) == [2, 2, 1, 4]
