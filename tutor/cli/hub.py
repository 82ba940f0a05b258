"""`card-tutor hub`: what a JupyterHub runs for each learner who signs in."""

import argparse
import os
from importlib.util import find_spec
from pathlib import Path

from tutor.cli import launcher
from tutor.engine.errors import TutorError

HELP = "start one learner's server; JupyterHub runs this, as its Spawner.cmd"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    launcher.add_folder_argument(parser)
    parser.add_argument(
        "--notebook-dir",
        "--ServerApp.root_dir",
        metavar="FOLDER",
        default=os.environ.get("JUPYTERHUB_ROOT_DIR"),
        help="the folder to show (default: the hub's Spawner.notebook_dir, or else the notebooks)",
    )
    parser.epilog = "Other options, such as those in Spawner.args, are passed on to Jupyter."
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    from tutor.cli.launcher.server import serve_for_hub

    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise TutorError("only JupyterHub can run this: to open the tutor here, run card-tutor")
    if find_spec("jupyterhub") is None:
        raise TutorError("jupyterhub is missing: install it in the same environment as card-tutor")
    shown = Path(args.notebook_dir).expanduser().resolve() if args.notebook_dir else None
    folder = launcher.prepare_folder(args, within=shown)
    root = shown if shown and folder.is_relative_to(shown) else folder
    serve_for_hub(root, folder, launcher.START_NOTEBOOK, args.passed_on)
    return 0
