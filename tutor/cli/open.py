"""`card-tutor open FILE`: open a downloaded assignment in the tutor."""

import argparse
from pathlib import Path

from tutor.cli import launcher

HELP = "open an assignment, or any notebook, that you were sent"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the notebook (.ipynb)")
    launcher.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from tutor.cli.launcher.downloads import adopt, read_notebook
    from tutor.cli.launcher.server import serve

    notebook = read_notebook(args.file)
    folder = launcher.prepare_folder(args)
    name = adopt(args.file, notebook, folder).relative_to(folder).as_posix()
    print(f'Opening your copy, "{name}".')
    serve(folder, name, port=args.port, browser=not args.no_browser)
    return 0
