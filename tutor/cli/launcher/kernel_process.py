"""How one kernel is started, however long the server has been running.

macOS and some Linux systems delete what lies unused in the temporary folder for a few days.
"""

import os
import sys
from pathlib import Path
from typing import Any

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager, NoSuchKernel
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

NAME = "python3"
_SCRIPT = Path(__file__).with_name("start_ipykernel.py")
# IPython complains in the learner's cell when the file of its history has gone.
_ARGUMENTS = ["-f", "{connection_file}", "--HistoryManager.hist_file=:memory:"]


class OnlyThisPython(KernelSpecManager):
    """The one kernel, which has the tutor installed. Its spec is in no file."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        if kernel_name != NAME:
            raise NoSuchKernel(kernel_name)
        command = [sys.executable, "-P", "-Xfrozen_modules=off", str(_SCRIPT), *_ARGUMENTS]
        return KernelSpec(resource_dir=str(RESOURCES), **get_kernel_dict() | {"argv": command})


class KernelProcess(ServerKernelManager):
    def write_connection_file(self, **options: Any) -> None:
        """Jupyter calls this at each start and restart."""
        runtime = Path(self.connection_file).parent
        for folder in (runtime.parent, runtime):
            _make_private(folder)
        super().write_connection_file(**options)


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    # Once it was deleted, anybody could have made a folder of that name.
    if sys.platform != "win32" and folder.lstat().st_uid != os.geteuid():
        raise PermissionError(f"{folder} belongs to another user")
