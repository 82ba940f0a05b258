"""What must hold in every game, whatever is played."""

import copy
import pickle
import random

import pytest
from hypothesis import assume, given, reject
from hypothesis import strategies as st

import tutor
from tests.positions import NAMES, moments_of, part_played, played_out, random_play, some_game
from tutor.drawing.table import felt, score_sheet, still_picture
from tutor.engine import catalogue
from tutor.engine.game import timeline_of
from tutor.engine.timeline import Timeline


@pytest.fixture(params=[*catalogue.names(), "a third game"])
def name(request):
    """Each game, and one unlike them, so that nothing here holds only by their likeness."""
    if request.param == "a third game":
        return request.getfixturevalue("third_game")
    return request.param


def usual_table(name):
    return NAMES[: catalogue.ruleset(name).seats[1]]


def all_that_is_shown(game, name):
    view = game.view(name)
    return view, repr(view), felt(view), score_sheet(view), tutor.hint(view)


@given(data=st.data())
def test_the_steps_tell_every_event_and_each_cites_a_rule(name, data):
    timeline = timeline_of(part_played(name, data))
    steps = [step for index in range(1, len(timeline.lines) + 1) for step in timeline.steps(index)]
    assert [step.event for step in timeline.steps(0) + steps] == timeline.events
    assert {event.rule for event in timeline.events} <= {rule.id for rule in tutor.rules(name)}


@given(data=st.data())
def test_every_listed_move_plays_by_its_text_and_undo_restores(name, data):
    game = part_played(name, data)
    before = tutor.dumps(game), [game.view(player) for player in game.players]
    moves = game.legal_moves()
    assert len(set(moves)) == len(moves)
    for move in moves:
        assert game.play(str(move))
        game.undo()
        assert (tutor.dumps(game), [game.view(player) for player in game.players]) == before


@given(data=st.data())
def test_a_record_round_trips_and_the_game_goes_on_the_same(name, data):
    game = part_played(name, data)
    loaded = tutor.loads(tutor.dumps(game))
    assert loaded.record == game.record
    assert list(random_play(loaded, 1, 40)) == list(random_play(game, 1, 40))
    assert tutor.dumps(loaded) == tutor.dumps(game)


@given(data=st.data())
def test_a_record_may_stop_after_any_line(name, data):
    whole = tutor.dumps(part_played(name, data)).splitlines()
    cut = whole[: data.draw(st.integers(whole.index(""), len(whole)))]
    again = tutor.dumps(tutor.loads("\n".join(cut))).splitlines()
    assert len(again) >= len(cut)
    assert again == whole[: len(again)]


@given(data=st.data())
def test_a_position_round_trips(name, data):
    game = part_played(name, data)
    timeline = timeline_of(game)
    assume(game.to_move)
    try:
        lines = timeline.rules.write_position(timeline.state)
    except tutor.TutorError:
        reject()  # a game may have decisions that no position describes
    header = tutor.dumps(game).split("\n\n")[0]
    loaded = tutor.loads("\n".join([header, "position", *lines]))
    assert (loaded.legal_moves(), loaded.scores) == (game.legal_moves(), game.scores)
    assert timeline.rules.write_position(timeline_of(loaded).state) == lines


@given(data=st.data())
def test_the_seed_of_the_cards_to_come_changes_nothing_that_is_shown(name, data):
    game = part_played(name, data)
    other = tutor.loads(tutor.dumps(game).replace(f"seed: {game.seed}", f"seed: {game.seed + 1}"))
    for player in game.players:
        assert all_that_is_shown(other, player) == all_that_is_shown(game, player)


@given(data=st.data())
def test_swapping_two_cards_that_a_seat_has_never_seen_changes_nothing_that_it_is_shown(data):
    game = tutor.new_game("Last One", NAMES[:4], data.draw(st.integers(0, 1000)))
    list(random_play(game, 1, data.draw(st.integers(0, 12))))
    state = timeline_of(game).state
    hidden = [card for card in sum(state.hands[1:], ()) if card != "JOKER"]
    first = data.draw(st.sampled_from(hidden))
    second = data.draw(st.sampled_from([card for card in state.stock if card != "JOKER"]))
    swap = {first: second, second: first}
    lines = [
        " ".join(swap.get(word, word) for word in line.split()) if " as " not in line else line
        for line in tutor.dumps(game).splitlines()
    ]
    other = tutor.loads("\n".join(lines))
    assert timeline_of(other).state.hands != state.hands
    assert all_that_is_shown(other, "Ann") == all_that_is_shown(game, "Ann")


@given(data=st.data())
def test_a_hint_explains_each_legal_move_with_known_rules(name, data):
    game = some_game(name, data)
    for _ in random_play(game, 2, 60):
        view = game.view(game.to_move or "Ann")
        options = tutor.hint(view).options
        assert [option.move for option in options] == game.legal_moves() == view.legal_moves()
        assert all(option.text and all(map(catalogue.rule, option.rules)) for option in options)


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_computer_players_finish_games_at_every_table_size(name, level):
    for players in catalogue.ruleset(name).seats:
        game = played_out(tutor.new_game(name, NAMES[:players], seed=players), level)
        best = min(game.scores.values(), key=catalogue.ruleset(name).best.order)
        assert {game.scores[winner] for winner in game.winners} == {best}
        assert "Game over" in game._repr_html_()


def test_names_stay_text_in_every_picture(name):
    players = ["<img src=x onerror=a>", '"><b>&amp', "$x$"]
    timeline = timeline_of(played_out(tutor.new_game(name, players, seed=1)))
    for moment in [*random.Random(1).sample(moments_of(timeline), 40), timeline.now]:
        view = timeline.view(0, moment, all_open=True)
        html = still_picture(view) + score_sheet(view)
        assert "<img" not in html
        assert '"><b>&amp' not in html


def test_games_and_views_can_be_copied_and_sent_to_another_process(name):
    game = tutor.new_game(name, usual_table(name), seed=5)
    list(random_play(game, 1, 20))
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.play(pickle.loads(pickle.dumps(twin.view(twin.to_move))).legal_moves()[0])
        twin.undo()
        assert tutor.dumps(twin) == tutor.dumps(game)


def test_a_refused_line_changes_nothing(name):
    game = tutor.new_game(name, usual_table(name), seed=2)
    timeline = timeline_of(game)
    for _ in random_play(game, 2, 40):
        before = game.view("Ann")
        with pytest.raises(tutor.IllegalMove):
            timeline.add(timeline.lines[0])
        assert game.view("Ann") == before


def test_a_timeline_deals_only_when_asked(name):
    timeline = Timeline(tutor.new_game(name, usual_table(name)).record.setup)
    assert (timeline.lines, timeline.state.turn) == ([], None)
    assert timeline.run_on()
    assert timeline.state.turn is not None


def test_a_table_from_long_ago_is_the_one_that_was_played_on(name):
    game = tutor.new_game(name, usual_table(name), seed=4)
    timeline, seen = timeline_of(game), {}
    for _ in random_play(game, 4, 400):
        seen[len(timeline.lines)] = timeline.now
    assert len(seen) > 40
    assert timeline.moment(min(seen)) is not seen[min(seen)], "old tables are let go"
    assert {length: timeline.moment(length) for length in reversed(seen)} == seen
