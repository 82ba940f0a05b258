"""A class at tables: seating, secrets, stand-ins, chains, standings and records."""

import json
import re
from itertools import product
from random import Random

import pytest

import tutor
from tests.live.school import School, fix_seeds
from tutor.engine.game import timeline_of
from tutor.engine.ruleset import Best
from tutor.live.activities.tables.standings import results_of, seated
from tutor.live.activities.tables.table import BEAT
from tutor.live.activities.tables.tournament import Tournament
from tutor.live.room import PATIENCE
from tutor.live.simulated import some_actions

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ROUND = {"limit": 1}


def matches(school):
    return school.room.activity.tournament.current


def deciding(devices):
    return next(each for each in devices if each.is_deciding)


def take_everything(school, devices):
    while mover := next((each for each in devices if each.is_deciding), None):
        mover.press("Take")


def test_a_whole_tournament_is_seated_played_and_recorded(school):
    devices = school.join(*NAMES[:7])
    school.seat(games=2)
    assert sorted(len(match.people) for match in matches(school)) == [3, 4]
    assert len({match.seed for match in matches(school)}) == 2
    take_everything(school, devices)
    leaders = [each.who for each in school.room.activity.tournament.standings()]
    school.steer("next")
    school.steer("next")  # twice deals once
    assert leaders[0] in matches(school)[0].people
    assert leaders[-1] in matches(school)[1].people
    take_everything(school, devices)
    games = [tutor.loads(text) for text in school.results()["records"].values()]
    assert len(games) == 4
    played = {(name, score) for game in games for name, score in game.scores.items()}
    assert len(school.rows()) == 14
    assert all((row["Name"], row["Score"]) in played for row in school.rows())
    devices[0].act("tab:standings")
    assert "Download Game 2" in devices[0].text


def test_a_device_acts_only_for_its_seat_and_only_at_the_position_shown(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3)
    mover = deciding(devices)
    for other in set(devices) - {mover}:
        other.act("decide:take")
    stamp = mover.shown["stamp"]
    mover.act("decide:take", stamp=stamp)
    mover.act("decide:take", stamp=stamp)  # they decide again, but have not seen on what
    for key in ("undo", "restart", "skip", "set:pace"):
        mover.act(key, "0")
    assert matches(school)[0].moves == ["take"]


def test_everybody_is_back_where_they_were_after_a_kill(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3)
    for label in ("No thanks!", "Take", "No thanks!"):
        deciding(devices).press(label)
    before = [(each.shown["regions"]["table"], each.offered) for each in devices]
    school.restart()
    assert [(each.shown["regions"]["table"], each.offered) for each in devices] == before


def test_the_computer_stands_in_until_the_pupil_returns(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3)
    away = deciding(devices)
    away.hang_up()
    school.tick(PATIENCE - 1)
    assert matches(school)[0].moves == []
    school.tick()
    assert len(matches(school)[0].moves) == 1
    away.connect()
    assert "while you were away" in away.text
    while not away.is_deciding:
        deciding(devices).press("No thanks!")
    moves = len(matches(school)[0].moves)
    school.tick(3 * PATIENCE)
    assert len(matches(school)[0].moves) == moves


def test_the_clock_stops_for_a_pause_and_while_the_whole_class_is_cut_off(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3, clock=10)
    school.tick(4)
    assert "6 s" in deciding(devices).text
    school.do("switch", name="paused", on=True)
    devices[0].act("decide:take")
    school.tick(60)
    assert "Paused" in devices[0].text
    school.do("switch", name="paused", on=False)
    for device in devices:
        device.hang_up()
    school.tick(60)
    for device in devices:
        device.connect()
    school.tick(5)
    assert matches(school)[0].moves == []
    school.tick()
    assert len(matches(school)[0].moves) == 1


def test_a_latecomer_takes_a_computers_seat_and_then_a_new_table(school):
    school.join("Ann", "Bo")
    school.seat(size=3)
    cy, di = school.join("Cy", "Di")
    assert "Table 1" in cy.text
    assert "Table 2" in di.text


def test_records_of_one_deal_wait_for_its_last_table(school):
    devices = school.join(*NAMES[:6])
    school.seat(size=3, one_deal=True)
    first = [each for each in devices if "Table 1" in each.text]
    take_everything(school, first)
    first[0].act("tab:standings")
    assert "Download" not in first[0].text
    assert school.results()["records"] == {}
    school.steer("finish")
    assert "Download" in first[0].text
    assert len({tutor.loads(text).seed for text in school.results()["records"].values()}) == 1


def test_a_deal_that_was_given_away_is_not_played_on(school):
    devices = school.join(*NAMES[:6])
    school.seat(size=3, one_deal=True)
    school.steer("cards:2")
    take_everything(school, devices)
    (record,) = school.results()["records"].values()
    school.steer("cards:2")
    assert matches(school)[1].seed != tutor.loads(record).seed


def test_a_restart_seats_nobody_who_has_gone_home(school):
    *_, gone = school.join(*NAMES[:4])
    gone.hang_up()
    school.tick(PATIENCE)
    school.seat(size=3)
    school.restart()
    school.tick()
    assert len(matches(school)) == 1


def test_whoever_comes_after_the_last_game_is_promised_no_other(school):
    school.join("Ann")
    school.seat()
    school.steer("finish")
    assert "The last game is over" in school.join("Bo")[0].text


def test_the_computer_stands_in_for_a_host_whose_notebook_is_closed(school):
    (friend,) = school.join("Bo")
    school.do("host", name="Ann")
    school.seat(size=3, one_table=True)
    if friend.is_deciding:
        friend.press("No thanks!")
    for _ in range(2 * PATIENCE):
        school.tick()
        assert school.state["pupils"][0]["online"]
    assert not friend.is_deciding
    school.tick(2 * PATIENCE)
    assert friend.is_deciding


