"""`card-tutor copy-notebooks`: for JupyterHub, or anywhere else that starts its own server."""

import argparse

from tutor.cli import launcher

HELP = "copy or update your notebooks, without starting JupyterLab"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    launcher.add_folder_argument(parser)


def run(args: argparse.Namespace) -> int:
    launcher.prepare_folder(args)
    return 0
