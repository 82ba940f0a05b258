"""The real command, with a browser that only notes the address that it is given."""

import sys
import time
import urllib.error
import urllib.request

import pytest

from tests.browser.server import PATIENCE, Server


def status(address):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(address, timeout=PATIENCE) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        return error.code


@pytest.mark.skipif(sys.platform == "win32", reason="the browser is a shell script")
def test_the_browser_gets_an_address_that_works_once_whatever_other_settings_say(tmp_path):
    (tmp_path / "jupyter_server_config.json").write_text(
        '{"ServerApp": {"base_url": "/elsewhere/"}}', encoding="utf-8"
    )
    browser, noted = tmp_path / "browser", tmp_path / "address"
    browser.write_text(f'#!/bin/sh\necho "$1" > {noted}.new; mv {noted}.new {noted}', "utf-8")
    browser.chmod(0o700)
    env = {"BROWSER": str(browser), "JUPYTER_CONFIG_PATH": str(tmp_path)}
    with Server(tmp_path, env=env, browser=True) as server:
        assert status(server.address) == 200
        deadline = time.monotonic() + PATIENCE
        while not noted.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        page, token = noted.read_text(encoding="utf-8").strip().split("?token=")
        assert server.address.startswith(f"{page}?")
        assert token != server.token
        contents = f"{server.origin}/api/contents?token={token}"
        assert [status(contents), status(contents)] == [200, 403]
