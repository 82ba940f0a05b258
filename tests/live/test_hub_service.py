"""The manual's service on a real JupyterHub, on loopback. Only its proxy is left out."""

import asyncio
import getpass
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.cli.test_hub import CONFIG, TOKEN, fetch
from tests.live import crowd
from tutor.cli.launcher.server import choose_port
from tutor.engine.errors import TutorError
from tutor.live.console import client

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a hub needs Linux")
SERVICE = Path(__file__).parents[2] / "docs" / "jupyterhub_room.py"
# In place of JupyterLab, a user's server only notes what a notebook there would know.
NOTES = """
import json, os, time
names = "JUPYTERHUB_API_TOKEN", "CARD_TUTOR_ROOM_URL"
open(os.path.join({folder!r}, os.environ["JUPYTERHUB_USER"]), "w").write(
    json.dumps({{name: os.environ[name] for name in names}}))
time.sleep(600)
"""


def wait_for(condition):
    deadline = time.monotonic() + crowd.PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_only_teachers_open_rooms_each_their_own_and_pupils_need_no_account(tmp_path, monkeypatch):
    port, room_port = choose_port(0), choose_port(0)
    config = CONFIG.format(port=port, server_port=0, token=TOKEN, home=tmp_path)
    config += SERVICE.read_text(encoding="utf-8").replace(":8765", f":{room_port}")
    own = {"CARD_TUTOR_HOME": str(tmp_path / "rooms"), "CARD_TUTOR_NO_WARM_UP": "1"}
    config += f"""
c.JupyterHub.services[-1].update(user={getpass.getuser()!r}, environment={own!r})
c.JupyterHub.load_groups = {{"teachers": {{"users": ["tess", "tom"]}}}}
c.JupyterHub.tornado_settings = {{"slow_spawn_timeout": 0}}
c.Spawner.cmd = [{sys.executable!r}, "-c", {NOTES.format(folder=str(tmp_path))!r}]
"""
    (tmp_path / "jupyterhub_config.py").write_text(config, encoding="utf-8")
    environment = {name: os.environ[name] for name in ("PATH", "HOME")}
    environment["HUB_ADDRESS"] = f"http://127.0.0.1:{room_port}"
    hub = psutil.Popen([sys.executable, "-m", "jupyterhub"], cwd=tmp_path, env=environment)

    def signed_in(user):
        fetch(f"http://127.0.0.1:{port}/hub/api/users/{user}/server", "POST")
        wait_for(lambda: (tmp_path / user).exists() and (tmp_path / user).read_bytes())
        for name, value in json.loads((tmp_path / user).read_bytes()).items():
            monkeypatch.setenv(name, value)
        return client.known()

    try:
        fetch(f"http://127.0.0.1:{port}/hub/api/users/ann", "POST")
        ann, tom, tess = map(signed_in, ("ann", "tom", "tess"))
        wait_for(client.is_running)
        code = tess.call("open", title="7b")["code"]
        tess.call("switch", code, name="network", on=True)
        asyncio.run(crowd.gather(tess.url, code, 1, []))
        assert len(tess.call("state", code, after=0, watched=None)["pupils"]) == 1
        assert tom.call("rooms") == {"rooms": []}
        with pytest.raises(client.RoomClosed):
            tom.call("close", code)
        with pytest.raises(TutorError, match="only teachers"):
            ann.call("open", title="mine")
    finally:
        for process in [*hub.children(recursive=True), hub]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
