"""A server that is left running for days, and a browser that has seen an earlier release."""

import os
import shutil
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from jupyter_client.blocking.client import BlockingKernelClient

from tests.browser.server import PATIENCE, Server
from tutor.cli.launcher.kernel_process import KernelProcess

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("served")
    temporary = scratch / ("as-deep-as-on-macos-" * 3)
    temporary.mkdir()
    with Server(scratch, env={"TMPDIR": str(temporary)}) as server:
        yield server, temporary


def sweep(temporary):
    [profile] = temporary.glob("card-tutor-*")
    shutil.rmtree(profile)


@contextmanager
def connect(temporary, kernel):
    [file] = temporary.glob(f"*/runtime/kernel-{kernel}.json")
    assert file.parent.stat().st_mode & 0o077 == 0
    client = BlockingKernelClient(connection_file=str(file))
    client.load_connection_file()
    client.start_channels(hb=False)  # A kernel that is slow to start would count as dead.
    try:
        client.wait_for_ready(PATIENCE)
        yield client
    finally:
        client.stop_channels()


def printed(client, code):
    heard = []
    client.execute_interactive(code, output_hook=heard.append, timeout=PATIENCE)
    return "".join(message["content"].get("text", "") for message in heard)


def test_kernels_run_restart_and_start_after_the_temporary_folder_is_swept(served):
    server, temporary = served
    first = server.api("api/kernels", "POST", {})["id"]
    with connect(temporary, first) as client:
        sweep(temporary)
        assert printed(client, "get_ipython().history_manager.writeout_cache(); print(1)") == "1\n"

    server.api(f"api/kernels/{first}/restart", "POST")
    with connect(temporary, first) as client:
        assert printed(client, "print(2)") == "2\n"

    sweep(temporary)
    with connect(temporary, server.api("api/kernels", "POST", {})["id"]) as client:
        assert printed(client, "print(3)") == "3\n"
    assert list(server.api("api/kernelspecs")["kernelspecs"]) == ["python3"]
    tracker = server.api("lab/api/settings/@jupyterlab/notebook-extension:tracker")
    assert tracker["schema"]["properties"]["windowingMode"]["default"] == "none"


@pytest.mark.parametrize("name", ["view.css", "lesson.js"])
def test_the_browser_asks_again_for_the_views_files(served, name):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    server, _ = served
    address = f"{server.origin}/lab/extensions/card-tutor/view/{name}?token={server.token}"
    with direct.open(address, timeout=PATIENCE) as answer:
        assert answer.headers["Cache-Control"] == "no-cache"


def test_no_key_is_written_into_a_folder_that_another_user_made(tmp_path, monkeypatch):
    file = Path(tmp_path, "profile", "runtime", "kernel.json")
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(PermissionError, match="belongs to another user"):
        KernelProcess(connection_file=str(file)).write_connection_file()
    assert not file.exists()
