"""Importing the tutor and showing a first table, against importing widgets and showing a Button.

Each run has a fresh kernel or process. For a first run after installing, pip installs
the package into a new folder.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median

from jupyter_client.manager import start_new_kernel

from benchmarks import Settings, print_table, verdict

TARGET = 1.5
ROOT = Path(__file__).parents[1]
BARE = "import ipywidgets, anywidget\nipywidgets.Button()"
TABLE = 'import tutor\ntutor.play(tutor.new_game("Last One", ["You", "Bo", "Cy"], seed=1))'


def run(settings: Settings) -> None:
    ways = {"in a running kernel": _in_a_kernel, "as a whole process": _as_a_process}
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(settings.size(21, 3)):
        for way, seconds in ways.items():
            with tempfile.TemporaryDirectory() as folder:
                install = ["pip", "install", "--quiet", "--no-deps", "--target", folder, str(ROOT)]
                subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)
                for row, code in (("bare", BARE), ("first run", TABLE), ("later run", TABLE)):
                    times[way, row].append(seconds(code, folder))
    rows = []
    for way, row in product(ways, ("first run", "later run")):
        took, bare = median(times[way, row]), median(times[way, "bare"])
        ratio = took / bare
        rows.append(
            (f"{way}, {row}", _ms(took), _ms(bare), f"{ratio:.2f}", verdict(ratio <= TARGET))
        )
    print_table(["table", "median", "bare Button", "ratio", f"at most {TARGET}"], rows)


def _environment(folder: str) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": folder, "CARD_TUTOR_HOME": f"{folder}/home"}


def _as_a_process(code: str, folder: str) -> float:
    """This includes starting Python and importing IPython, which a kernel has done already."""
    *lines, shown = code.splitlines()
    program = [sys.executable, "-c", "\n".join([*lines, f"{shown}._repr_mimebundle_()"])]
    started = time.perf_counter()
    subprocess.run(program, cwd=folder, env=_environment(folder), check=True)
    return time.perf_counter() - started


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:.0f} ms"


def _in_a_kernel(code: str, folder: str) -> float:
    """The time until a new kernel shows a cell's result, with the package in `folder`."""
    environment = _environment(folder)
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
