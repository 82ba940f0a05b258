"""The viewer, the library, the picker and Your play."""

from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import tutor
from tests.flows.contract.suite import Listed, check, contract_for
from tests.flows.replay.screens import COSTLY, keep
from tests.records.samples import CHAIN, THIRTY_THREE
from tutor.course.learner.learner import Learner
from tutor.flows.replay import routes
from tutor.flows.replay.editor import NoteEditor
from tutor.flows.replay.game_review import GameReview
from tutor.flows.replay.library import Library
from tutor.flows.replay.notes import UnsavedNotes
from tutor.flows.replay.picker import PositionPicker
from tutor.flows.replay.viewer import Viewer
from tutor.flows.replay.your_play import YourPlay
from tutor.records.editing import open_record

SLOW = "tab:chart|page$"  # drawing a chart or a web page takes a second, in each world
UPLOADS = {key: lambda: [("sent.game", CHAIN.encode())] for key in ("upload", "library/upload")}


@cache
def short_game():
    game = tutor.loads(COSTLY)
    while game.to_move:
        game.play("take")
    return game


def with_a_file(_learner):
    Path("own.game").write_text(THIRTY_THREE, encoding="utf-8")


def with_a_game(learner):
    with_a_file(learner)
    keep(learner.games, short_game(), most=2, replacing=f"of-{learner.id}")


def own_file(door, learner):
    return Viewer(door, learner, *open_record("own.game"))


EDITING = Listed(
    "editing",
    own_file,
    (Viewer,),
    with_a_file,
    opening=("edit", "next"),
    favour="comment|^mark|^save|decide|discard|original|^name|remove",
    avoid=SLOW,
)
LIBRARY = Listed(
    "library",
    Library,
    (Library, Viewer),
    with_a_game,
    files=UPLOADS,
    favour="upload|^file|^notes|leave|edit|comment$|discard",
    avoid=f"{SLOW}|example|watch|review",  # the coach takes seconds over a whole game
    runs=2,
)
LISTED = [
    EDITING,
    LIBRARY,
    Listed(
        "guessing",
        lambda door, learner: routes.replay(door, learner, CHAIN),
        (Viewer,),
        opening=(("more", "on"), ("guess", "1"), "end"),
        favour="^end|card:|choose|decide|skip|switch",
        avoid=SLOW,
    ),
    Listed(
        "review",
        lambda door, learner: routes.review(door, learner, COSTLY, "You", None),
        (GameReview, Viewer),
        favour="practise|whole|numbers|first|go:.*-|edit|comment$|^back|leave",
        avoid=SLOW,
    ),
    Listed(
        "review of several",
        lambda door, learner: routes.review(door, learner, THIRTY_THREE, None, None),
        (GameReview,),
        favour="^player|moment|next",
        avoid="whole|^play$|practise",
        runs=1,
    ),
    Listed(
        "chart",
        own_file,
        (Viewer,),
        with_a_file,
        opening=("reveal", "tab:chart"),
        favour="annotate|move:",
        runs=1,
        steps=5,
    ),
    Listed(
        "picker",
        lambda door, learner: routes.pick(door, learner, "Use it"),
        (PositionPicker,),
        personal=False,
        files=UPLOADS,
        favour="upload",
        avoid=f"{SLOW}|example",
        runs=1,
    ),
    Listed(
        "your play",
        YourPlay,
        (YourPlay, GameReview),
        with_a_game,
        favour="review|leave|^game",
        avoid=f"{SLOW}|^puzzles|^play",  # those screens are slow, and are listed by themselves
        runs=1,
        steps=15,
    ),
]
test_contract = contract_for(LISTED)


def as_guest(learner):
    guest = copy(learner)
    guest.id = "guest"
    return guest


def notes_for_everybody(patch):
    begin = UnsavedNotes.__init__

    def shared(notes, learner, opened):
        begin(notes, as_guest(learner), opened)

    patch.setattr(UnsavedNotes, "__init__", shared)
    return EDITING


def one_library_for_everybody(patch):
    """What one learner opens stays up for the next."""
    place = Learner.place

    def shared(learner, kind, name=""):
        return place(
            as_guest(learner) if kind in ("contract", "open record") else learner, kind, name
        )

    patch.setattr(Learner, "place", shared)
    return replace(LIBRARY, favour="upload|^file|^game")


def a_comment_only_in_its_field(patch):
    patch.setattr(NoteEditor, "_keep_if_unlike", lambda _editor, _before: None)
    return EDITING


@pytest.mark.parametrize(
    "fault", [notes_for_everybody, one_library_for_everybody, a_comment_only_in_its_field]
)
def test_the_contract_finds_the_released_faults(fault, monkeypatch, tmp_path):
    with pytest.raises(pytest.fail.Exception, match="disturbed"):
        check(fault(monkeypatch), tmp_path)
