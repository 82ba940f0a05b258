import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tutor.course.lessons.sandboxes import make_sandbox
from tutor.games.last_one.rules.events import CardPlayed, DrewPenalty


def outcome(**settings):
    return [frame.text for frame in make_sandbox("chain", settings).frames()]


@pytest.mark.parametrize(
    ("cards", "counters", "working"),
    [
        ("13 15 16", 0, "13 + 15 − 0 = 28"),
        ([13, 14, 15, 16], 0, "13 − 0 = 13"),
        ("3, 10, 11, 12, 13, 20", 5, "3 + 10 + 20 − 5 = 28"),
        (4, 9, "4 − 9 = −5"),
    ],
)
def test_a_score_is_worked_out(cards, counters, working):
    assert working in make_sandbox("score", {"cards": cards, "counters": counters}).result()


def test_each_click_says_what_it_did_to_the_score():
    sandbox = make_sandbox("score", {"cards": "13 15 16"})
    for target, news in [
        ("card:14", "so the 15 stops counting. The score goes from 28 to 13."),
        ("card:17", "so it costs nothing. The score stays at 13."),
        ("card:15", "Without the 15 below it, the 16 counts. The score goes from 13 to 29."),
        ("counters:-5", "You have 0 counters. The score stays at 29."),
        ("counters:5", "You have 5 counters. The score goes from 29 to 24."),
        ("clear", "The score goes from 24 to 0."),
    ]:
        sandbox.click(target)
        assert news in sandbox.result()


def test_the_published_chain():
    assert outcome(cards="Ann holds 4; Bo holds 5")[-2:] == [
        "Ann draws 5 cards.",
        "Bo sits after the defender, so must play next, on the 5♥.",
    ]


def test_a_chain_can_climb_to_the_king_with_a_joker_in_it():
    steps = outcome(cards="Ann holds 4 6 8 10 Q; Bo holds 5H 7 joker J K", players=2)
    assert "Bo plays a joker as the 9♥." in steps
    assert steps[-3] == "Nothing answers a king, so Ann must draw 10 cards."


def test_the_real_card_is_played_before_a_joker():
    assert "Bo answers the 4♥ with the 5♥." in outcome(cards="Ann holds 4; Bo holds joker 5")


_CLICKS = st.tuples(st.integers(0, 11), st.integers(0, 6)) | st.integers(2, 6)


@given(st.lists(_CLICKS, max_size=40))
def test_whoever_played_the_card_before_the_last_draws(clicks):
    sandbox = make_sandbox("chain", {"players": 6})
    for click in clicks:
        if isinstance(click, int):
            sandbox.click(f"players:{click}")
        elif click[0] or click[1] < sandbox.players:
            sandbox.click(f"give:{click[0]}:{click[1] if click[1] < sandbox.players else 'nobody'}")
    history = sandbox.frames()[-1].view.history
    players = [event.seat for event in history if isinstance(event, CardPlayed)]
    (draw,) = [event for event in history if isinstance(event, DrewPenalty)]
    assert draw.seat == (players[-2] if players[1:] else (players[0] + 1) % sandbox.players)
    assert draw.number == min(3 + len(players), 10)


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("sand", {}, "no sandbox called"),
        ("score", {"chips": 3}, "it takes cards and counters"),
        ("score", {"cards": "2"}, "from 3 to 35"),
        ("score", {"cards": "ten"}, "should be a whole number"),
        ("score", {"counters": -1}, "from 0 to 55"),
        ("chain", {"players": 7}, "from 2 to 6"),
        ("chain", {"cards": "Bo holds 5"}, "must hold the four"),
        ("chain", {"cards": "Ann holds 4; Bo holds 4"}, "cannot be handed out"),
        ("chain", {"cards": "Zed holds 4"}, "nobody here is called"),
        ("chain", {"cards": "4 5"}, "should be like"),
    ],
)
def test_bad_settings_say_why(name, settings, cause):
    with pytest.raises(tutor.TutorError, match=cause):
        make_sandbox(name, settings)
