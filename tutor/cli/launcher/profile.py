"""The tutor's own Jupyter profile. The user's is neither read nor written."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.cli.launcher.notebooks import require_writable
from tutor.cli.launcher.transport import kernel_transport
from tutor.storage.folders import home

LAB = Path(__file__).parent / "lab"
CONFIG_FILES = ["custom/custom.css", "labconfig/default_setting_overrides.json"]
IDLE_SECONDS = 300

SERVER = {
    # Stops a kernel that no open notebook is connected to, never one that is on screen.
    "MappingKernelManager": {"cull_idle_timeout": IDLE_SECONDS, "cull_interval": 30},
    "ServerApp": {"terminals_enabled": False},
    "LanguageServerManager": {"autodetect": False},
    "LabApp": {
        "custom_css": True,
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
def own_profile() -> Iterator[None]:
    """Point this process and its kernels at the profile. Enter it before importing Jupyter."""
    with tempfile.TemporaryDirectory(prefix="card-tutor-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        lasting = _lasting_folder() or scratch
        os.environ.update(
            JUPYTER_CONFIG_DIR=str(scratch / "config"),
            JUPYTER_RUNTIME_DIR=str(scratch / "runtime"),
            JUPYTERLAB_WORKSPACES_DIR=str(scratch / "workspaces"),
            IPYTHONDIR=str(scratch / "ipython"),
            JUPYTER_DATA_DIR=str(lasting / "data"),
            JUPYTERLAB_SETTINGS_DIR=str(lasting / "settings"),
        )
        if os.environ.get("CARD_TUTOR_HOME"):
            # Kernels run in other folders, where a relative path would mean something else.
            os.environ["CARD_TUTOR_HOME"] = str(home().absolute())
        _write(scratch)
        yield


def _write(scratch: Path) -> None:
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    (scratch / "runtime").mkdir(mode=0o700)
    kernels = {"KernelManager": {"transport": kernel_transport(scratch / "runtime")}}
    files = {name: (LAB / name).read_bytes() for name in CONFIG_FILES}
    files["jupyter_server_config.json"] = json.dumps(SERVER | kernels).encode()
    for name, content in files.items():
        path = scratch / "config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    WorkspacesManager(str(scratch / "workspaces")).save("default", json.dumps(WORKSPACE))


def _lasting_folder() -> Path | None:
    """Where a choice such as the dark theme is kept, unless nothing can be saved at all."""
    folder = home().absolute() / "jupyter"
    try:
        require_writable(folder)
    except OSError:
        return None
    return folder
