"""`card-tutor` with no subcommand: copy the notebooks, and open the first in JupyterLab."""

import argparse
import os
from pathlib import Path

from tutor.storage.file_names import as_path

HELP = "Learn and play card games in JupyterLab. With no command, this opens the tutor."
DEFAULTS = {"dir": None, "port": None, "no_browser": False}
START_NOTEBOOK = "00-start-here.ipynb"
FOLDER_NAME = "card-tutor-notebooks"


# These options may stand before or after a subcommand. SUPPRESS stops the subcommand's default
# from replacing a value given before it.
def add_folder_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dir",
        metavar="FOLDER",
        type=Path,
        default=argparse.SUPPRESS,
        help=f"where your notebooks are kept (default: {FOLDER_NAME} in your home folder)",
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_argument(parser)
    parser.add_argument(
        "--port",
        metavar="N",
        type=port_number,
        default=argparse.SUPPRESS,
        help="the port to use (default: 8888, or a free one if that is taken)",
    )
    parser.add_argument(
        "--no-browser",
        action="store_true",
        default=argparse.SUPPRESS,
        help="only print the address to open",
    )


def run(args: argparse.Namespace) -> int:
    from tutor.cli.launcher.server import serve

    serve(prepare_folder(args), START_NOTEBOOK, port=args.port, browser=not args.no_browser)
    return 0


def prepare_folder(args: argparse.Namespace, within: Path | None = None) -> Path:
    """Bring the learner's folder up to date, say what changed, and return the folder.

    Unless they chose one, it is `within` the folder given.
    """
    from tutor.cli.launcher.notebooks import copy_notebooks

    folder = as_path(args.dir or _default_folder()).resolve()
    if within and not args.dir and not folder.is_relative_to(within):
        folder = within / FOLDER_NAME
    news = copy_notebooks(folder)
    print(f"Your notebooks are in {folder}", *news, sep="\n", flush=True)
    return folder


def _default_folder() -> Path:
    # Whoever moves the saved state, to a memory stick for example, wants the notebooks with it.
    if chosen := os.environ.get("CARD_TUTOR_HOME"):
        return Path(chosen) / "notebooks"
    return Path.home() / FOLDER_NAME


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number such as 8888")
    return int(text)
