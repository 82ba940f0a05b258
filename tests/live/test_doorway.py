"""The top of the console: choosing a network, and closing the room."""

import pytest

from tests.live.test_console import choose, console, wire  # noqa: F401
from tests.ui.driving import markup, named, press, text

pytestmark = pytest.mark.usefixtures("console")


@pytest.fixture
def screen(request):
    return request.getfixturevalue("console")


def test_the_qr_code_and_the_poster_follow_the_chosen_network(screen, school, request, monkeypatch):
    server = request.getfixturevalue("wire")
    networks = {"http://10.0.0.2:8765/": "Wi-Fi", "http://10.9.9.9:8765/": "Ethernet"}
    order, call = list(networks), server.call

    def with_two_networks(do, room="", **arguments):
        if do == "address":
            return order.sort(key=lambda each: each != arguments["address"])
        return call(do, room, **arguments) | {"addresses": list(order), "networks": networks}

    monkeypatch.setattr(server, "call", with_two_networks)
    press(screen, "Open it to devices on my network")
    named(screen, "Network").label = "Ethernet (10.9.9.9)"
    assert f"QR code for http://10.9.9.9:8765/{school.code}" in markup(screen)
    press(screen, "Project")
    assert f"QR code for http://10.9.9.9:8765/{school.code}" in markup(screen)
    assert "10.0.0.2" not in markup(screen)


def test_closing_asks_though_every_phone_is_offline(screen, school):
    (ann,) = school.join("Ann")
    choose(screen, "Own pace", "No Thanks!: Play the computer")
    ann.hang_up()
    screen.desk.refresh()
    press(screen, "Close the room")
    assert f"It ends “{screen.desk.running['title']}” for everybody." in text(screen)
    assert list(screen.doorway.frame().regions) == ["door"]  # a sheet may lie below the window
    press(screen, "Keep it open")
    assert school.state["running"]

    press(screen, "End this activity")
    press(screen, "Close the room")
    assert "It ends" not in text(screen)
    assert "Results are saved first" in text(screen)
    press(screen, "Yes, close the room")
    assert not school.building.rooms


@pytest.mark.parametrize("listed", [True, False])
def test_closing_asks_before_names_are_deleted_and_promises_no_results(screen, school, listed):
    school.do("roster", names=["Ann"]) if listed else school.join("Ann")
    screen.desk.refresh()
    press(screen, "Close the room")
    assert "The room is deleted" in text(screen)
    assert "Results are saved" not in text(screen)
    assert school.building.rooms


def test_a_second_enter_neither_closes_the_room_nor_opens_it_to_the_network(screen, school):
    def takes_the_focus():
        return [each.label for each in screen.doorway.frame().actions if each.kind == "next"]

    assert takes_the_focus() == ["Open it to devices on my network"]
    choose(screen, "Own pace", "No Thanks!: Play the computer")
    assert takes_the_focus() == []
    press(screen, "Close the room")
    assert takes_the_focus() == ["Keep it open"]
