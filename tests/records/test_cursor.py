import pytest

import tutor
from tests.records.samples import CHAIN, THIRTY_THREE, played
from tutor.records import read, read_file
from tutor.records.cursor import Cursor
from tutor.records.tree import Place


def walk(cursor, step):
    visited = [(str(cursor.place), cursor.event)]
    while step():
        visited.append((str(cursor.place), cursor.event))
    return visited


def places(cursor, step):
    return [place for place, _ in walk(cursor, step)]


def test_a_deal_is_one_step_and_a_forced_draw_is_another():
    cursor = Cursor(read(CHAIN))
    forwards = places(cursor, cursor.forward)
    assert forwards == ["0", *map(str, range(5, 15))]
    assert places(cursor, cursor.back) == forwards[::-1]


@pytest.mark.parametrize("path", tutor.examples()[::5], ids=lambda path: path.stem)
def test_stepping_by_event_tells_each_event_once_in_both_directions(path):
    cursor = Cursor(read_file(path))
    told = [cursor.moment.told]
    while cursor.next_event():
        told.append(cursor.moment.told)
    assert told == list(range(told[0], len(cursor.tree.main.timeline.events) + 1))
    while cursor.previous_event():
        told.append(cursor.moment.told)
    assert told[told.index(max(told)) :] == list(range(max(told), 0, -1))


def test_the_table_changes_between_the_events_of_one_move():
    cursor = Cursor(read(CHAIN))
    cursor.go(Place((), 5))
    cursor.next_event()
    assert (cursor.view().top, cursor.view().defender) == ("4H", None)
    cursor.next_event()
    assert cursor.view().defender == 1


def test_a_record_is_shown_as_written_but_its_game_stands_at_a_decision():
    cursor = Cursor(read(THIRTY_THREE))
    cursor.go(Place((), 99))
    assert (cursor.place, cursor.view().offered) == (Place((), 7), None)
    assert cursor.game().to_move == "Ann"
    cursor.go(Place((), 4))
    assert cursor.game().view("Cy").offered == 32
    assert "#" not in tutor.dumps(cursor.game())


def test_variations_are_entered_and_left():
    cursor = Cursor(read(THIRTY_THREE))
    cursor.go(Place.parse("3.0-1.0-1"))
    assert cursor.view().cards == ((33,), (), ())
    assert cursor.game().scores["Ann"] == 33 - 10 - 3
    assert places(cursor, cursor.back) == ["3.0-1.0-1", "3.0-1", "3", "2", "1", "0"]
    cursor.go(Place.parse("3.0-1"))
    assert places(cursor, cursor.forward) == ["3.0-1", "3.0-2", "3.0-3"]
    assert cursor.view().cards == ((), (33,), ())


@pytest.mark.parametrize(
    ("asked", "reached"), [("3.7-1", "4"), ("50.0-1", "7"), ("3.0-9", "3.0-3")]
)
def test_a_place_that_is_gone_gives_the_nearest(asked, reached):
    cursor = Cursor(read(THIRTY_THREE))
    cursor.go(Place.parse(asked))
    assert str(cursor.place) == reached


def test_jumping_to_comments_and_mistakes():
    cursor = Cursor(read(THIRTY_THREE))
    assert places(cursor, cursor.next_comment) == ["0", "3", "4", "6"]
    cursor.go(Place())
    assert places(cursor, cursor.next_mistake) == ["0", "4", "7"]
    cursor.go(Place())
    assert places(cursor, lambda: cursor.next_mistake(0)) == ["0", "7"]
    cursor.go(Place.parse("3.0-1"))
    assert places(cursor, cursor.next_comment) == ["3.0-1", "6"]


def test_rounds_start_at_their_first_decision():
    game = played("Last One", 1000, hand_size=4)
    cursor = Cursor(game.record)
    assert [each.number for each in cursor.rounds()] == list(range(1, game.view("Ann").round + 1))
    cursor.go(Place((), cursor.rounds()[1].dealt))
    assert (cursor.view().round, len(cursor.view().pile)) == (2, 1)
    assert cursor.view().to_move


def test_nothing_passes_an_open_question():
    cursor = Cursor(read(THIRTY_THREE))
    cursor.guess(True)
    for place in ("7", "3.0-1"):
        cursor.go(Place.parse(place))
        assert (str(cursor.place), cursor.open_question) == ("3", "What should Cy do?")
    steps = (cursor.forward, cursor.next_event, cursor.next_comment, cursor.next_mistake)
    assert not any(step() for step in steps)
    cursor.pass_question()
    assert (cursor.open_question, cursor.horizon()) == ("", 7)


def test_guessing_every_move_asks_only_real_choices_of_one_seat():
    cursor = Cursor(read(CHAIN))
    cursor.watch(0)
    cursor.guess(True, every_move=True)
    asked = []
    while cursor.hides_the_rest:
        cursor.go(Place((), 99))
        asked.append((cursor.place.length, cursor.open_question))
        cursor.pass_question()
    # Ann's pass in the chain and her last draw were her only moves.
    assert asked == [(5, "What should Ann do?")]


def test_one_seat_is_not_shown_notes_or_other_hands():
    cursor = Cursor(read(CHAIN))
    cursor.watch(1)
    entries = cursor.record.entries
    assert [cursor.text(entries[index]) for index in (1, 2, 9)] == [
        "Ann holds 4 cards",
        "Bo holds 5♥ 7♦ 8♣ joker",
        "Ann draws 5 cards",
    ]
    assert not cursor.seen(entries[5]).is_annotated
    assert (cursor.seen(entries[6]).mark, cursor.seen(entries[6]).variations) == ("?", ())
    assert cursor.question(Place((), 6)) == "What should Bo do?"
    cursor.watch(1)
    cursor.spoilers = True
    assert cursor.question(Place((), 6)) == "Should Bo use the joker?"
    cursor.watch(0)
    cursor.spoilers = True
    assert cursor.question(Place((), 6)) == ""
