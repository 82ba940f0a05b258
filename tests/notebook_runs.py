"""A pytest plug-in that gives each notebook run by nbval a learner's folders of its own.

Shipped notebooks run by themselves, so it also fails one that opens a port or changes a file.
"""

import os
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import nbval.kernel
import nbval.plugin
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

from tests.kernels import PrivateKernelManager

WATCH = """
import sys
def note(event, arguments, log=open({log!r}, "w", buffering=1, encoding="utf-8")):
    if event == "socket.bind":
        print(event, arguments, file=log)
sys.addaudithook(note)
"""


def _contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class IsolatedKernel(RunningKernel):
    """This environment's Python, in a copy of the notebook's folder, with no saved state."""

    def __init__(self, kernel_name, cwd, startup_timeout):
        self.scratch = Path(tempfile.mkdtemp(prefix="card-tutor-notebook-"))
        folder = self.folder = shutil.copytree(cwd, self.scratch / "notebooks")
        self.before = _contents(folder)
        with mock.patch.dict(os.environ, CARD_TUTOR_HOME=str(self.scratch / "home")):
            super().__init__(CURRENT_ENV_KERNEL_NAME, str(folder), startup_timeout)
        self.kc.execute(WATCH.format(log=str(self.scratch / "ports")), silent=True, reply=True)

    def stop(self):
        super().stop()
        ports, after = (self.scratch / "ports").read_text(encoding="utf-8"), _contents(self.folder)
        shutil.rmtree(self.scratch, ignore_errors=True)
        assert ports == ""
        assert after == self.before


def pytest_configure(config):
    # nbval has no setting for a kernel's folder, environment or transport.
    nbval.kernel.KernelManager = PrivateKernelManager
    nbval.plugin.RunningKernel = IsolatedKernel
