"""The tutor's own Jupyter profile. The user's is neither read nor written."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from tutor.records.files import home

HERE = Path(__file__).parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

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


def write_profile(scratch: Path) -> dict[str, str]:
    """Write the profile, and return the environment variables that make Jupyter use it."""
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    config = scratch / "config"
    for name, place in [
        ("settings.json", config / "labconfig" / "default_setting_overrides.json"),
        ("custom.css", config / "custom" / "custom.css"),
    ]:
        place.parent.mkdir(parents=True)
        shutil.copyfile(HERE / name, place)
    WorkspacesManager(str(scratch / "workspaces")).save("default", json.dumps(WORKSPACE))
    lasting = _lasting_folder() or scratch
    folders = {
        "JUPYTER_CONFIG_DIR": config,
        "JUPYTER_RUNTIME_DIR": scratch / "runtime",
        "JUPYTERLAB_WORKSPACES_DIR": scratch / "workspaces",
        "IPYTHONDIR": scratch / "ipython",
        "JUPYTER_DATA_DIR": lasting / "data",
        "JUPYTERLAB_SETTINGS_DIR": lasting / "settings",
    }
    return {name: str(folder) for name, folder in folders.items()}


def drop_widget_outputs(model: dict[str, Any], **_: object) -> None:
    """Jupyter's pre-save hook. A saved widget would reopen as an error, or as a dead table."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    model["content"].get("metadata", {}).pop("widgets", None)
    for cell in model["content"].get("cells", []):
        if "outputs" in cell:
            cell["outputs"] = [
                output for output in cell["outputs"] if WIDGET_VIEW not in output.get("data", {})
            ]


def _lasting_folder() -> Path | None:
    """Where a choice such as the dark theme is kept, unless nothing can be saved at all."""
    try:
        folder = home() / "jupyter"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder
