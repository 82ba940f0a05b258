"""Install the lowest versions that pyproject.toml allows, and play a first move in a browser.

Run it from the checkout, with the dev extra installed: python -m scripts.lowest_versions
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect
from uv import find_uv_bin

from tests.browser.lab import running_lab

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = "3.11"  # The oldest wheels were not built for later ones.


def install(folder: Path) -> Path:
    """Returns the folder of the new environment's commands."""
    uv = find_uv_bin()
    subprocess.run([uv, "venv", "--python", OLDEST_PYTHON, folder], check=True)
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:", "--no-progress"]
    subprocess.run([uv, "pip", "install", "--python", folder, *lowest, "-e", ROOT], check=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def play_a_move(command: Path) -> list[str]:
    """Returns the errors that the page or the kernel gave on the way."""
    with running_lab(command=(str(command),)) as lab:
        lab.visit(lab.server.address)
        lab.notebook.get_by_role("link", name="Your first game of No Thanks!").first.click()
        lab.wait_until_open("01-first-game.ipynb")
        lab.button("No thanks!").click()
        expect(lab.notebook.get_by_text("10 counters").first).to_be_visible()
        return lab.errors()


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="card-tutor-lowest-") as folder:
        if errors := play_a_move(install(Path(folder)) / "card-tutor"):
            sys.exit("\n\n".join(errors))
    print("The lowest versions reach a first move.")


if __name__ == "__main__":
    main()
