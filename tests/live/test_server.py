"""The server as a process of its own, on loopback or in a network namespace of the test's."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from http.client import HTTPConnection

import psutil
import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from tests.live import crowd
from tutor.cli import main
from tutor.drawing.room.page import pupil_page
from tutor.engine.errors import TutorError
from tutor.live.console import client
from tutor.live.limits import LARGEST_MESSAGE
from tutor.live.server.site import Site
from tutor.live.server_file import read_server_file, rooms_folder

ROOMS = json.dumps({"do": "rooms", "with": {}})


def ask(server, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=crowd.PATIENCE)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("POST" if body else "GET", path, body, named)
    return connection.getresponse().status


def test_it_serves_only_its_page_and_obeys_only_the_teacher_here():
    async def socket(**headers):
        request = HTTPRequest(f"ws://127.0.0.1:{server.port}/cards/socket", headers=headers)
        opened = await websocket_connect(request)
        opened.write_message(" " * LARGEST_MESSAGE + "{}")
        return await opened.read_message()

    with crowd.RoomServer("--base-url", "cards") as server:
        listening = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.ip for each in listening] == ["127.0.0.1"]
        assert [ask(server, path) for path in ("/cards", "/cards/", "/cards/KTM482")] == [200] * 3
        for path in ("/", "/cards/server.json", "/cards/../rooms.sqlite", "/cards/static/page.js"):
            assert ask(server, path) == 404
        assert ask(server, "/cards/", Host="rebound.example") == 403

        key = f"Bearer {read_server_file().key}"
        assert ask(server, "/cards/teacher", ROOMS, Authorization=key) == 200
        for headers in (
            {},
            {"Authorization": "Bearer guessed"},
            {"Authorization": key, "Origin": server.url},
            {"Authorization": key, "X_Forwarded_For": "10.0.0.7"},
        ):
            assert ask(server, "/cards/teacher", ROOMS, **headers) == 403

        assert asyncio.run(socket(Origin=f"http://127.0.0.1:{server.port}")) is None  # too large
        with pytest.raises(HTTPClientError, match="403"):
            asyncio.run(socket(Origin="http://elsewhere.example"))
    assert sys.platform == "win32" or rooms_folder().stat().st_mode & 0o077 == 0


def test_a_second_server_for_the_same_rooms_is_refused(capsys, monkeypatch):
    from tutor.storage import sqlite

    monkeypatch.setattr(sqlite, "PATIENCE", 0)
    monkeypatch.setenv("CARD_TUTOR_NO_WARM_UP", "1")
    rooms_folder().mkdir()
    with sqlite.exclusively(rooms_folder() / "server.lock", ""):
        assert main(["room", "--port", "0"]) == 1
    assert "running already" in capsys.readouterr().err


def test_nothing_confirmed_is_lost_or_doubled_by_kills_and_dropped_connections():
    with crowd.RoomServer() as server:
        confirmed, _, faults = asyncio.run(crowd.kill_under_load(server, kills=2, size=3))
    assert confirmed
    assert faults == []


def test_a_full_room_of_tabs_fits_under_the_open_file_limit_of_macos():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        server = crowd.RoomServer()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)

    async def tabs():
        address = f"ws://127.0.0.1:{server.port}/socket"
        opened = [await websocket_connect(address) for _ in range(280)]
        assert server.open_room()
        for each in opened:
            each.close()

    with server:
        asyncio.run(tabs())


def test_the_check_for_lost_and_doubled_actions_can_fail():
    log = [("take", True), ("pass", False), ("take", True)]
    assert crowd.accounts_for(log, ["take", "take"])
    assert crowd.accounts_for(log, ["take", "pass", "take"])
    assert not crowd.accounts_for(log, ["take", "pass"])
    assert not crowd.accounts_for(log, ["take", "take", "take"])


def wait_for_the_end():
    pid = json.loads((rooms_folder() / "server.json").read_bytes())["pid"]
    deadline = time.monotonic() + crowd.PATIENCE
    while client.is_running():
        assert time.monotonic() < deadline, pid
        time.sleep(0.2)


def test_a_server_that_the_tutor_started_stops_with_it_and_keeps_its_rooms(monkeypatch):
    monkeypatch.setenv("CARD_TUTOR_NO_WARM_UP", "1")
    opens = (
        "from tutor.live.console import client as c; c.start(); c.known().call('open', title='')"
    )
    subprocess.run([sys.executable, "-c", opens], check=True)
    wait_for_the_end()
    client.start()
    (room,) = client.known().call("rooms")["rooms"]
    client.known().call("close", room["code"])
    wait_for_the_end()  # this time with its last room


@pytest.mark.parametrize("base", ["ftp://x/", "https:///room", "/room?x", "http://[", "//x"])
def test_a_base_url_that_is_no_address_is_refused(base):
    with pytest.raises(TutorError, match="base URL"):
        Site.at(base)


def test_the_page_is_small():
    assert len(pupil_page("/").html.encode()) <= 150_000


def can_make_a_network():
    tools = shutil.which("unshare") and shutil.which("ip")
    return tools and subprocess.run(["unshare", "-rn", "true"], check=False).returncode == 0


@pytest.mark.skipif(not can_make_a_network(), reason="it needs Linux's network namespaces")
def test_it_follows_the_network_only_while_a_room_is_open_to_it():
    command = ["unshare", "-rn", sys.executable, "-m", "tests.live.own_network"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ, check=False)
    assert done.returncode == 0, done.stderr
