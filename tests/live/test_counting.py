"""Which games count for whom, and how everybody is told."""

from pathlib import Path

import pytest

import tutor
from tests.live.test_tables import CHAIN, NAMES, deciding, in_a_chain, matches, take_everything
from tutor.live.activities.tables.counting import decisions, played_for
from tutor.live.room import PATIENCE

MOSTLY = "the computer made most of your moves"


def by_name(school):
    return {row["Name"]: row for row in school.rows()}


def listed(school):
    tournament = school.room.activity.tournament
    return [tournament.name_of(each.who) for each in tournament.standings()]


def play_without_ann(school, others):

    while not matches(school)[0].results:
        take_everything(school, others)
        school.tick()


@pytest.mark.parametrize("how", ["asleep", "idle"])
def test_a_pupil_who_made_no_move_does_not_come_first(school, how):
    ann, *others = school.join(*NAMES[:3])
    school.seat(size=3, clock=10, games=2)
    if how == "asleep":
        ann.hang_up()
    while not matches(school)[0].stood_in:
        if mover := next((each for each in others if each.is_deciding), None):
            mover.press("No thanks!")
        school.tick()
    school.restart()
    play_without_ann(school, others)
    school.restart()
    ann.connect()
    assert MOSTLY in ann.text
    assert MOSTLY not in others[0].text
    row = by_name(school)["Ann"]
    assert (row["Counted"], row["Place"], row["Standing"]) == (False, None, None)
    assert row["Why not"] == "The computer made most of their moves."
    assert isinstance(row["Score"], int)
    assert sorted(listed(school)) == ["Bo", "Cy"]
    assert "Not counted in game 1: Ann The computer made most" in school.overview
    school.steer("next")
    assert "Not counted in game 1: Ann" in school.overview
    take_everything(school, [ann, *others])
    ann.act("tab:standings")
    assert f"Game 1, table 1. It does not count for you, as {MOSTLY}" in ann.text


def test_a_few_moves_by_the_computer_do_no_harm(school):
    devices = school.join(*NAMES[:3])
    school.seat(size=3, clock=10)
    school.tick(10)
    assert len(matches(school)[0].stood_in) == 1
    for _ in range(9):
        deciding(devices).press("No thanks!")
    take_everything(school, devices)
    assert [row["Counted"] for row in school.rows()] == [True] * 3


@pytest.mark.parametrize(("cards", "counted"), [(1, False), (23, True)])
def test_a_game_that_the_teacher_has_finished_counts_if_it_was_mostly_played(
    school, cards, counted
):
    devices = school.join(*NAMES[:3])
    school.seat(size=3)
    for _ in range(cards):
        for label in ("No thanks!", "Take"):
            deciding(devices).press(label)
    school.steer("finish")
    assert [row["Counted"] for row in school.rows()] == [counted] * 3
    assert [MOSTLY in each.text for each in devices] == [not counted] * 3


def test_a_late_takeover_is_marked_at_once_and_at_the_end(school):
    devices = school.join("Ann", "Bo")
    school.seat(size=3)
    for _ in range(13):
        deciding(devices).press("Take")
    (cy,) = school.join("Cy")
    assert "not counted" in cy.text
    assert "Not counted in game 1: Cy They took a seat late" in school.overview
    take_everything(school, [*devices, cy])
    assert "you took your seat late" in cy.text
    assert {name: row["Counted"] for name, row in by_name(school).items()} == {
        "Ann": True,
        "Bo": True,
        "Cy": False,
    }


def test_only_the_answers_that_were_played_in_a_chain_are_the_computers(school, monkeypatch):
    _, defender, third, fourth = in_a_chain(school, monkeypatch)
    defender.hang_up()
    fourth.hang_up()
    third.act("card:JOKER")
    third.act("choose:play JOKER as 5H")
    school.tick(PATIENCE)
    while len(matches(school)[0].moves) < 3:
        assert sorted(matches(school)[0].stood_in) == [(1, 0), (3, 0)]
        school.tick()
    assert matches(school)[0].stood_in == [(1, 0)]


def test_passes_that_were_no_choice_do_not_outweigh_a_pupils_own_play():
    a, b, c, d = names = NAMES[:4]
    game = tutor.loads(CHAIN.format(*names, a, b, "6H KD KS", c, "KH 7D 7S", d, a))
    for move in ("play 4H", "pass", "pass", "play 5H", "pass", "play 6H", "pass", "pass"):
        game.play(move)
    four, *passes = (each for each in decisions(game) if each[0] == 0)
    assert len(passes) == 2
    assert played_for(game, passes) == []
    assert played_for(game, [four]) == [0]


def test_simulated_and_removed_pupils_are_in_no_standings_and_no_export(school):
    devices = school.join("Ann", "Bo")
    school.do("simulate")
    school.seat(size=7)
    while school.room.activity.tournament.playing:
        take_everything(school, devices)
        school.tick()
    before = by_name(school)
    assert sorted(before) == sorted(listed(school)) == ["Ann", "Bo"]
    school.do("dismiss simulated")
    assert by_name(school) == before
    school.do("remove", pupil=school.id_of("Bo"))
    assert by_name(school) == {"Ann": before["Ann"] | {"Standing": 1}}


def test_simulated_pupils_on_their_own_show_what_standings_look_like(school):
    school.do("simulate")
    school.seat()
    school.steer("finish")
    assert len(listed(school)) == 12
    assert school.rows() == []


def test_tables_of_the_first_format_open_and_are_placed_by_who_lasted(school):
    sample = Path(__file__).parents[1] / "fixtures/live/tables-1.sqlite"
    school.path.write_bytes(sample.read_bytes())
    school.restart()
    (school.code,) = school.building.rooms
    counted = {row["Name"]: (row["Score"], row["Place"]) for row in school.rows() if row["Counted"]}
    # Cy was knocked out in round 1, and Ann in round 3.
    on_devices = {"Bo": (12, 1), "Ann": (74, 2), "Cy": (52, 3)}
    assert counted == on_devices | {"Xi": (5, 1), "Yo": (59, 2), "Zu": (70, 3)}
    school.steer("scores:2 2")
    fields = [
        each["value"] for each in school.state["overview"]["actions"] if each["row"] == "scores"
    ]
    assert fields == ["5", "59", "70", "", ""]