def test_the_computers_do_not_wait_for_the_coach(school, monkeypatch):
    monkeypatch.setattr(school.scheduler, "background", lambda *_: lambda: None)
    (ann,) = school.join("Ann")
    school.seat()
    ann.press("Hint")
    ann.press("No thanks!")
    assert ann.is_deciding


def test_without_hints_there_is_no_hint_to_be_had(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3, hints=False)
    mover = deciding(devices)
    before = mover.text
    mover.act("hint")
    assert mover.text == before
    assert "Your options" not in before


@pytest.mark.parametrize("size", range(2, 8))
def test_shares_average_a_half_at_any_size(size):
    chance = Random(size)
    for _ in range(20):
        scores = [chance.randrange(4) for _ in range(size)]
        found = results_of(range(1, size + 1), scores, Best.LOWEST.places(scores, [0] * size))
        assert sum(each.share for each in found) == pytest.approx(size / 2)


def test_everybody_is_seated_once_with_computers_spread_evenly():
    for pupils, size in product(range(1, 32), (2, 4, 7)):
        tables = seated(range(1, pupils + 1), [], size, Random(0))
        assert sorted(filter(None, sum(tables, []))) == list(range(1, pupils + 1))  # noqa: RUF017
        gaps = [seats.count(0) for seats in tables]
        assert max(gaps) - min(gaps) <= 1
        assert sum(gaps) < size


@pytest.mark.parametrize("first", range(3))
def test_a_device_is_sent_no_card_that_only_others_know(school, monkeypatch, first):
    fix_seeds(monkeypatch, first)
    devices, chance = school.join(*NAMES[:3]), Random(first)
    school.seat("Last One", ROUND, size=3, hints=False)
    match, checked = matches(school)[0], 0
    table = school.room.place(school.room.pupils.called("Ann")).flow.flow
    rivals = [seat for seat, name in enumerate(table.game.players) if name != "Ann"]
    public = set()
    while table.game.to_move and checked < 80:
        line = timeline_of(table.game)
        public |= {str(card) for card in (*line.state.pile, *table.game.view("Ann").hand)}
        # A joker's chooser offers any card at all, and events name the card that a chain needs.
        frames = [json.loads(text) for text in devices[0].received]
        sent = str([frame | {"regions": frame["regions"] | {"overlay": ""}} for frame in frames])
        told = " ".join(event.text for event in line.events)
        devices[0].received.clear()
        assert str(match.seed) not in sent
        for card in {card for seat in rivals for card in line.state.hands[seat]} - public:
            if card != "JOKER" and card.face not in told:
                assert not re.search(rf"\b{card}\b|\b{card.face}|{card.spoken}", sent), card
        checked += 1
        for device in devices:
            if actions := some_actions(device.frame, chance):
                device.act(*actions[-1])
                break
        else:
            school.tick()
    assert checked > 10


CHAIN = """game: Last One
players: {}, {}, {}, {}
seed: 1

position
{} holds 4H 9C 9D
{} holds {}
{} holds {}
{} holds 5H QD QS
pile 9H
{} to move
"""


def in_a_chain(school, monkeypatch, second="KC KD KS", third="JOKER 7D 7S"):
    def posed(tournament, match):
        a, b, c, d = names = [tournament.name_of(each) for each in match.seats]
        game = tutor.loads(CHAIN.format(*names, a, b, second, c, third, d, a))
        for move in match.moves:
            game.play(move)
        return game

    monkeypatch.setattr(Tournament, "game", posed)
    devices = dict(zip(NAMES, school.join(*NAMES[:4]), strict=False))
    school.seat("Last One", ROUND)
    seats = [devices[school.room.pupils[each].name] for each in matches(school)[0].seats]
    seats[0].act("card:4H")
    return seats


def test_a_chain_asks_everybody_at_once_and_applies_the_rules_order(school, monkeypatch):
    attacker, defender, third, fourth = in_a_chain(school, monkeypatch)
    assert [each.is_deciding for each in (attacker, defender, third, fourth)] == [0, 1, 1, 1]
    assert "passes" not in fourth.text
    fourth.act("card:5H")
    school.restart()  # a sealed answer is a confirmed one
    assert not fourth.is_deciding
    assert "Your answer is in: play 5H" in fourth.text
    third.act("card:JOKER")
    third.act("choose:play JOKER as 5H")
    defender.press("Pass")
    assert matches(school)[0].moves == ["play 4H"]
    school.tick(BEAT)
    assert matches(school)[0].moves == ["play 4H", "pass", "play JOKER as 5H"]
    assert "you keep your card" in fourth.text


def test_nobody_is_sent_anything_when_another_answers_a_chain(school, monkeypatch):
    attacker, defender, third, fourth = in_a_chain(school, monkeypatch)
    defender.press("Pass")
    heard = [len(each.received) for each in (attacker, defender)]
    third.press("Pass")
    fourth.act("card:5H")
    school.tick(BEAT - 1)
    assert [len(each.received) for each in (attacker, defender)] == heard
    school.tick()
    assert matches(school)[0].moves == ["play 4H", "pass", "pass", "play 5H"]


def test_what_a_device_is_sent_does_not_depend_on_the_others_hands(tmp_path, school, monkeypatch):
    def heard(school, **hands):
        attacker, *others = in_a_chain(school, monkeypatch, **hands)
        for each in others:
            each.press("Pass")
        school.tick(BEAT - 1)
        return [text.replace(school.code, "") for text in attacker.received]

    first = heard(school)
    fix_seeds(monkeypatch)
    assert heard(School(tmp_path / "other"), second="JOKER 2C 2D", third="AC AD AS") == first
