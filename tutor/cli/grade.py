"""`card-tutor grade FOLDER`: mark a class's hand-ins against the key."""

import argparse
import sys
from pathlib import Path

from tutor.engine.errors import TutorError, quoted

HELP = "grade the hand-ins in a folder that also holds the assignment's key"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the key and the hand-ins")
    parser.add_argument(
        "--roster",
        metavar="FILE",
        type=Path,
        help="the class list, as CSV or xlsx (default: FOLDER's roster.csv or roster.xlsx)",
    )
    parser.add_argument("--csv", metavar="OUT", type=Path, help="also write the marks to this file")


def run(args: argparse.Namespace) -> int:
    from tutor.classroom.grading.grader import grade
    from tutor.classroom.reports.plain_report import plain_report
    from tutor.classroom.reports.saving import save_results
    from tutor.classroom.reports.spreadsheet import marks_csv

    results = grade(args.folder, args.roster)
    if args.csv:
        _protect_inputs(args.csv, results.roster)
    saved = save_results(results, {args.csv: marks_csv(results)} if args.csv else {})
    troubles = saved.troubles
    places = [] if troubles else [f"The marks, report and feedback pages are in {saved.folder}"]
    if args.csv in saved.written:
        places.append(f"The marks are in {args.csv}")
    print(plain_report(results), "", *saved.news, *places, sep="\n")
    for trouble in troubles[:5]:
        print(f"card-tutor: {trouble}", file=sys.stderr)
    return 1 if troubles else 0


def _protect_inputs(out: Path, roster: Path | None) -> None:
    from tutor.classroom.formats import kind_of
    from tutor.storage.reading import read_bytes

    if out.is_file() and ((roster and out.samefile(roster)) or kind_of(read_bytes(out, 4096))):
        raise TutorError(f"{quoted(out, 300)} is needed for grading: give --csv another name")
