"""The manual's settings on a real JupyterHub, on loopback. Only its proxy is left out."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tutor.cli.launcher import START_NOTEBOOK
from tutor.cli.launcher.server import choose_port

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a hub needs Linux")
SCHOOL = Path(__file__).parents[2] / "docs" / "school.md"
TOKEN = "a-token-for-the-test"
CONFIG = """
from jupyterhub.proxy import Proxy

class NoProxy(Proxy):
    should_start = False
    async def add_route(self, *_): pass
    async def delete_route(self, *_): pass
    async def get_all_routes(self): return {{}}

c.JupyterHub.proxy_class = NoProxy
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{port}"
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.JupyterHub.services = [{{"name": "test", "api_token": "{token}", "admin": True}}]
c.SimpleLocalProcessSpawner.home_dir_template = "{home}"
c.Spawner.cmd = ["another-course"]
c.Spawner.notebook_dir = "~/work"
c.Spawner.args = ["--debug", "--allow-root"]
c.Spawner.port = {server_port}
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
"""


def fetch(address, method="GET", body=None):
    request = urllib.request.Request(address, body, {"Authorization": f"token {TOKEN}"})
    request.method = method
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 180
    while True:
        try:
            with direct.open(request, timeout=180) as answer:
                return answer.url, answer.read().decode()
        except urllib.error.URLError as error:
            if isinstance(error, urllib.error.HTTPError) or time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def test_a_hub_with_other_courses_opens_the_tutor_in_its_notebook_dir_and_warms_the_coach(tmp_path):
    port, server_port, home = choose_port(0), choose_port(0), tmp_path / "ann"
    offer, _rooms = re.findall(r"```py\n(.*?)```", SCHOOL.read_text(encoding="utf-8"), re.S)
    config = CONFIG.format(port=port, server_port=server_port, token=TOKEN, home=home)
    config += offer.replace("/opt/card-tutor/bin", str(Path(sys.executable).parent))
    # The coach may be compiled already, so the test looks for its process being started.
    (tmp_path / "sitecustomize.py").write_text(
        "import pathlib, sys\n"
        "if 'compile_all' in sys.orig_argv[-1]:\n"
        f"    pathlib.Path({str(tmp_path / 'warmed')!r}).touch(); import os; os._exit(0)",
        encoding="utf-8",
    )
    config += f"c.Spawner.environment = {{'PYTHONPATH': {str(tmp_path)!r}}}"
    (tmp_path / "jupyterhub_config.py").write_text(config, encoding="utf-8")
    environment = {name: os.environ[name] for name in ("PATH", "HOME")}
    hub = psutil.Popen(
        [sys.executable, "-m", "jupyterhub"],
        cwd=tmp_path,
        env=environment,
        stdin=subprocess.DEVNULL,
    )
    try:
        fetch(f"http://127.0.0.1:{port}/hub/api/users/ann", "POST")
        fetch(f"http://127.0.0.1:{port}/hub/api/users/ann/servers/cards", "POST")
        server = f"http://127.0.0.1:{server_port}/user/ann/cards/"
        start = f"card-tutor-notebooks/{START_NOTEBOOK}"
        address, page = fetch(server)
        assert address.rstrip("?") == f"{server}lab/tree/{start}"
        assert '"cardTutorFolder": "card-tutor-notebooks"' in page
        notebook = json.loads(fetch(f"{server}api/contents/{start}")[1])["content"]
        assert (
            '"own": true'
            in fetch(f"{server}card-tutor/verdict", "POST", json.dumps(notebook).encode())[1]
        )
        assert (home / "work" / start).is_file()
        assert (tmp_path / "warmed").exists()
    finally:
        started = [*hub.children(recursive=True), hub]
        hub.terminate()
        for process in psutil.wait_procs(started, timeout=20)[1]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
