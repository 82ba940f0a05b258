"""The library: every game is legal and fully annotated, and what its notes say is true."""

from functools import cache

import pytest

import tutor
from tests.positions import moments_of
from tests.records.library_facts import Note, expressions_for, notes
from tutor.coach.judgement import mark_for
from tutor.engine import catalogue
from tutor.games.last_one.rules.events import CardPlayed, ForgotCall, Reshuffled
from tutor.games.no_thanks.rules.events import Fitted, Forced
from tutor.records import read_file
from tutor.records.cursor import MISTAKES
from tutor.records.tree import Place, Tree

each_example = pytest.mark.parametrize("path", tutor.examples(), ids=lambda path: path.stem)


@cache
def tree_of(path):
    return Tree(read_file(path))


def named(title):
    return next(tree_of(path) for path in tutor.examples() if tree_of(path).record.title == title)


def events(tree, kind):
    return [event for event in tree.main.timeline.events if isinstance(event, kind)]


@pytest.mark.parametrize("game", catalogue.names())
def test_each_game_has_six_examples_in_which_every_rule_occurs(game):
    timelines = [tree_of(path).main.timeline for path in tutor.examples(game)]
    assert len(timelines) >= 6
    assert {timeline.setup.game for timeline in timelines} == {game}
    assert any(timeline.state.over for timeline in timelines)
    cited = {event.rule for timeline in timelines for event in timeline.events}
    assert cited == {rule.id for rule in tutor.rules(game)}


def test_an_unknown_game_has_no_examples():
    with pytest.raises(tutor.TutorError, match="no game called"):
        tutor.examples("Snap")


@each_example
def test_an_example_is_whole_annotated_and_credited(path):
    record, state = tree_of(path).record, tree_of(path).main.timeline.state
    assert state.over or state.went_out is not None
    assert record.title and record.header["theme"] and record.introduction
    assert record.header["author"] == "Computer-played, with model-written notes"
    assert sum(bool(entry.comment) for entry in record.entries) >= 12
    assert sum(bool(entry.ask) for entry in record.entries) >= 2
    assert any(entry.variations for entry in record.entries)
    assert tutor.dumps(record) == path.read_text(encoding="utf-8")


@each_example
def test_what_the_notes_state_is_true(path):
    expressions = expressions_for(path)
    for note in notes(tree_of(path)):
        note.check(expressions.pop(note.key, []))
    assert expressions == {}


@pytest.mark.parametrize(
    ("title", "length", "text", "expressions"),
    [
        ("A first game", 28, "Ann now has 16 counters.", ["after.supply(Ann)"]),
        ("A first game", 28, "Ann now has 15 counters.", []),
        ("A first game", 28, "Ann now has fifteen counters.", []),
        ("A first game", 28, "Bo's 28 is safe.", []),
        ("A first game", 28, "A 16 may come.", []),
        ("A first game", 28, "She has 27–28.", []),
        ("A first game", 28, "She is broke.", ["supply(Ann) == 0"]),
        ("The long chain", 6, "Ann holds the 4♥.", []),
    ],
)
def test_a_false_or_unchecked_note_is_caught(title, length, text, expressions):
    with pytest.raises(AssertionError):
        Note(named(title), Place((), length), "comment", text).check(expressions)


@each_example
def test_the_coach_contradicts_no_mark(path):
    tree, marks = tree_of(path), 0
    for route in tree.routes():
        branch = tree.branch(route)
        for index, entry in enumerate(branch.entries):
            if not entry.mark:
                continue
            marks += 1
            view = branch.timeline.view(entry.line.seat, branch.moment(index))
            where = f"{entry.mark} at {Place(route, index + 1)}"
            if entry.line.move not in view.moves:  # a slip, which the rules themselves punish
                assert entry.mark in MISTAKES, where
                continue
            loss = tutor.advise(view).option(entry.line.move).loss
            is_worse = loss > 0 if entry.mark == "?!" else bool(mark_for(loss))
            assert is_worse == (entry.mark in MISTAKES), f"{where} loses {loss:.3f}"
    assert marks


def test_the_no_thanks_games_show_their_themes():
    joins = [each for each in events(named("Mind the gaps"), Fitted) if "joins" in each.text]
    assert len(joins) >= 3
    assert len(events(named("The price of saying no"), Forced)) >= 3
    assert len(named("A crowded table").record.setup.players) == 7
    assert named("A dead heat").main.timeline.events[-1].rule == "nt.tie"
    greedy = named("One lap too many").main.timeline
    sent_round, snatched = greedy.lines[-2:]
    game = tutor.loads(tutor.dumps(named("One lap too many").record))
    assert (sent_round.verb, snatched.verb) == ("pass", "take")
    assert game.players[sent_round.seat] not in game.winners
    game.undo()
    game.undo()
    game.play("take")
    assert game.winners == [game.players[sent_round.seat]]


def test_the_last_one_games_show_their_themes():
    chain = named("The long chain").main.timeline
    answers = [
        (line.seat != moment.state.defender, line.move.card)
        for line, moment in zip(chain.lines, moments_of(chain), strict=False)
        if line.verb == "play" and moment.state.aggressor is not None
    ]
    assert len(answers) >= 6
    assert (True, "JOKER") in answers
    last_plays = events(named("Three threes"), CardPlayed)[-4:]
    assert [play.card.rank for play in last_plays[:3]] == [3, 3, 3]
    assert len({play.seat for play in last_plays}) == 1
    assert events(named("Two little words"), ForgotCall)
    assert events(named("The stock runs out"), Reshuffled)
    end = named("Caught with the joker").main.timeline.state
    assert end.over and "JOKER" in end.hands[1]
    assert end.totals[1] - 40 < end.options["limit"] <= end.totals[1]
