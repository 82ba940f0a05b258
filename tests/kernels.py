"""Kernels that start side by side, as under several test workers, and never compete for a port."""

import shutil
import tempfile
import weakref
from pathlib import Path

from jupyter_client.manager import KernelManager

from tutor.cli.launcher.transport import kernel_transport


class PrivateKernelManager(KernelManager):
    """Keeps a kernel's sockets in a folder of its own, where the system allows that."""

    def __init__(self, **options):
        folder = Path(tempfile.mkdtemp())
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        super().__init__(
            connection_file=str(folder / "kernel.json"),
            transport=kernel_transport(folder),
            **options,
        )


def start_kernel(**options):
    """A manager and a client whose kernel is ready. `options` go to the kernel's process."""
    manager = PrivateKernelManager()
    manager.start_kernel(**options)
    client = manager.client()
    client.start_channels()
    client.wait_for_ready(timeout=120)
    return manager, client
