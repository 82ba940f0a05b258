import pytest

import tutor
from tests.records.samples import played
from tutor.coach.chances import chances_over
from tutor.coach.judgement import judge
from tutor.coach.verdict import verdict
from tutor.engine.game import timeline_of

# The 10 is worth taking from the start, and You refuse it three times.
HOLDING_OUT = (
    """game: No Thanks!
players: You, Bo, Cy
seed: 1
position
You have 4 counters
Bo has 4 counters
Cy has 4 counters
offer 10 with 21 counters
You to move
"""
    + "You pass\nBo passes\nCy passes\n" * 3
    + "You take\n"
)


@pytest.fixture(scope="module")
def holding_out():
    game = tutor.loads(HOLDING_OUT)
    return timeline_of(game), judge(game, player="You")


def test_several_refusals_of_one_card_are_one_moment(holding_out):
    judged = verdict(*holding_out, 0)
    (moment,) = judged.mistakes
    assert judged.text == "You had one costly moment: the 10."
    assert moment.text == "“Take” was better than “No thanks!”, 3 times."
    assert judged.best.worst.move == "take"


def test_only_ones_own_decisions_count(holding_out):
    assert verdict(*holding_out, 0, own=[9]).text == "You made no mistake."
    assert verdict(*holding_out, 0, own=[]).best is None


@pytest.mark.parametrize("name", ["No Thanks!", "Last One"])
def test_chances_add_up_start_near_even_and_end_with_the_winners(name):
    game = played(name, 5000)
    chances = list(chances_over(timeline_of(game)).values())
    assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in chances)
    assert chances[0] == pytest.approx([1 / len(game.players)] * len(game.players), abs=0.1)
    assert [
        player for player, share in zip(game.players, chances[-1], strict=True) if share
    ] == game.winners
    assert chances[-2][game.players.index(game.winners[0])] > 0.5
