import json

import numpy as np

import tutor
from benchmarks._no_thanks import assumed_player, outcome
from benchmarks._yardstick import yardstick
from benchmarks.tuning.evolution import tables, whole_games
from benchmarks.tuning.league import HELD_OUT_FILE
from tests.games.no_thanks.coaching.tables import NAMES, mover, played, position, views
from tests.games.no_thanks.thresholds import threshold_player
from tutor.coach.race import WIN
from tutor.games.no_thanks.rollouts.family import CASUAL, everyday, league
from tutor.games.no_thanks.rollouts.inference import CARD, HANDS, POT, SEAT, TOOK, urges
from tutor.games.no_thanks.rollouts.plan import plan_for
from tutor.games.no_thanks.rollouts.rollout import FOLLOW_STYLE
from tutor.games.no_thanks.rollouts.views import model_of, present_decision, telling_decisions


def test_the_unwound_history_is_what_each_rival_really_faced():
    game = played(8, 4, cards_left=2)
    now = mover(game)
    faced = {(view.offered, view.pot): view for view in views(game)}
    rows = telling_decisions(now)
    assert len(rows) > 30
    for row in rows:
        then = faced[row[CARD], row[POT]]
        assert then.seat == (now.seat + row[SEAT]) % 4 != now.seat
        assert then.counters > 0
        assert row[TOOK] == ((then.offered, then.pot + 1) not in faced)
        then.seat = now.seat
        assert row[CARD:].tolist() == present_decision(then)[CARD:].tolist()


def test_a_game_from_a_position_has_only_its_own_history():
    game = position("Bo owns 20", "offer 14 with 4 counters", "Bo to move", "Bo passes")
    (row,) = telling_decisions(mover(game)).tolist()
    assert row[: POT + 1] == [2, 0, 14, 4]
    assert row[HANDS : HANDS + 3] == [0, 0, 1 << 20]


def test_different_rivals_are_each_read_from_their_own_moves():
    rivals = [threshold_player(2), threshold_player(17), yardstick]
    players = dict(zip(NAMES, [tutor.bot("careful"), *rivals], strict=False))

    def decisions(seed):
        game = tutor.new_game("No Thanks!", players, seed)
        while game.to_move:
            game.play(players[game.to_move](mover(game)))
        return [view for view in views(game) if view.counters]

    # How often the styles guessed for each seat move as each rival would, in other games.
    agreement = np.zeros((3, 3))
    for seed in range(6):
        late = [view for view in decisions(seed) if view.you == "Ann"][-1]
        guesses, unmet = model_of(late).line_ups.styles, decisions(100 + seed)
        for seat in range(3):
            styles = guesses[seat + 1]
            takes = np.array([urges(styles, present_decision(view)) >= 0 for view in unmet])
            for number, rival in enumerate(rivals):
                truth = np.array([[rival(view) == "take"] for view in unmet])
                agreement[number, seat] += (takes == truth).mean() / 6
    assert agreement.argmax(axis=1).tolist() == [0, 1, 2]
    assert agreement.diagonal().min() > 0.85


def test_assumed_players_differ_and_finish_a_game():
    scores = set()
    for seed in range(4):
        game = tutor.new_game("No Thanks!", NAMES[:3], 1)
        start, player = mover(game), assumed_player(seed)
        assert outcome(start, start) is None
        while game.to_move:
            game.play(player(mover(game)))
        assert bool(outcome(start, game.view("Ann"))) == ("Ann" in game.winners)
        scores.add(tuple(game.scores.values()))
    assert len(scores) == 4


def test_casual_rivals_are_recognised_within_a_few_cards():
    game = tutor.new_game("No Thanks!", NAMES[:5], 3)
    while mover(game).cards_left > 19 or game.to_move != "Ann":
        game.play(tutor.bot("casual")(mover(game)))
    guessed = model_of(mover(game)).line_ups.styles[1:]
    assert (guessed == np.array(CASUAL, np.float32)[:, None]).all(axis=1).mean() > 0.7


def test_the_league_beats_everyday_styles_and_shares_no_player_with_the_held_out_part():
    held_out = json.loads(HELD_OUT_FILE.read_text(encoding="utf-8"))["5"]
    assert not {*map(tuple, np.float32(held_out))} & {*map(tuple, league(5).T)}
    styles = tables(league(5), 5, everyday().shape[1], np.random.default_rng(0))
    styles[0] = everyday()
    results = [whole_games(styles, plan_for(5), FOLLOW_STYLE, seed, 200) for seed in range(20)]
    assert np.mean(results, axis=0)[WIN] < 0.1  # An equal player would win 0.2.
