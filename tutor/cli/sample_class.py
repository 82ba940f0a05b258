"""`card-tutor sample-class FOLDER`: write a simulated class to try grading on."""

import argparse
from pathlib import Path

from tutor.engine.words import count

HELP = "write an assignment, its key, a roster and simulated hand-ins, to try grading on"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
    parser.add_argument(
        "--learners", metavar="N", type=int, default=30, help="the size of the class (default: 30)"
    )


def run(args: argparse.Namespace) -> int:
    from tutor.classroom.grading.sample import write_sample_class

    write_sample_class(args.folder, args.learners)
    print(f"Wrote a simulated class of {count(args.learners, 'learner')}. To grade it:")
    print(f'  card-tutor grade "{args.folder}"')
    return 0
