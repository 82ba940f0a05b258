"""A pytest plug-in that gives each notebook run by nbval a learner's folders of its own."""

import os
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import nbval.kernel
import nbval.plugin
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

from tests.kernels import PrivateKernelManager


class IsolatedKernel(RunningKernel):
    """This environment's Python, in a copy of the notebook's folder, with no saved state."""

    def __init__(self, kernel_name, cwd, startup_timeout):
        self.scratch = Path(tempfile.mkdtemp(prefix="card-tutor-notebook-"))
        folder = shutil.copytree(cwd, self.scratch / "notebooks")
        with mock.patch.dict(os.environ, CARD_TUTOR_HOME=str(self.scratch / "home")):
            super().__init__(CURRENT_ENV_KERNEL_NAME, str(folder), startup_timeout)

    def stop(self):
        super().stop()
        shutil.rmtree(self.scratch, ignore_errors=True)


def pytest_configure(config):
    # nbval has no setting for a kernel's folder, environment or transport.
    nbval.kernel.KernelManager = PrivateKernelManager
    nbval.plugin.RunningKernel = IsolatedKernel
