"""`card-tutor check FILE…`: read records and exercises against the rules."""

import argparse
import glob
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tutor.engine.errors import TutorError
from tutor.engine.record import Record
from tutor.engine.timeline import Timeline
from tutor.engine.words import count, listing
from tutor.records import read_file

HELP = "check game records or exercises against the rules, and print each result"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a .game or an .exercise file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in (name for pattern in args.files for name in _matches(pattern)):
        try:
            result, warnings = _checked(name)
            print(f"{name}: OK. {result}")
            for warning in warnings:
                print(f"{name}: WARNING. {warning}")
        except TutorError as error:
            print(f"{name}: ERROR. {error}")
            status = 1
    return status


def read_and_warn(path: Path) -> Record:
    """For the other commands, whose output may be on its way to a file."""
    record = read_file(path)
    for warning in record.warnings:
        print(f"{path}: WARNING. {warning}", file=sys.stderr)
    return record


def _matches(pattern: str) -> list[str]:
    """Windows shells leave `*.game` for the program to expand."""
    if os.path.lexists(pattern):
        return [pattern]
    return sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207 (it may be absolute)


def _checked(name: str) -> tuple[str, Sequence[str]]:
    """What the file holds, and what in it may not be read as it was meant."""
    from tutor.course.exercises import exercise_text, library

    if name.lower().endswith(library.SUFFIX):
        exercise = library.load_exercise(Path(name))
        result = f"{exercise.game} exercise on {listing(exercise.rules)}"
        return result, exercise_text.warnings_about(exercise)
    record = read_file(name)
    return _result(record), record.warnings


def _result(record: Record) -> str:
    timeline = Timeline.of(record)
    rules, state = timeline.rules, timeline.state
    moves = count(sum(line.move is not None for line in timeline.lines), "move")
    scores = zip(state.players, rules.scores(state), strict=True)
    if state.over:
        status = f"won by {listing(state.players[seat] for seat in rules.winners(state))}"
    else:
        status = f"unfinished, {state.to_move} to move" if state.to_move else "unfinished"
    table = ", ".join(f"{name} {score}" for name, score in scores)
    return f"{rules.name} ({moves}): {status}. Scores: {table}"
