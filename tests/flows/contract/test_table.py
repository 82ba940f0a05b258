"""The tables, the set-up form, the guided games and the class deal."""

from functools import partial
from pathlib import Path

import pytest

import tutor
from tests.flows.contract.suite import Listed, check, contract_for
from tests.positions import NAMES, last_one, no_thanks
from tutor.flows.guided.flow import GuidedFlow
from tutor.flows.guided.script import script_of
from tutor.flows.playing import routes
from tutor.flows.playing.class_deal import ClassDeal
from tutor.flows.playing.first_game import GuidedTable
from tutor.flows.playing.host import OneGame, TableHost
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.playing.lent_game import LentGame, Loan
from tutor.flows.playing.lobby import Lobby
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.runner import Runner
from tutor.flows.table.seating import PERSON, players_for
from tutor.flows.table.settings import Style

# Review and the room for friends are listed on their own. The coach is slow, so one run asks it.
OTHER_SCREENS = "review|invite"
SLOW = f"{OTHER_SCREENS}|hint|threshold|kind:"
MOVES = "decide|card:|choose|round|lift|hide|continue|answer:"
SHORT_ROUND = "Ann holds 8H KH; Bo holds 4H 6C 7H; Cy holds 6S 5H; pile 9H; Ann to move"


def nearly_over():
    game = tutor.new_game("No Thanks!", NAMES[:3], seed=7)
    for _ in range(21):
        game.play("take")
    return game


def playing_on(game):
    return partial(routes.play_on, record=tutor.dumps(game), you="Ann", level=None)


def table(game, people, **how):
    players = [PERSON] * people + ["casual"] * (3 - people)
    return lambda door, _: TableFlow(game(), players, door, **how).start()


def lent():
    """A program keeps its Game and the loan, while its table is made anew."""
    held = {}

    def make(door, learner):
        game, loan = held.setdefault(Path.cwd(), (last_one(SHORT_ROUND), Loan()))
        players_for(game)
        return LentGame(door, learner, game, loan, Style(), players_for)

    return make


ROUND = Listed(
    "the end of a round",
    playing_on(last_one(SHORT_ROUND)),
    (OneGame, TableHost, KeptTable),
    opening=(("guest/table/switch", "on"), "guest/table/card:KH"),
    avoid=SLOW,
    favour=MOVES,
)
GUIDED = Listed(
    "guided No Thanks!",
    partial(GuidedTable, game="No Thanks!"),
    (GuidedTable, GuidedFlow),
    avoid=OTHER_SCREENS,
    favour=MOVES,
    runs=2,
    steps=20,
)
LISTED = [
    ROUND,
    GUIDED,
    Listed(
        "guided Last One",
        lambda door, _: GuidedFlow(script_of("Last One").new_game(), door).start(),
        (GuidedFlow,),
        favour=MOVES,
        runs=1,
        steps=50,
    ),
    Listed(
        "the end of a game",
        playing_on(nearly_over()),
        (OneGame,),
        avoid=SLOW,
        favour="take|again|undo",
        runs=2,
    ),
    Listed(
        "the coach",
        playing_on(no_thanks("offer 35; Ann to move")),
        (OneGame,),
        opening=("guest/table/settings", ("guest/table/set:threshold", "0.03")),
        avoid=f"{OTHER_SCREENS}|set:",
        favour="hint|take|rethink|show",
        runs=1,
        steps=12,
    ),
    Listed(
        "friends at one screen",
        table(partial(last_one, SHORT_ROUND), 2, one_screen=True, style=Style(step=True)),
        (TableFlow,),
        avoid=SLOW,
        favour=f"{MOVES}|^step",
        personal=False,
    ),
    Listed(
        "a screen each",
        table(partial(last_one, SHORT_ROUND), 2),
        (TableFlow,),
        seats=2,
        avoid=SLOW,
        favour=MOVES,
        personal=False,
    ),
    Listed(
        "the set-up form",
        partial(routes.play, game=None, level=None),
        (Lobby,),
        prepare=lambda _: tutor.save(nearly_over(), "friday.game"),
        files={"upload": lambda: [("a.game", tutor.dumps(last_one(SHORT_ROUND)).encode())]},
        avoid=SLOW,
        favour="start|new|resume|take|load|files|options|friends",
    ),
    Listed(
        "a game at once",
        partial(routes.play, game="Last One", level="careful"),
        (Lobby,),
        avoid=SLOW,
        favour="draw|new|resume",
        runs=1,
    ),
    Listed("a program's game", lent(), (LentGame,), avoid=SLOW, favour=MOVES, runs=2),
    Listed(
        "the class deal",
        partial(ClassDeal, game="No Thanks!", number=7),
        (ClassDeal,),
        opening=("start", *["guest/table/decide:take"] * 21),
        avoid=SLOW,
        favour="take|start",
        runs=1,
    ),
]
test_contract = contract_for(LISTED)


def forgetting(kind, *keys):
    whole = kind.memory.fget
    return property(lambda self: {k: v for k, v in whole(self).items() if k not in keys})


def test_the_suite_finds_a_guided_question_that_is_asked_again(tmp_path, monkeypatch):
    monkeypatch.setattr(GuidedFlow, "memory", forgetting(GuidedFlow, "answers"))
    with pytest.raises(pytest.fail.Exception, match="rebuilt|renamed"):
        check(GUIDED, tmp_path)


def test_the_suite_finds_a_score_screen_that_is_skipped(tmp_path, monkeypatch):
    monkeypatch.setattr(Runner, "memory", forgetting(Runner, "shown"))
    with pytest.raises(pytest.fail.Exception, match="undisturbed: .*The round is over"):
        check(ROUND, tmp_path)
