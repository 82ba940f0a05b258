"""`card-tutor export FILE -o OUT.html`: one page that steps through a game in any browser."""

import argparse
import os
from pathlib import Path

from tutor.cli.check import read_and_warn
from tutor.engine.errors import TutorError, quoted
from tutor.storage.folders import home
from tutor.storage.ownership import moved, own_files_in
from tutor.storage.reading import read_bytes

HELP = "write a game as one web page, to send to a friend"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a game record (.game)")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT.html",
        type=Path,
        help="the page to write (default: the record's name, in this folder)",
    )
    parser.add_argument(
        "--overwrite", action="store_true", help="replace a file that is not an exported game"
    )


def run(args: argparse.Namespace) -> int:
    from tutor.drawing.replay.page import OPENING_TAGS, exported_page

    page = exported_page(read_and_warn(args.file))
    target: Path = args.output or Path(f"{args.file.stem}.html")
    if os.path.isfile(target):
        if target.samefile(args.file):
            raise TutorError("the page would replace the record itself: choose another name")
        ours = OPENING_TAGS.encode()
        if not args.overwrite and read_bytes(target, len(ours)) != ours:
            raise TutorError(
                f"{quoted(target, 300)} exists already and is not an exported game: "
                "choose another name, or add --overwrite"
            )
    with own_files_in(home() / "exports") as own:  # so that the user's folder gets no manifest
        if args.overwrite:
            own.save(target, page, overwrite=True)
        elif aside := own.save_setting_aside(target, page):
            print(moved(target, aside))
    print(f"Wrote {target}")
    return 0
