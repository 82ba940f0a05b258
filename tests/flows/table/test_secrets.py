"""No frame shows a seat's secrets to anybody else."""

import random
import re

import pytest

import tutor
from tests.driving import enter, labels, press
from tests.flows.table.playing import press_all, random_action, shown, table_for
from tests.positions import NAMES, last_one, no_thanks
from tutor.flows.table.screens import ONLOOKER
from tutor.flows.table.settings import Features, Style

SEED = 86420135
HANDS = "Ann holds KH 5D 6D; Bo holds 6C 7C KC; Cy holds 6S 7S KS; pile 9H; Ann to move"
every_game = pytest.mark.parametrize("name", ["No Thanks!", "Last One"])


def exposed(flow, screen):
    """The seats whose hand, or whose counters, the frame gives away while they are secret."""
    frame, state = flow.frame(screen), flow.runner.playback.moment.state
    found = set()
    for seat in range(len(state.players)):
        if state.game == "Last One":
            everything = "".join(frame.regions[name] for name in ("table", "banner", "panel"))
            secret = () if state.added_up[seat] else set(state.hands[seat]) - {"JOKER"}
            seen = any(f'data-fly="{card}"' in everything for card in secret)
        else:
            place = frame.regions["table"].split(f'data-fly="seat-{seat}"')[1].split("</div>")[0]
            seen = seat >= state.scored and re.search(r"\d\scounters?|score", place)
        found |= {seat} if seen else set()
    return found


@every_game
@pytest.mark.parametrize("luck", range(3))
def test_at_one_screen_secrets_show_only_once_their_owner_has_lifted_the_cover(name, luck):
    luck, people = random.Random(luck), (0, 1, 3)
    flow = table_for(tutor.new_game(name, NAMES[:4], SEED), people, one_screen=True)
    holder, lifted = None, set()
    for _ in range(350):
        key, value = random_action(flow, luck)
        if next_up := re.match(r"(\w+) is next", shown(flow)):
            holder = None  # the screen is being passed on
        if key == "lift":
            holder = NAMES.index(next_up[1])
        if key not in ("hint", "set:threshold", "set:fair"):
            flow.act(key, value)
        assert exposed(flow, 0) <= {holder}
        lifted |= exposed(flow, 0)
        for job in flow.clock.take() if luck.random() < 0.8 else ():
            job.deliver()
            assert exposed(flow, 0) <= {holder}
    assert len(lifted) > 1


@every_game
def test_at_their_own_screens_people_see_only_their_own_secrets_and_never_the_seed(name):
    flow = table_for(tutor.new_game(name, NAMES[:3], SEED), people=(0, 1), style=Style(pace=0))
    for _ in range(30):
        flow.clock.settle()
        for screen in (0, 1, 2, ONLOOKER):
            assert exposed(flow, screen) <= {screen}
            assert str(SEED) not in str(flow.frame(screen))
        flow.move_for(flow.waiting_for[0])
    assert exposed(flow, 0) | exposed(flow, 1) == {0, 1}


@pytest.mark.parametrize(
    ("game", "presses"),
    [(last_one, ["Draw", "Hide my cards"]), (no_thanks, ["No thanks!"])],
)
def test_undo_behind_the_cover_shows_nothing(game, presses):
    game = game(HANDS if game is last_one else "offer 35; Ann to move")
    flow = table_for(game, people=(0, 1), one_screen=True, style=Style(pace=0))
    press_all(flow, "I am ready", *presses)
    assert "Bo is next" in shown(flow)
    press(flow, "Undo")
    assert "Ann is next" in shown(flow)
    assert exposed(flow, 0) == set()


def test_a_player_sees_the_card_that_they_drew_before_the_cover_falls():
    flow = table_for(last_one(HANDS), people=(0, 1), one_screen=True, style=Style(pace=0))
    press_all(flow, "I am ready", "Draw")
    flow.clock.settle()
    (drawn,) = flow.game.view("Ann").drawn
    assert (drawn.face in shown(flow), exposed(flow, 0)) == (True, {0})
    press(flow, "Hide my cards")
    assert drawn.face not in str(flow.frame())
    assert exposed(flow, 0) == set()


def test_the_tables_own_pass_is_explained_only_to_its_player():
    game = last_one("Ann holds KH 5D 6D; Bo holds 4H 2C 2D; Cy holds 6S 7S; pile 9H; Ann to move")
    flow = table_for(game)
    flow.act("card:KH")
    flow.clock.settle()
    for screen in (0, 1, ONLOOKER):
        flow.act("tab:history", seat=screen)
        assert ("You hold neither" in shown(flow, "panel", screen)) == (screen == 0)


def test_fair_play_removes_every_help():
    game, features = tutor.new_game("No Thanks!", NAMES[:3], SEED), Features(deal_number=True)
    flow = table_for(
        game, (0, 1), one_screen=True, features=features, style=Style(0, threshold=0.03)
    )
    enter(flow, "Fair play", "on")
    press_all(flow, "I am ready", "Take", "Settings")
    assert not {"Hint", "Undo", "Restart", "Tutor mode"} & set(labels(flow))
    assert "Hint" not in shown(flow, "panel")
    assert str(SEED) not in str(flow.frame())
    for key in ("undo", "restart", "hint"):
        flow.act(key)
    assert flow.runner.playback.moves == ["take"]
    assert all(job.cancelled for job in flow.clock.jobs)
