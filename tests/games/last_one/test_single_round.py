"""A single round is stored as a game to 1 point, which nothing may show."""

import re

import pytest

import tutor
from tests.positions import NAMES, moments_of, played_out
from tutor.drawing.table import describe, felt, score_sheet
from tutor.engine.game import timeline_of

LIMIT = re.compile(
    r"limit|out at (?!once)|puts a player out|\bof 1\b|points? away|still in|out of the game"
)


def single_round(seed):
    game = tutor.new_game("Last One", NAMES[:3], seed, hand_size=4, limit=1)
    return timeline_of(played_out(game))


@pytest.mark.parametrize("seed", [1, 2])
def test_no_event_picture_hint_or_advice_mentions_the_limit(seed):
    timeline = single_round(seed)
    said = [event.text for event in timeline.events]
    for moment in moments_of(timeline):
        view = timeline.view(moment.state.turn or 0, moment)
        said += [felt(view), score_sheet(view), describe(view)]
        if len(view.moves) > 1:
            said += [option.text for option in tutor.hint(view).options]
            said.append(tutor.advise(view).reason)
    assert [text for text in said if LIMIT.search(text)] == []


def test_a_longer_game_does_mention_it():
    view = tutor.new_game("Last One", NAMES[:3], 1, limit=50).view("Ann")
    assert LIMIT.search(score_sheet(view))
    assert (view.limit, single_round(1).view(0).limit) == (50, None)
