"""A smoke test in the computer's own Firefox, which Playwright cannot drive: by WebDriver BiDi."""

import itertools
import json
import os
import shutil
import subprocess
import time

import pytest
import websocket

from tests.browser.server import PATIENCE

# Every name leads to this computer, so Firefox's own services reach nothing.
PREFERENCES = 'user_pref("network.dns.forceResolve", "127.0.0.1");'
NEXT = "[...document.querySelectorAll('.ct-app button')].find(b => b.textContent === 'Next')"


def until(test):
    deadline = time.monotonic() + PATIENCE
    while not (found := test()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


class Firefox:
    def __init__(self, address):
        self._socket = websocket.create_connection(address, PATIENCE, suppress_origin=True)
        self._ids = itertools.count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, script):
        options = {"expression": script, "target": {"context": self.tab}, "awaitPromise": True}
        return self.send("script.evaluate", **options).get("result", {})

    def wait_for(self, script):
        until(lambda: self.evaluate(f"Boolean({script})").get("value"))

    def click(self, script):
        self.evaluate(f"{script}.scrollIntoView({{ block: 'center' }})")
        origin = {"type": "element", "element": {"sharedId": self.evaluate(script)["sharedId"]}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("firefox-esr was not found")
    (tmp_path / "user.js").write_text(PREFERENCES, encoding="utf-8")
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
        try:
            listening = tmp_path / "WebDriverBiDiServer.json"
            place = json.loads(until(lambda: listening.exists() and listening.read_bytes()))
            yield Firefox(f"ws://127.0.0.1:{place['ws_port']}/session")
        finally:
            process.terminate()


def test_a_lesson_opens_live_and_answers_a_click(firefox, lab_server):
    lesson = lab_server.address.replace("00-start-here", "no-thanks/05-series")
    firefox.send("browsingContext.navigate", context=firefox.tab, url=lesson, wait="complete")
    firefox.wait_for(f"{NEXT} && document.querySelector('[data-lesson=live] .ct-felt')")
    firefox.wait_for("!document.querySelector('#jupyterlab-splash')")
    firefox.click(NEXT)
    firefox.wait_for("document.querySelector('.ct-app').textContent.includes('Step 2')")
    code_in_sight = "[...document.querySelectorAll('.jp-Editor')].some(e => e.checkVisibility())"
    assert firefox.evaluate(code_in_sight)["value"] is False
    lab_server.stop_kernels()
