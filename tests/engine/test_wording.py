"""Events and refusals are facts, which a game's wording turns into sentences when they are read."""

import ast
import pickle
from importlib import import_module
from inspect import getmembers, isclass, signature

import pytest

import tutor
from tests.positions import NAMES, last_one, played_out
from tutor.engine import catalogue, moves


@pytest.mark.parametrize("name", catalogue.names())
def test_every_kind_of_event_has_its_sentence(name):
    module = import_module(f"tutor.games.{catalogue.folder(name).name}.rules.events")
    kinds = [kind for _, kind in getmembers(module, isclass) if kind.__module__ == module.__name__]
    wordless = moves.words_for.dispatch(object)
    assert kinds
    assert [kind for kind in kinds if moves.words_for.dispatch(kind) is wordless] == []


@pytest.mark.parametrize("name", catalogue.names())
def test_every_refusal_gives_just_the_facts_that_its_sentence_takes(name):
    folder = catalogue.folder(name)
    made = {
        (call.args[0].value, frozenset(fact.arg for fact in call.keywords))
        for path in folder.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "Refused"
    }
    worded = import_module(f"tutor.games.{folder.name}.wording.refusals").REFUSALS
    assert made == {(key, frozenset(signature(words).parameters)) for key, words in worded.items()}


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
    why, rule = error.args
    assert (why.id, why.facts, rule) == ("no-match", {"card": "9C", "top": "5H"}, "lo.match")
    assert error.reason == "the 9♣ does not match the 5♥, which needs a heart or another five"
