"""Run JupyterLab in this process until it is stopped: on loopback, or for a JupyterHub."""

import logging
import os
import secrets
import socket
import warnings
from collections.abc import Sequence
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
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)
    both = {"default_url": _page(notebook), "open_browser": False, "log_level": "CRITICAL"}
    options: dict[str, dict[str, object]] = {
        "LabApp": both,
        "IdentityProvider": {"token": token},
        "ServerApp": {
            **both,
            "ip": LOOPBACK,
            "port": port,
            "base_url": "/",
            "certfile": "",
            "keyfile": "",
            "root_dir": folder,
            "identity_provider_class": "tutor.cli.launcher.invitation.Invitations",
            "allow_root": True,
            "answer_yes": True,
        },
    }
    # Only arguments outrank the settings files of the whole computer. No other process sees these.
    arguments = [
        f"--{owner}.{name}={value}" for owner in options for name, value in options[owner].items()
    ]
    with own_profile():
        from jupyterlab.labapp import LabApp

        with warnings.catch_warnings(record=True):  # from whatever other extensions are installed
            server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
        page = f"http://{LOOPBACK}:{server.port}{_page(notebook)}"
        invitation = (
            "The tutor is opening in your browser. If it does not, open this address:"
            if browser
            else "The tutor is ready. Open this address in your browser:"
        )
        advice = "Leave this window open while you play. To stop, press Ctrl+C here."
        text = f"{invitation}\n\n    {page}?token={token}\n\n{advice}"
        # From the running loop, so that the address works as soon as it can be read.
        server.io_loop.add_callback(print, text, flush=True)
        if browser:
            server.io_loop.add_callback(server.identity_provider.open_browser, page)
        _run(server, folder, folder)


def serve_for_hub(root: Path, folder: Path, notebook: str, arguments: Sequence[str]) -> None:
    """Show `root`, which holds `folder`. The hub chooses the address and checks who is asking."""
    start = (folder / notebook).relative_to(root).as_posix()
    os.environ["JUPYTERHUB_ROOT_DIR"] = str(root)
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", _page(start))
    with own_profile(inherit=True):
        from jupyterhub.singleuser.extension import JupyterHubSingleUser

        _run(JupyterHubSingleUser.initialize_server(list(arguments)), root, folder)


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


def _run(server: Any, root: Path, folder: Path) -> None:
    """Add what no settings file can say, and serve until stopped."""
    from tutor.cli.launcher.routes import add_routes

    add_routes(server, folder)
    page_config = server.web_app.settings.setdefault("page_config_data", {})
    page_config["cardTutorFolder"] = folder.relative_to(root).as_posix()
    server.contents_manager.register_pre_save_hook(_keep_only_stills)
    server.kernel_manager.encrypt_if_possible()
    server.io_loop.add_callback(server.kernel_manager.keep_spare)
    with warming_up():
        server.start()


def _keep_only_stills(model: dict[str, Any], **_: object) -> None:
    """A saved widget would reopen as an error, or as a table that looks live and is dead."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    model["content"].get("metadata", {}).pop("widgets", None)
    for cell in model["content"].get("cells", []):
        for output in list(cell.get("outputs", [])):
            data = output.get("data", {})
            if data.pop(WIDGET_VIEW, None) and "text/html" not in data:
                cell["outputs"].remove(output)
