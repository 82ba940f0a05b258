"""How the server talks to its kernels.

Jupyter chooses a kernel's ports before the kernel has started, and another program can take one in
between. The kernel then dies with a traceback. A socket file in a private folder cannot be taken.
"""

import socket
import sys
import uuid
from pathlib import Path


def kernel_transport(folder: Path) -> str:
    """Jupyter's name for socket files, if `folder` can hold a kernel's, or else for ports."""
    if sys.platform == "win32":
        return "tcp"
    # As long as the name that Jupyter gives, since a socket's path ends at about 100 bytes.
    trial = folder / f"kernel-{uuid.uuid4()}-ipc-10"
    try:
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(trial))
        trial.unlink()
    except OSError:
        return "tcp"
    return "ipc"
