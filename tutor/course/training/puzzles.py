"""A position in which one move is clearly best, and the stock of them that comes with the tutor."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tutor.course.exercises.exercise import Exercise
from tutor.course.training.decisions import decision_exercise
from tutor.course.training.dilemmas import dilemma_named, dilemmas, puzzles_of
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.records import read

VERSION = 1


class Puzzle(NamedTuple):
    game: str
    dilemma: str
    does: bool  # whether the best move does what the dilemma is about
    difficulty: int  # on the scale of a learner's rating
    position: str  # a record in which You are to move
    accepted: tuple[str, ...]  # the best move, and any that come to just the same
    why: str
    chance: int  # of winning after the best move, in percent
    worse: tuple[tuple[str, int], ...]  # the start of another move, and the best chance after it

    @property
    def id(self) -> str:
        return sha256(self.position.encode()).hexdigest()[:12]

    def exercise(self) -> Exercise:
        dilemma = dilemma_named(self.game, self.dilemma)
        mistakes = {
            move: f"After that, your chance of winning the game is at best {chance}%, when it "
            f"could be {self.chance}%. {self.why}"
            for move, chance in self.worse
        }
        exercise = decision_exercise(
            read(self.position),
            0,
            self.accepted,
            question=puzzles_of(self.game).QUESTION,
            title=dilemma.title,
            praise=self.why,
            mistakes=mistakes | {"": self.why},
            hints=[dilemma.hint],
        )
        # The best move depends on the scores, which a table shows for a rule about them.
        return replace(exercise, rules=(*exercise.rules, puzzles_of(self.game).SCORING_RULE))


def write_puzzle(puzzle: Puzzle) -> str:
    return json.dumps([VERSION, *puzzle], ensure_ascii=False)


def read_puzzle(line: str) -> Puzzle:
    try:
        version, *fields = json.loads(line)
        if version == VERSION:
            found = Puzzle(*fields)
            worse = tuple((move, chance) for move, chance in found.worse)
            return found._replace(accepted=tuple(found.accepted), worse=worse)
    except (ValueError, TypeError):
        pass
    raise TutorError("this puzzle is damaged, or was saved by a newer version of the tutor")


def readable(lines: Iterable[str]) -> list[Puzzle]:
    """A puzzle that cannot be read is no loss, as others will be found."""
    puzzles = []
    for line in lines:
        with suppress(TutorError):
            puzzles.append(read_puzzle(line))
    return puzzles


def stock_file(game: str) -> Path:
    return catalogue.folder(game) / "teaching/puzzles.jsonl"


@cache
def stock(game: str) -> tuple[Puzzle, ...]:
    """`python scripts/puzzle_stock.py` finds these, so that nobody waits for the first puzzles."""
    return tuple(map(read_puzzle, stock_file(game).read_text(encoding="utf-8").splitlines()))


def on_theme(puzzles: Iterable[Puzzle], game: str, theme: str | None) -> list[Puzzle]:
    names = [each.name for each in dilemmas(game, theme)]
    return [each for each in puzzles if each.game == game and each.dilemma in names]
