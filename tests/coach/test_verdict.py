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
    assert (judged.slips, judged.heading(3)) == (3, "3 slips, in one moment")
    assert judged.text == "You took a risk with the 10. It was worth taking sooner."
    pot = 21 + moment.worst.index
    assert moment.title == f"The 10, with {pot} on it"
    assert moment.done == f"You refused the 10 with {pot} counters on it."
    assert moment.reason.startswith("Taking was better: its counters paid for the whole card")
    assert moment.better == judged.best.worst.move == "take"
    assert "with “Take”, and" in moment.figures and not judged.best.figures


def test_a_game_that_goes_on_has_no_place_and_few_choices_give_no_accuracy(holding_out):
    judged = verdict(*holding_out, 0)
    assert (judged.placing, judged.won, judged.accuracy) == ("The game is not over", None, None)
    assert judged.comparison.startswith("Too few choices")


def test_among_refusals_the_best_move_is_not_the_one_that_anybody_would_make():
    offers = "You pass\nBo passes\nCy passes\n" * 2
    game = tutor.loads(f"game: No Thanks!\nplayers: You, Bo, Cy\nseed: 1\ncard 33\n{offers}")
    best = verdict(timeline_of(game), judge(game, player="You"), 0).best
    assert best.title == "The 33, with 3 on it"


def test_only_ones_own_decisions_count(holding_out):
    helped, guided = (verdict(*holding_out, 0, own=own) for own in ([9], []))
    assert helped.text == "You made no mistake. Moves made with help are left out."
    assert (helped.slips, helped.heading(3)) == (0, "")
    assert (guided.text, guided.best) == ("You made no move that can be judged.", None)


def test_every_slip_is_counted_and_a_named_player_can_be_spoken_to():
    game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=3)
    while name := game.to_move:
        game.play(tutor.bot("beginner")(game.view(name)))
    timeline, assessment = timeline_of(game), judge(game, player="Ann")
    marks = sum(bool(each.mark) for each in assessment.decisions)
    named, spoken_to = verdict(timeline, assessment, 0), verdict(timeline, assessment, 0, you=True)
    assert marks > 3
    assert named.heading(3) == f"The three that mattered most, of {marks} slips"
    assert named.text.replace("Ann", "You") == spoken_to.text != named.text
    place = ["First", "Second", "Third"][sorted(game.scores, key=game.scores.get).index("Ann")]
    assert named.placing == f"{place} place, with {game.scores['Ann']}"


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
