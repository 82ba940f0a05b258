"""The tutor's own Jupyter profile. The user's is neither read nor written."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.cli.launcher.transport import kernel_transport
from tutor.storage.folders import home, require_writable

LAB = Path(__file__).parent / "lab"
IDLE_SECONDS = 300
UPLOAD_MEGABYTES = 200

SERVER = {
    # Stops a kernel that no open notebook is connected to, never one that is on screen.
    "MappingKernelManager": {"cull_idle_timeout": IDLE_SECONDS, "cull_interval": 30},
    "Kernels": {"kernel_manager_class": "tutor.cli.launcher.kernel_process.KernelProcess"},
    "ServerApp": {
        "terminals_enabled": False,
        "kernel_manager_class": "tutor.cli.launcher.kernels.Kernels",
        "kernel_spec_manager_class": "tutor.cli.launcher.kernel_process.OnlyThisPython",
        "session_manager_class": "tutor.cli.launcher.kernels.Sessions",
        # An upload to a widget is one message, and Tornado hangs up on one that is too large.
        "tornado_settings": {"websocket_max_message_size": (UPLOAD_MEGABYTES + 1) << 20},
    },
    # A lesson makes its widgets in one burst, and Jupyter would drop what is over its limit.
    "ZMQChannelsWebsocketConnection": {"iopub_msg_rate_limit": 20_000},
    "LanguageServerManager": {"autodetect": False},
    "LabApp": {
        "extra_labextensions_path": [str(LAB / "labextensions")],
        "expose_app_in_browser": True,
        # These three would otherwise use the network.
        "extension_manager": "readonly",
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    },
}

# Each start has the side bars closed, so that a table gets the full width, and no old tabs, each
# of which would start a kernel.
WORKSPACE = {
    "data": {
        "layout-restorer:data": {
            "main": {"dock": {"type": "tab-area", "currentIndex": 0, "widgets": []}},
            "left": {"collapsed": True, "visible": True},
            "right": {"collapsed": True, "visible": True},
        }
    },
    "metadata": {"id": "default"},
}


@contextmanager
def own_profile(*, inherit: bool = False) -> Iterator[None]:
    """Point this process and its kernels at the profile.

    Enter it before importing Jupyter. With `inherit`, JUPYTER_CONFIG_PATH still applies, wherever
    the profile is silent.
    """
    with tempfile.TemporaryDirectory(prefix="card-tutor-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        lasting = _lasting_folder() or scratch
        inherited = os.environ.get("JUPYTER_CONFIG_PATH", "") if inherit else ""
        configs = filter(None, [str(scratch / "config"), str(LAB), inherited])
        os.environ.pop("JUPYTER_NO_CONFIG", None)
        os.environ.update(
            CARD_TUTOR_UPLOAD_MB=str(UPLOAD_MEGABYTES),
            JUPYTER_CONFIG_PATH=os.pathsep.join(configs),
            JUPYTER_CONFIG_DIR=str(scratch / "config"),
            JUPYTER_RUNTIME_DIR=str(scratch / "runtime"),
            JUPYTERLAB_WORKSPACES_DIR=str(scratch / "workspaces"),
            IPYTHONDIR=str(scratch / "ipython"),
            JUPYTER_DATA_DIR=str(lasting / "data"),
            JUPYTERLAB_SETTINGS_DIR=str(lasting / "settings"),
        )
        _make_paths_absolute()
        _write(scratch)
        yield


def _make_paths_absolute() -> None:
    """Kernels run in the notebooks' folders, where a relative path would mean something else."""
    if os.environ.get("CARD_TUTOR_HOME"):
        os.environ["CARD_TUTOR_HOME"] = str(home().absolute())
    if entries := os.environ.get("PYTHONPATH"):
        absolute = (str(Path(entry).absolute()) for entry in entries.split(os.pathsep))
        os.environ["PYTHONPATH"] = os.pathsep.join(absolute)


def _write(scratch: Path) -> None:
    """Only what is read as the server starts, since the temporary folder may be swept later."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    for name in ("runtime", "config"):
        (scratch / name).mkdir(mode=0o700)
    kernels = {"KernelManager": {"transport": kernel_transport(scratch / "runtime")}}
    settings = json.dumps(SERVER | kernels)
    (scratch / "config" / "jupyter_server_config.json").write_text(settings, encoding="utf-8")
    WorkspacesManager(str(scratch / "workspaces")).save("default", json.dumps(WORKSPACE))


def _lasting_folder() -> Path | None:
    """Where a choice such as the dark theme is kept, unless nothing can be saved at all."""
    folder = home().absolute() / "jupyter"
    try:
        require_writable(folder)
    except OSError:
        return None
    return folder
