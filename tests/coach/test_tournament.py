import sys
from collections import Counter

import pytest

import tutor
from benchmarks import Settings
from benchmarks._duels import duel
from benchmarks._positions import FIRST_SEED
from tutor.coach.tournament import schedule


def taker(view):
    return "take"


def run(players, game="No Thanks!", games=6, **options):
    return tutor.tournament(game, players, games=games, progress=False, **options)


def standing(results, name):
    return next(each for each in results.standings if each.name == name)


@pytest.mark.parametrize(("players", "seats"), [(3, 3), (7, 7), (8, 4), (30, 4)])
def test_everybody_sits_in_every_seat_of_every_deal(players, seats):
    fixtures = schedule("No Thanks!", [taker] * players, games=2 * seats - 1).fixtures
    places = Counter((each.deal, *place) for each in fixtures for place in enumerate(each.seating))
    assert len({each.deal for each in fixtures}) == 2
    assert len(places) == 2 * seats * players
    assert set(places.values()) == {1}


def test_standings_are_what_the_replayed_games_say():
    results = run({"Ann": "careful", "Bo": "beginner"}, "Last One", games=8, limit=30)
    games = [results.game(number) for number in range(len(results))]
    wins = [number for number, game in enumerate(games) if game.winners == ["Ann"]]
    ann = standing(results, "Ann")
    assert (ann.games, ann.share) == (8, len(wins) / 8)
    assert ann.low < ann.share <= ann.high
    assert results.won_by("ann") == wins == results.lost_by("Bo")
    assert "limit: 30" in tutor.dumps(games[0])


def test_a_seed_repeats_and_empty_seats_go_to_casual():
    one, same, other = (run([taker], seed=seed) for seed in (1, 1, 2))
    assert {each.name for each in one.standings} == {"taker", "casual", "casual 2"}
    assert tutor.dumps(one.game(4)) == tutor.dumps(same.game(4)) != tutor.dumps(other.game(4))
    assert sum(each.share for each in one.standings) == pytest.approx(1)


def test_careful_beats_casual_who_beats_beginner():
    results = run(["beginner", "casual", "careful"], games=90)
    assert [each.name for each in results.standings] == ["careful", "casual", "beginner"]


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        (lambda view: view.nonsense, "AttributeError"),
        (lambda view: 1 / 0, 'raised ZeroDivisionError: "division by zero" at line'),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda: "take", "raised TypeError"),
        (lambda view: None, 'needs a "return"'),
        (lambda view: True, "returned bool"),
        (lambda view: "fold", 'played "fold"'),
        (lambda view: "pass", "(nt.forced)"),
    ],
)
def test_a_faulty_player_forfeits_with_a_reason_and_the_rest_play_on(player, reason):
    results = run({"Ann": player, "Bo": "casual", "Cy": "careful"}, games=3)
    assert (standing(results, "Ann").share, standing(results, "Ann").forfeits) == (0, 3)
    assert reason in results.forfeits[0].reason
    assert reason in repr(results)
    replay = tutor.loads(tutor.dumps(results.game(results.forfeits[0].game)))
    (noted,) = [entry for entry in replay.record.entries if entry.comment]
    assert reason in noted.comment
    assert replay.players[noted.line.seat] == "Ann"
    assert replay.winners


def test_a_player_cannot_change_the_game_through_its_view():
    def meddler(view):
        view.options["tactical"] = True
        view.pot, view.counted = 50, (0, 0, 0)
        return "take"

    assert tutor.dumps(run({"A": meddler}).game(0)) == tutor.dumps(run({"A": taker}).game(0))


def test_the_move_limit_stops_players_who_only_draw():
    def drawer(view):
        return "draw" if "draw" in view.legal_moves() else view.legal_moves()[-1]

    results = run([drawer, drawer], "Last One", games=2, move_limit=300)
    assert results.unfinished == [0, 1]
    assert [each.share for each in results.standings] == [0, 0]
    assert "limit of 300 moves" in repr(results)
    assert results.game(0).to_move


@pytest.mark.parametrize("finished", [0, 4])
def test_an_interrupt_keeps_the_games_so_far(finished):
    last_cards = []

    def interrupted(view):
        last_cards.extend([view] * (view.cards_left == 0))
        if len(last_cards) > finished:
            raise KeyboardInterrupt
        return "take"

    results = run([interrupted] * 3, games=30)
    assert (results.interrupted, len(results), results.forfeits) == (True, finished, [])
    assert f"Interrupted after {finished} of 30 games" in results._repr_html_()


def test_the_benchmarks_workers_give_the_standing_that_a_tournament_does():
    players = {"one": "careful", "rival 1": "casual", "rival 2": "casual"}
    alone = tutor.tournament("No Thanks!", players, games=12, seed=FIRST_SEED, progress=False)
    assert duel(Settings(workers=2), "No Thanks!", 3, "careful", "casual", 12) in alone.standings


def test_names_and_errors_stay_text_in_the_table_and_the_chart():
    def rude(view):
        raise ValueError("<script>")

    html = run({"<b>$x^$": rude})._repr_html_()
    assert "<script>" not in html
    assert "<b>$" not in html
    assert "&lt;b&gt;$x^$" in html[html.index("<svg") : html.index("</svg>")]


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        ([], {}, "at least one player"),
        (taker, {}, "give the players by name"),
        ({"Ann": 3}, {}, "give a function"),
        ({"Ann": "wizard"}, {}, "no level"),
        ({"Ann": taker, "ann": taker}, {}, "two players are called"),
        ({"A:B": taker}, {}, "a name cannot have"),
        ([taker], {"games": 0}, "games must be a whole number"),
        ([taker], {"seats": 8}, "from 3 to 7"),
        ([taker], {"seed": "x"}, "whole number"),
        ([taker], {"hand_size": 4}, "no option"),
    ],
)
def test_a_bad_tournament_is_refused_before_any_game(players, options, message):
    with pytest.raises(tutor.TutorError, match=message):
        run(players, **options)


def test_asking_for_a_game_or_player_that_is_not_there():
    results = run([taker], games=3)
    with pytest.raises(tutor.TutorError, match="from 0 to 2"):
        results.game(3)
    with pytest.raises(tutor.TutorError, match="nobody here is called"):
        results.won_by("Zed")
