"""The real `card-tutor` command, running on a free loopback port with temporary folders."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

PATIENCE = 180  # seconds; a busy two-core machine can be very slow
ADDRESS = re.compile(r"(http://127\.0\.0\.1:\d+)/\S*\?token=(\w+)\s")


class Server:
    """`folder` has the learner's notebooks, and `home` is the kernels' CARD_TUTOR_HOME."""

    def __init__(
        self, scratch, *arguments, command=(sys.executable, "-m", "tutor"), env=None, browser=False
    ):
        scratch = Path(scratch)
        self.folder, self.home = scratch / "notebooks", scratch / "home"
        self._log = scratch / "server.log"
        options = ["--dir", str(self.folder), "--port", "0", *([] if browser else ["--no-browser"])]
        ours = {"CARD_TUTOR_HOME": str(self.home), "CARD_TUTOR_NO_WARM_UP": "1"}
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, *arguments, *options],
                cwd=scratch,
                env={**os.environ, **ours, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + PATIENCE
        while not (found := ADDRESS.search(self.log())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"card-tutor did not start:\n{self.log()}")
            time.sleep(0.1)
        self.address = found[0].strip()
        self.origin, self.token = found.groups()

    def log(self):
        """All that the server and its kernels have printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def api(self, path, method="GET", body=None):
        request = urllib.request.Request(
            f"{self.origin}/{path}",
            method=method,
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"token {self.token}"},
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self.api("api/sessions"):
            self.api(f"api/sessions/{session['id']}", "DELETE")

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
