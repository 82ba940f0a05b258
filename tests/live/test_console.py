"""The teacher's console and the friends' table as widgets, on a server with no sockets."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import tutor
from tests.classroom import simulated
from tests.live.school import words
from tests.live.test_own_pace import answer
from tests.live.test_tables import NAMES, deciding, take_everything
from tests.ui.driving import click, markup, named, press, text
from tutor.classroom.assignments.deals import moves_of
from tutor.classroom.grading.collecting import collect
from tutor.classroom.grading.teacher_folders import marking_folders
from tutor.classroom.rosters.roster import understand
from tutor.course.progress.store import Store
from tutor.engine.errors import TutorError
from tutor.live import commands
from tutor.live.console import client, results
from tutor.live.console.register import offer_roster


class Wire:
    """Stands for the client and the server's address, and passes commands to the school."""

    def __init__(self, school):
        self.school, self.running, self.starts = school, False, 0

    def start(self):
        self.running, self.starts = True, self.starts + 1

    def call(self, do, room="", **arguments):
        school = self.school
        if not self.running:
            raise client.NoServer("it does not answer")
        school.code = room or school.code
        try:
            if do != "state":
                return school.do(do, **arguments)
            found = commands.room_of(school.building, "teacher", room)
        except commands.NoSuchRoom as error:
            raise client.RoomClosed(str(error)) from None
        host = "10.0.0.2" if found.settings.network else "127.0.0.1"
        more = {"addresses": [f"http://{host}:8765/"], "hub": False, "trouble": "", "damaged": None}
        return json.loads(json.dumps(commands.state(found, arguments["watched"]) | more))


@pytest.fixture
def wire(school, tmp_path, monkeypatch):
    school.do("close")
    monkeypatch.chdir(tmp_path)
    wire = Wire(school)
    monkeypatch.setattr(client, "known", lambda: wire)
    monkeypatch.setattr(client, "start", wire.start)
    return wire


@pytest.fixture
def console(wire):
    console = tutor.room()
    assert wire.starts == 0
    press(console, "Open a room")
    yield console
    console.close()


def choose(console, tab, label):
    click(console, tab)
    named(console, "What").value = label
    press(console, "Start")


def test_no_qr_code_is_shown_until_the_teacher_opens_the_room_to_the_network(console, school):
    assert f"http://127.0.0.1:8765/{school.code}" in text(console)
    assert "QR code" not in markup(console)
    press(console, "Open it to devices on my network")
    assert f"QR code for http://10.0.0.2:8765/{school.code}" in markup(console)
    assert "No device has reached it yet" in text(console)
    press(console, "Close the room")
    press(console, "Open a room")
    assert "QR code" not in markup(console)


def test_running_the_cell_again_finds_the_room_and_a_dead_server_can_be_restarted(console, wire):
    wire.school.join("Ann")
    again = tutor.room()
    assert "1 has joined" in text(again)
    wire.running = False
    again.desk.refresh()
    assert "does not answer" in text(again)
    press(again, "Start it again")
    assert "1 has joined" in text(again)


def test_no_name_is_in_sight_until_the_teacher_looks_and_none_is_projected(console, school):
    (pupil,) = school.join("Rudeword")
    console.desk.refresh()
    assert "Rudeword" not in markup(console)
    press(console, "Project")
    assert "Rudeword" not in markup(console)
    press(console, "Back to the room")
    click(console, "Pupils", "Rudeword")
    named(console, "Name").value = "Ann"
    press(console, "Rename")
    assert pupil.text.startswith("Ann")


def test_the_teacher_looks_at_a_screen_but_cannot_act_on_it(console, school):
    (ann,) = school.join("Ann")
    choose(console, "Own pace", "No Thanks!: Play the computer")
    click(console, "Ann")
    assert named(console, "Take").disabled
    with pytest.raises(TutorError, match="only a pupil"):
        console.desk.call("play", pupil=1, key="decide:take", value="", stamp=None)
    named(console, "Pause all").value = True
    assert "Paused" in ann.text
    assert named(console, "Take").disabled  # the teacher still sees her work


def test_somebody_at_the_door_is_announced_while_projecting_but_not_named(console, school):
    _, second = school.join("Rudeword", "Rudeword")
    press(console, "Project")
    console.desk.refresh()
    assert "1 is waiting to be let in" in text(console)
    assert "Rudeword" not in markup(console)
    click(console, "Show who", "Let in")
    assert "You are in" in second.text


