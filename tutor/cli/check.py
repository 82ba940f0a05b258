"""`card-tutor check FILE…`: read records against the rules, and say how each game stands."""

import argparse
import glob
import os

from tutor.engine.errors import TutorError
from tutor.engine.record import Record
from tutor.engine.timeline import Timeline
from tutor.engine.words import count, listing
from tutor.records import read_file

HELP = "check game records against the rules, and print each result"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a game record (.game)")


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in (name for pattern in args.files for name in _matches(pattern)):
        try:
            record = read_file(name)
            print(f"{name}: OK. {_result(record)}")
            for warning in record.warnings:
                print(f"{name}: WARNING. {warning}")
        except TutorError as error:
            print(f"{name}: ERROR. {error}")
            status = 1
    return status


def _matches(pattern: str) -> list[str]:
    """Windows shells leave `*.game` for the program to expand."""
    if os.path.lexists(pattern):
        return [pattern]
    return sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207 (it may be absolute)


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
