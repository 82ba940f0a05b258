"""Run JupyterLab in this process until it is stopped: on loopback, or for a JupyterHub."""

import os
import secrets
import socket
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tutor.cli.launcher.profile import own_profile
from tutor.cli.launcher.warm_up import warming_up
from tutor.engine.errors import TutorError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8888
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def serve(folder: Path, notebook: str, *, port: int | None, browser: bool) -> None:
    """Show `folder`, starting with `notebook`, which is a path inside it."""
    port, token = choose_port(port), secrets.token_hex(24)
    # Jupyter logs a traceback for things as harmless as a tab closed while its kernel starts.
    both = {"default_url": _page(notebook), "open_browser": browser, "log_level": "CRITICAL"}
    config = {
        "LabApp": both,
        "IdentityProvider": {"token": token},
        "ServerApp": {
            **both,
            "ip": LOOPBACK,
            "port": port,
            "root_dir": str(folder),
            "allow_root": True,
            "answer_yes": True,
        },
    }
    with own_profile():
        from jupyterlab.labapp import LabApp
        from traitlets.config import Config

        server = LabApp.initialize_server(config=Config(config))  # type: ignore[no-untyped-call]
        _adapt(server)
        invitation = (
            "The tutor is opening in your browser. If it does not, open this address:"
            if browser
            else "The tutor is ready. Open this address in your browser:"
        )
        address = f"http://{LOOPBACK}:{server.port}{_page(notebook)}?token={token}"
        advice = "Leave this window open while you play. To stop, press Ctrl+C here."
        # Printed from the running loop, so that the address works as soon as it can be read.
        server.io_loop.add_callback(print, f"{invitation}\n\n    {address}\n\n{advice}", flush=True)
        with warming_up():
            server.start()


def serve_for_hub(folder: Path, notebook: str) -> None:
    """The same, as one learner's server. The hub chooses the address and checks who is asking."""
    os.environ.setdefault("JUPYTERHUB_ROOT_DIR", str(folder))
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", _page(notebook))
    with own_profile():
        from jupyterhub.singleuser.extension import JupyterHubSingleUser

        server = JupyterHubSingleUser.initialize_server()
        _adapt(server)
        server.start()


def choose_port(wanted: int | None) -> int:
    """The port asked for, or else the usual one, or else any that is free."""
    try:
        return _try_port(USUAL_PORT if wanted is None else wanted)
    except OSError as error:
        if wanted is None:
            return _try_port(0)
        reason = "it is reserved" if isinstance(error, PermissionError) else "it is in use"
        raise TutorError(
            f"port {wanted} cannot be used, as {reason}: "
            "give another, or leave out --port and a free one is chosen"
        ) from error


def _try_port(port: int) -> int:
    with socket.create_server((LOOPBACK, port)) as listener:
        return int(listener.getsockname()[1])


def _page(notebook: str) -> str:
    return f"/lab/tree/{quote(notebook)}"


def _adapt(server: Any) -> None:
    """What no settings file can say."""
    import zmq

    # With nowhere to look, the only kernel is this Python, which has the tutor installed.
    server.kernel_spec_manager.kernel_dirs = []
    server.contents_manager.register_pre_save_hook(_drop_widget_outputs)
    # Newer kernels print a warning without this, and it would alarm a learner.
    if server.kernel_manager.has_trait("transport_encryption") and zmq.has("curve"):
        server.kernel_manager.transport_encryption = "auto"


def _drop_widget_outputs(model: dict[str, Any], **_: object) -> None:
    """A saved widget would reopen as an error, or as a table that looks live and is dead."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    model["content"].get("metadata", {}).pop("widgets", None)
    for cell in model["content"].get("cells", []):
        if "outputs" in cell:
            cell["outputs"] = [
                output for output in cell["outputs"] if WIDGET_VIEW not in output.get("data", {})
            ]