def test_a_class_list_says_what_was_understood_and_what_was_left_out(console):
    data = b"Name,ID\nSam Lee,1\nSam Lee,2\nInes Diaz,3\nComputer,4\nAverage,\n"
    said = words(offer_roster(console.desk, understand(data, "7b.csv")))
    assert 'column A "Name"' in said
    assert "Sam Lee; Ines Diaz" in said
    assert 'Left out: Row 6, "Average"' in said
    assert "No player can be called Computer" in said
    assert "numbered on joining: Sam Lee" in said


def test_going_back_to_an_earlier_activity_files_the_assignment(console, school, tmp_path):
    (ann,) = school.join("Ann")
    simulated.class_folder(tmp_path)
    choose(console, "Together", "No Thanks!, questions: Series")
    choose(console, "Own pace", "Your assignment: class")
    answer(ann, simulated.RIGHT_SUM)
    click(console, "Results", "Go on with it")
    assert len(list((tmp_path / "class/hand-ins").iterdir())) == 1


def test_a_vote_runs_on_the_stage(console, school):
    (ann,) = school.join("Ann")
    choose(console, "Together", "No Thanks!, questions: Series")
    assert ann.is_deciding
    press(console, "Next slide")
    assert "2 of" in text(console)


def test_closing_asks_in_mid_activity_and_saves_every_result_first(console, school, tmp_path):
    (ann,) = school.join("=Ann")
    simulated.class_folder(tmp_path)
    choose(console, "Own pace", "Your assignment: class")
    answer(ann, simulated.RIGHT_SUM)
    click(console, "Tables")
    press(console, "Seat the class")
    assert len(list((tmp_path / "class/hand-ins").iterdir())) == 1
    press(console, "Let the computer finish")
    click(console, "Results", "List its games", "Project")
    press(console, "Back to the room")
    press(console, "Close the room")
    assert not ann.shown["closed"]
    press(console, "Yes, close the room")
    assert ann.shown["closed"]
    assert "room-results" in text(console)
    (record,) = tmp_path.glob("room-results/*/*.game")
    assert "=Ann" in tutor.load(record).players
    tables = sorted(tmp_path.glob("room-results/*/*.csv"))
    rows = [list(csv.reader(each.read_text("utf-8-sig").splitlines()))[1] for each in tables]
    assert [row[0] for row in rows] == ["'=Ann", "'=Ann"]


def test_a_room_whose_results_cannot_be_saved_stays_open(console, school, monkeypatch):
    def locked(*_):
        raise TutorError("the folder is read-only")

    school.join("Ann")
    choose(console, "Own pace", "No Thanks!: Play the computer")
    press(console, "End this activity")
    monkeypatch.setattr(results, "write_atomically", locked)
    press(console, "Close the room")
    press(console, "Yes, close the room")
    assert "read-only" in text(console)
    assert school.code in school.building.rooms


def test_friends_are_invited_to_one_table_at_which_the_host_plays(wire, school, tmp_path):
    lobby = tutor.play()
    press(lobby, "Invite friends")
    friends = school.join("Bo", "Cy", "Di")
    lobby.guest.desk.refresh()
    assert "Bo, Cy, Di and Host" in text(lobby)
    press(lobby, "Deal")
    (match,) = school.room.activity.tournament.current
    assert len(match.people) == 4
    while mover := next((each for each in friends if each.is_deciding), None):
        mover.press("No thanks!")
    lobby.guest.desk.refresh()
    press(lobby, "Take")
    assert match.moves[-1] == "take"
    press(lobby, "Let the computer finish")
    press(lobby, "Close the room")
    press(lobby, "Yes, close the room")
    assert len(list(tmp_path.glob("room-results/*/*.game"))) == 1
    assert named(lobby, "Start")


def test_a_host_whose_table_was_closed_elsewhere_has_a_way_back(wire, school):
    lobby = tutor.play()
    press(lobby, "Invite friends")
    school.do("close")
    lobby.guest.desk.refresh()
    assert "has been closed" in text(lobby)
    press(lobby, "Back")
    assert named(lobby, "Start")


def invite(game=None, learner=None):
    """As after a reload: a new screen, which knows nothing of the last."""
    if learner:
        Store().choose_learner(learner)
    lobby = tutor.play(game)
    press(lobby, "Invite friends")
    return lobby


def saved_games(folder):
    return {each.name: tutor.load(each) for each in sorted(folder.glob("room-results/*/*.game"))}


def test_inviting_friends_again_goes_back_to_the_same_game(wire, school):
    press(invite("Last One"), "Deal")
    assert named(invite("Last One"), "Let the computer finish")
    assert len(school.state["activities"]) == 1


