"""`card-tutor review FILE`: the coach's notes on a recorded game."""

import argparse
import sys
from pathlib import Path

from tutor.cli.check import read_and_warn

HELP = "Add the coach's marks, reasons and better moves to a recorded game."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .game file")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT",
        help="write the record here, and do not print it",
    )
    parser.add_argument("--overwrite", action="store_true", help="replace OUT if it exists")


def run(args: argparse.Namespace) -> int:
    from tutor import records
    from tutor.coach.judgement import judge
    from tutor.coach.progress_bar import progress_bar
    from tutor.coach.review import annotate, summary_lines
    from tutor.engine.errors import TutorError, quoted
    from tutor.engine.game import Game

    game = Game(read_and_warn(args.file))
    if args.output and args.output.exists() and not args.overwrite:
        raise TutorError(
            f"{quoted(args.output, 300)} exists already: choose another name, or add --overwrite"
        )
    with progress_bar("Reviewing", "decisions") as report:
        assessment = judge(game, progress=report)
    reviewed = annotate(game, assessment)
    if args.output:
        records.save(reviewed, args.output, overwrite=args.overwrite)
        print(*summary_lines(game, assessment), f"Saved as {args.output}", sep="\n")
    elif sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        print(records.dumps(reviewed), end="")
    else:  # It is on its way to a file, and a record is UTF-8 whatever the code page.
        sys.stdout.buffer.write(records.dumps(reviewed).encode("utf-8"))
    return 0
