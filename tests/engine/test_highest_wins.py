"""Shared code asks a game which score is best."""

import tutor
from tutor.classroom.assignments.deals import YOU, Deal, moves_of


def test_a_tournament_ranks_the_player_with_the_higher_scores_first(third_game):
    results = tutor.tournament(third_game, ["beginner", "casual"], games=4)
    assert [(each.name, each.share) for each in results.standings] == [
        ("casual", 1),
        ("beginner", 0),
    ]


def test_the_lowest_score_in_an_assignments_deal_comes_last(third_game):
    deal = Deal(third_game, 1, 4, "casual", {})
    game, bad, good = deal.start(), tutor.bot("beginner"), tutor.bot("casual", 1)
    while game.to_move:
        game.play((bad if game.to_move == YOU else good)(game.view(game.to_move)))
    assert sorted(game.scores, key=game.scores.get)[0] == YOU
    assert deal.outcome(moves_of(game)).place == 4
