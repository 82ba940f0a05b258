"""Events and refusals are facts, which a game's wording turns into sentences when they are read."""

import pickle
from importlib import import_module
from inspect import getmembers, isclass

import pytest

import tutor
from tests.positions import NAMES, last_one, played_out
from tutor.engine import catalogue, moves
from tutor.games.last_one.rules import refusals


@pytest.mark.parametrize("name", catalogue.names())
@pytest.mark.parametrize("facts", ["events", "refusals"])
def test_every_kind_has_its_sentence(name, facts):
    module = import_module(f"tutor.games.{catalogue.folder(name).name}.rules.{facts}")
    kinds = [kind for _, kind in getmembers(module, isclass) if kind.__module__ == module.__name__]
    wordless = moves.words_for.dispatch(object)
    assert kinds
    assert [kind for kind in kinds if moves.words_for.dispatch(kind) is wordless] == []


@pytest.mark.parametrize("name", catalogue.names())
def test_a_game_that_nobody_reads_builds_no_sentence(name, monkeypatch):
    built = []
    monkeypatch.setattr(moves, "words_for", built.append)
    event = played_out(tutor.new_game(name, NAMES[:3], seed=1)).view("Ann").history[-1]
    assert built == []
    assert event.text is None
    assert built == [event]


def test_a_refusal_keeps_its_facts_and_its_words_in_another_process():
    with pytest.raises(tutor.IllegalMove) as caught:
        last_one("Ann holds 9C 5S; Bo holds 6S; pile 5H; Ann to move", 2).play("play 9C")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.args == (refusals.NoMatch(card="9C", top="5H"), "lo.match")
    assert error.reason == "the 9♣ does not match the 5♥, which needs a heart or another five"
