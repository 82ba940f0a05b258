"""`card-tutor hub`: what a JupyterHub runs for each learner who signs in."""

import argparse
import os
from importlib.util import find_spec

from tutor.cli import launcher
from tutor.engine.errors import TutorError

HELP = "start one learner's server; JupyterHub runs this, as its Spawner.cmd"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    launcher.add_folder_argument(parser)


def run(args: argparse.Namespace) -> int:
    from tutor.cli.launcher.server import serve_for_hub

    if "JUPYTERHUB_SERVICE_URL" not in os.environ:
        raise TutorError("only JupyterHub can run this: to open the tutor here, run card-tutor")
    if find_spec("jupyterhub") is None:
        raise TutorError("jupyterhub is missing: install it in the same environment as card-tutor")
    serve_for_hub(launcher.prepare_folder(args), launcher.START_NOTEBOOK)
    return 0
