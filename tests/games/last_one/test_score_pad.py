from pathlib import Path

import pytest

import tutor
from tutor.engine.game import timeline_of
from tutor.engine.setup import make_setup
from tutor.games.last_one.rules.events import HandShown, RoundBegan
from tutor.games.last_one.table.score_pad import PadStep, ScorePad

FIXTURE = Path(__file__).parents[2] / "fixtures" / "real-table" / "score-pad-1.json"
JOKER, ACE, EIGHT, KING = 0, 1, 8, 13


def pad_for(*players, **options):
    return ScorePad(make_setup("Last One", players, 0, options))


def score(pad, **hands):
    for name, ranks in hands.items():
        for rank in ranks:
            pad.do(PadStep("add", pad.setup.seat_of(name), rank))
    pad.do(PadStep("score"))


def test_reaching_the_limit_exactly_puts_a_player_out_and_the_deal_skips_them():
    pad = pad_for("Ann", "Bo", "Cy", limit=50)
    score(pad, Bo=[JOKER, KING], Cy=[EIGHT, ACE, 9])
    assert pad.state.totals == (0, 50, 49)
    assert pad.state.in_play == (True, False, True)
    assert pad.state.dealer == 2
    with pytest.raises(tutor.IllegalMove, match="Bo is out"):
        pad.do(PadStep("add", 1, KING))
    score(pad, Cy=[2])
    assert pad.state.over
    assert pad.events[-1].text == "Ann wins as the last player still in"


@pytest.mark.parametrize("seed", range(3))
def test_the_pad_agrees_with_a_whole_game_on_the_engine(seed):
    game = tutor.new_game("Last One", ["Ann", "Bo", "Cy", "Di"], seed=seed)
    while game.to_move:
        game.play(tutor.bot("casual")(game.view(game.to_move)))
    events = timeline_of(game).events
    dealers = [game.players[event.seat] for event in events if isinstance(event, RoundBegan)]
    first = game.players.index(dealers[0])
    pad, seen = pad_for(*game.players[first:], *game.players[:first]), []
    for event in events:
        if isinstance(event, RoundBegan) and seen:
            pad.do(PadStep("score"))
        if isinstance(event, RoundBegan):
            seen.append(pad.state.players[pad.state.dealer])
        for card in event.hand if isinstance(event, HandShown) else ():
            pad.do(PadStep("add", pad.setup.seat_of(game.players[event.seat]), card.rank))
    pad.do(PadStep("score"))
    assert seen == dealers
    assert dict(zip(pad.state.players, pad.state.totals, strict=True)) == game.scores
    assert pad.state.over


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ({"Bo": [JOKER] * 3}, "only two jokers"),
        ({"Bo": [KING] * 3, "Cy": [KING] * 2}, "only four"),
        ({"Bo": [KING]}, "no cards are entered for Ann and Cy"),
        ({"Ann": [2], "Bo": [2], "Cy": [2]}, "one player went out"),
    ],
)
def test_an_impossible_round_is_refused_and_scores_nothing(hands, cause):
    pad = pad_for("Ann", "Bo", "Cy")
    with pytest.raises(tutor.IllegalMove, match=cause):
        score(pad, **hands)
    assert pad.state.totals == (0, 0, 0)
    assert ScorePad.loads(pad.dumps()).state == pad.state


def test_undo_reopens_a_round_with_its_cards():
    pad = pad_for("Ann", "Bo", limit=10)
    score(pad, Bo=[KING, 2])
    pad.undo()
    assert not pad.state.over
    assert pad.state.totals == (0, 0)
    assert [card.rank for card in pad.state.hands[1]] == [KING, 2]


def test_format_1_opens_for_ever():
    state = ScorePad.loads(FIXTURE.read_text(encoding="utf-8")).state
    assert (state.players[0], state.totals, state.dealer) == ("Zoë", (0, 50, 25), 2)
    assert [card.value for card in state.hands[0]] == [15]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "upgrade"),
        ('"add", 0, 1', '"add", 9, 1', "no such player"),
        ('"add", 0, 1', '"add", 0, []', "not a saved score pad"),
        ("]]}", "", "not a saved score pad"),
    ],
)
def test_a_newer_or_damaged_pad_is_refused(old, new, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        ScorePad.loads(FIXTURE.read_text(encoding="utf-8").replace(old, new))
