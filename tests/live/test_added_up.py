"""A room's tables, and friends', when the scores of several games are added up."""

import re
from collections import Counter

import tutor
from tests.driving import labels, press, text
from tests.live.consoles import Sitting
from tests.live.test_friends import invite
from tests.live.test_real_cards import send
from tests.live.test_tables import NAMES, matches, take_everything
from tutor.course.learner.store import home_store
from tutor.engine.words import signed
from tutor.flows.frame import REPLY
from tutor.live.console.routes import friends
from tutor.live.room import PATIENCE


def recorded_totals(school):
    totals = Counter()
    for record in school.results()["records"].values():
        totals.update(tutor.loads(record).scores)
    return totals


def test_tables_keep_their_seats_and_totals_through_a_restart(school):
    devices = school.join(*NAMES[:6])
    school.seat(size=3, games=2, added_up=2)
    seats = [match.seats for match in matches(school)]
    take_everything(school, devices)
    assert "After game 1 of 2" in devices[0].text
    school.restart()
    school.steer("next")
    school.restart()
    assert [match.seats for match in matches(school)] == seats
    assert f"total {signed(recorded_totals(school)['Ann'])}" in devices[0].text
    take_everything(school, devices)
    totals, last = recorded_totals(school), [row for row in school.rows() if row["Game"] == 2]
    assert {row["Name"]: row["Total so far"] for row in last} == dict(totals)
    for row in last:
        rivals = [each["Name"] for each in last if each["Table"] == row["Table"]]
        assert row["Place by total"] == 1 + sum(totals[r] < totals[row["Name"]] for r in rivals)
        assert "overall" in devices[NAMES.index(row["Name"])].text
    assert school.overview.count("overall") == 2


def test_the_computer_keeps_the_seat_of_a_pupil_who_leaves(school):
    ann, bo, cy = school.join(*NAMES[:3])
    school.seat(size=3, games=3, added_up=3)
    take_everything(school, [ann, bo, cy])
    cy.hang_up()
    school.tick(PATIENCE)
    school.steer("next")
    while not matches(school)[0].is_over:
        take_everything(school, [ann, bo])
        school.tick()
    cy.connect()
    school.steer("next")
    assert f"total {signed(recorded_totals(school)['Cy'])}" in cy.text
    school.do("remove", pupil=school.id_of("Bo"))
    school.steer("finish")
    assert "overall" in ann.text


def test_a_game_that_the_computer_finished_is_said_to_be_in_the_total(school):
    ann, *_ = school.join(*NAMES[:3])
    school.seat(size=3, games=2, added_up=2)
    for key in ("finish", "next", "finish"):
        school.steer(key)
    assert "still goes into your total" in ann.text
    assert "does not count" not in ann.text
    assert "Game 1 is still in the total: " in school.overview
    assert "not counted" not in school.overview.lower()
    (line,) = school.room.activity.takeaway(school.room.pupils.called("Ann")).lines
    assert line.score.endswith(f" {signed(recorded_totals(school)['Ann'])}")


def test_latecomers_take_a_computers_seat_or_a_new_table(school):
    early = school.join(*NAMES[:2])
    school.seat(size=3, games=2, added_up=2)
    school.steer("finish")
    late = school.join(*NAMES[2:4])
    first = matches(school)[0]
    school.steer("next")
    old, new = matches(school)
    tournament = school.room.activity.tournament
    assert (len(old.people), len(new.people)) == (3, 1)
    assert tournament.totals(old).sums == [score for _, score, *_ in first.results]
    school.steer("finish")
    assert all("overall" in each.text for each in (*early, *late))


def test_results_with_real_cards_are_added_up_too(school):
    ann, *_ = school.join(*NAMES[:3])
    school.seat(size=3, games=2, added_up=2)
    school.steer("cards:1")
    send(ann, {"Ann": 10, "Bo": 20, "Cy": 90})
    school.steer("next")
    send(ann, {"Ann": 41, "Bo": 30, "Cy": 0})
    assert "Bo wins overall, with a total of 50." in ann.text
    summary = school.room.activity.takeaway(school.room.pupils.called("Ann"))
    assert re.search("2 games added up.*51", str(summary))
    assert {row["Name"]: row["Standing"] for row in school.rows()} == {"Bo": 1, "Ann": 2, "Cy": 3}


def test_pupils_see_the_leaders_only_if_the_teacher_asks(school):
    devices = school.join(*NAMES[:6])
    for leaders in (False, True):
        school.seat(size=3, leaders=leaders)
        take_everything(school, devices)
        devices[0].act("tab:standings")
        assert ("Beaten" in devices[0].text) == leaders
        assert ("Your games" in devices[0].text) != leaders


def test_friends_add_up_and_then_start_afresh(wire, school):
    record = tutor.dumps(tutor.new_game("No Thanks!", ["You", "Ann", "Bob"], 1))
    lobby = Sitting(
        lambda door, learner: friends(door, learner, record, 2),
        ("lobby", "two"),
        home_store().chosen,
    )
    (bo,) = school.join("Bo")
    assert "You play 2 games" in text(lobby)
    for label in ("Deal", "Let the computer finish"):
        press(lobby, label)
    assert "Go back to that table" in labels(invite("Last One"))
    (table,) = (each for each in lobby.frame().walk() if each.regions.get(REPLY))
    assert [it.label for it in table.placed_actions() if it.row == REPLY] == ["Deal the next game"]
    for label in ("Deal the next game", "Let the computer finish"):
        press(lobby, label)
    assert "overall" in bo.text
    press(lobby, "Start again, with new totals")
    assert "game 1 of 2" in bo.text
    assert school.room.activity.tournament.totals(matches(school)[0]).scores == ()
