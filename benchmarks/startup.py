"""Importing the tutor and showing a first table, against importing widgets and showing a Button.

Each run has a fresh kernel and an empty data folder. For a first run after installing, pip installs
the package into a new folder.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from jupyter_client.manager import start_new_kernel

from benchmarks import Settings, print_table, verdict

TARGET = 1.5
ROOT = Path(__file__).parents[1]
BARE = "import ipywidgets, anywidget\nipywidgets.Button()"
TABLE = 'import tutor\ntutor.play(tutor.new_game("Last One", ["You", "Bo", "Cy"], seed=1))'


def run(settings: Settings) -> None:
    times: dict[str, list[float]] = {"bare": [], "first run after installing": [], "later runs": []}
    for _ in range(settings.size(9, 3)):
        with tempfile.TemporaryDirectory() as folder:
            install = ["pip", "install", "--quiet", "--no-deps", "--target", folder, str(ROOT)]
            subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)
            for row in times:
                times[row].append(_seconds(BARE if row == "bare" else TABLE, folder))
    bare = median(times.pop("bare"))
    medians = {row: median(values) for row, values in times.items()}
    print_table(
        ["table", "median", "bare Button", "ratio", f"at most {TARGET}"],
        [
            (row, _ms(took), _ms(bare), f"{took / bare:.2f}", verdict(took <= TARGET * bare))
            for row, took in medians.items()
        ],
    )


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms"


def _seconds(code: str, folder: str) -> float:
    """The time until a new kernel shows a cell's result, with the package in `folder`."""
    environment = os.environ | {"PYTHONPATH": folder, "CARD_TUTOR_HOME": f"{folder}/home"}
    manager, client = start_new_kernel(cwd=folder, env=environment, stderr=subprocess.DEVNULL)
    try:
        client.execute_interactive("pass")
        arrivals = {"sent": time.perf_counter()}
        reply = client.execute_interactive(
            code,
            output_hook=lambda each: arrivals.setdefault(each["msg_type"], time.perf_counter()),
        )
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    if reply["content"]["status"] != "ok":
        raise RuntimeError(reply["content"]["evalue"])
    return arrivals["execute_result"] - arrivals["sent"]