def test_an_unfinished_game_of_another_kind_is_asked_about_and_saved(wire, school, tmp_path):
    first = invite("No Thanks!")
    (bo,) = school.join("Bo")
    press(first, "Deal")
    lobby = invite("Last One")
    assert "A game of No Thanks! with your friends is not finished" in text(lobby)
    assert "ct-felt" not in markup(lobby)
    press(lobby, "Go back to that table")
    assert "ct-felt" in markup(lobby)
    assert "Table 1" in bo.text
    lobby = invite("Last One")
    press(lobby, "Set up a new table for Last One")
    assert "Bo and Host" in text(lobby)
    press(lobby, "Deal")
    assert school.results()["plan"]["game"] == "Last One"
    results.close_room(lobby.guest.desk, tmp_path)
    assert [each.name for each in saved_games(tmp_path).values()] == ["No Thanks!", "Last One"]


@pytest.mark.parametrize("before", [[], ["Deal", "Let the computer finish"]])
def test_with_no_game_under_way_friends_get_the_game_that_was_chosen(wire, school, before):
    first = invite("No Thanks!")
    (bo,) = school.join("Bo")
    for label in before:
        press(first, label)
    press(invite("Last One"), "Deal")
    assert school.results()["plan"]["game"] == "Last One"
    assert "Table 1" in bo.text
    assert "No Thanks" not in school.state["title"]


def test_another_learner_does_not_land_in_the_last_hosts_seat(wire, school, tmp_path):
    press(invite(learner="Ann"), "Deal")
    lobby = invite(learner="Bo")
    assert "at which you play as Ann" in text(lobby)
    press(lobby, "Set up a new table for No Thanks!")
    assert "Here so far: Bo." in text(lobby)
    assert "room-results" in text(lobby)
    (game,) = saved_games(tmp_path).values()
    assert "Ann" in game.players


@pytest.mark.parametrize("one_deal", [False, True])
def test_closing_saves_every_game_and_no_live_deal_is_shown_before(console, school, one_deal):
    devices = school.join(*NAMES[:6])
    school.seat(size=3, one_deal=one_deal)
    take_everything(school, [each for each in devices if "Table 1" in each.text])
    deciding(devices).press("No thanks!")
    console.desk.refresh()
    click(console, "Results", "List its games")
    assert ("Game 1, table 1" in text(console)) != one_deal
    assert "table 2" not in text(console)
    for way in ("project", "review", "record"):
        console.panes["results"].act(f"{way}:1:Game 1, table 2 (unfinished)")
    assert console.guest is None
    folder = results.close_room(console.desk, Path())
    games = saved_games(Path())
    assert [name.partition(" - ")[2] for name in games] == [
        "Game 1 table 1.game",
        "Game 1 table 2 unfinished.game",
    ]
    finished, unfinished = games.values()
    assert finished.to_move is None
    assert moves_of(unfinished) == ["pass"]
    assert next(folder.glob("*.csv")).read_text("utf-8-sig").count("is not finished") == 3


def test_work_whose_folder_has_gone_is_saved_with_its_key(console, school, tmp_path):
    (ann,) = school.join("Ann")
    simulated.class_folder(tmp_path)
    choose(console, "Own pace", "Your assignment: class")
    answer(ann, simulated.RIGHT_SUM)
    shutil.rmtree(tmp_path / "class")
    (folder,) = marking_folders(results.close_room(console.desk, tmp_path))
    (hand_in,) = collect(folder).hand_ins
    assert hand_in.marks[0].points == 2


def test_a_renamed_pupils_work_is_filed_once_whatever_its_file_is_called(console, school, tmp_path):
    ann, bo = school.join("Ann", "Bo")
    simulated.class_folder(tmp_path)
    choose(console, "Own pace", "Your assignment: class")
    answer(ann, simulated.RIGHT_SUM)
    answer(bo, 1)
    folder = results.hand_in(school.results())
    (folder / "hand-ins/late").mkdir()
    next(folder.glob("hand-ins/Ann*")).rename(folder / "hand-ins/late/mine.handin")
    (folder / "hand-ins/notes.handin").write_text("not a hand-in")
    school.do("rename", pupil=school.id_of("Ann"), name="Eli")
    school.do("rename", pupil=school.id_of("Bo"), name="Ann")
    for _ in range(2):
        results.hand_in(school.results())
        marks = {each.work.name: each.marks[0].points for each in collect(folder).hand_ins}
        assert marks == {"Eli": 2, "Ann": 0}
        assert len(list(folder.rglob("*.handin"))) == 3
