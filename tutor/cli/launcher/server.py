"""Run JupyterLab on loopback, in this process, until it is stopped."""

import os
import secrets
import socket
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tutor.cli.launcher.profile import drop_widget_outputs, write_profile
from tutor.engine.errors import TutorError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8888
IDLE_SECONDS = 300


def serve(folder: Path, notebook: str, *, port: int | None, browser: bool) -> None:
    """Show `folder`, starting with `notebook`, which is a path inside it."""
    port = choose_port(port)
    page = f"/lab/tree/{quote(notebook)}"
    token = secrets.token_hex(24)
    with tempfile.TemporaryDirectory(prefix="card-tutor-", ignore_cleanup_errors=True) as scratch:
        os.environ.update(write_profile(Path(scratch)))
        if chosen := os.environ.get("CARD_TUTOR_HOME"):
            # Kernels run in other folders, where a relative path would mean something else.
            os.environ["CARD_TUTOR_HOME"] = str(Path(chosen).expanduser().resolve())

        from jupyterlab.labapp import LabApp
        from traitlets.config import Config

        config = Config(_config(folder, page, port, token, browser))
        server = LabApp.initialize_server(config=config)  # type: ignore[no-untyped-call]
        # With nowhere to look, the only kernel is this Python, which has the tutor installed.
        server.kernel_spec_manager.kernel_dirs = []
        server.contents_manager.register_pre_save_hook(drop_widget_outputs)
        _encrypt_kernel_traffic(server.kernel_manager)
        invitation = (
            "The tutor is opening in your browser. If it does not, open this address:"
            if browser
            else "The tutor is ready. Open this address in your browser:"
        )
        greeting = (
            f"{invitation}\n\n    http://{LOOPBACK}:{server.port}{page}?token={token}\n\n"
            "Leave this window open while you play. To stop, press Ctrl+C here."
        )
        # Printed from the running loop, so that the address works as soon as it can be read.
        server.io_loop.add_callback(print, greeting, flush=True)
        server.start()


def _config(folder: Path, page: str, port: int, token: str, browser: bool) -> dict[str, Any]:
    return {
        "ServerApp": {
            "ip": LOOPBACK,
            "port": port,
            "root_dir": str(folder),
            "default_url": page,
            "open_browser": browser,
            "allow_root": True,
            "answer_yes": True,
            "log_level": "ERROR",
            "terminals_enabled": False,
        },
        "IdentityProvider": {"token": token},
        # A kernel that no open notebook is connected to. One that is on screen is never stopped.
        "MappingKernelManager": {"cull_idle_timeout": IDLE_SECONDS, "cull_interval": 30},
        "LabApp": {
            "default_url": page,
            "open_browser": browser,
            "log_level": "ERROR",
            "custom_css": True,
            "expose_app_in_browser": True,
            # These three would otherwise use the network.
            "extension_manager": "readonly",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        },
    }


def _encrypt_kernel_traffic(kernels: Any) -> None:
    """Where Jupyter can. Otherwise each kernel prints a warning that would alarm a learner."""
    import zmq

    if kernels.has_trait("transport_encryption") and zmq.has("curve"):
        kernels.transport_encryption = "auto"


def choose_port(wanted: int | None) -> int:
    """The port asked for, or else the usual one, or else any that is free."""
    try:
        return _try_port(USUAL_PORT if wanted is None else wanted)
    except OSError as error:
        if wanted is None:
            return _try_port(0)
        raise TutorError(
            f"Port {wanted} cannot be used ({os.strerror(error.errno or 0)}). "
            "Give another, or leave out --port and a free one is chosen."
        ) from error


def _try_port(port: int) -> int:
    with socket.create_server((LOOPBACK, port)) as listener:
        return int(listener.getsockname()[1])
