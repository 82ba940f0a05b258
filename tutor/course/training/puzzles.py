"""A position in which one move is clearly best, and the stock of them that comes with the tutor."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from tutor.coach.coaching import reasons_of
from tutor.course.exercises.exercise import Exercise
from tutor.course.training.decisions import decision_exercise
from tutor.course.training.dilemmas import dilemma_named, dilemmas, puzzles_of
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.timeline import Timeline
from tutor.records import read

VERSION = 2
IN_ENGLISH = 1  # That version has the coach's sentences in place of their facts.


class Puzzle(NamedTuple):
    game: str
    dilemma: str
    does: bool  # whether the best move does what the dilemma is about
    difficulty: int  # on the scale of a learner's rating
    position: str  # a record in which You are to move
    accepted: tuple[str, ...]  # the best move, and any that come to just the same
    reason: tuple[object, ...] | str  # the coach's facts, or the sentences of `IN_ENGLISH`
    chance: int  # of winning after the best move, in percent
    worse: tuple[tuple[str, int], ...]  # the start of another move, and the best chance after it

    @property
    def id(self) -> str:
        return sha256(self.position.encode()).hexdigest()[:12]

    @property
    def why(self) -> str:
        if isinstance(self.reason, str):
            return self.reason
        view = view_at(self.position)
        if by_the_rules := dilemma_named(self.game, self.dilemma).why:
            return by_the_rules(view)
        best = catalogue.ruleset(self.game).parse_move(self.accepted[0])
        return reasons_of(self.game).explain(view, best, self.reason)

    def exercise(self) -> Exercise:
        dilemma, why = dilemma_named(self.game, self.dilemma), self.why
        mistakes = {
            move: f"After that, your chance of winning the game is at best {chance}%, when it "
            f"could be {self.chance}%. {why}"
            for move, chance in self.worse
        }
        exercise = decision_exercise(
            read(self.position),
            0,
            self.accepted,
            question=puzzles_of(self.game).QUESTION,
            title=dilemma.title,
            praise=why,
            mistakes=mistakes | {"": why},
            hints=[dilemma.hint],
        )
        # The best move depends on the scores, which a table shows for a rule about them.
        return replace(exercise, rules=(*exercise.rules, puzzles_of(self.game).SCORING_RULE))


def view_at(position: str) -> View:
    return Timeline.of(read(position)).view(0)


def write_puzzle(puzzle: Puzzle) -> str:
    version = IN_ENGLISH if isinstance(puzzle.reason, str) else VERSION
    return json.dumps([version, *map(_as_data, puzzle)], ensure_ascii=False, separators=(",", ":"))


def read_puzzle(line: str) -> Puzzle:
    try:
        version, game, *rest = json.loads(line)
        if version in (IN_ENGLISH, VERSION):
            kinds = {kind.__name__: kind for kind in reasons_of(game).FACTS}
            kinds["Move"] = catalogue.ruleset(game).parse_move
            return Puzzle(game, *_from_data(rest, kinds))
    except (ValueError, TypeError, LookupError):
        pass
    raise TutorError("this puzzle is damaged, or was saved by a newer version of the tutor")


def _as_data(value: Any) -> object:
    """A fact, a card or a move becomes {"its kind": [its fields]}."""
    if isinstance(value, str) and type(value) is not str:
        return {"Move" if isinstance(value, Move) else type(value).__name__: [str(value)]}
    if type(value) is tuple:
        return [*map(_as_data, value)]
    if isinstance(value, tuple) or is_dataclass(value):
        fields = value if isinstance(value, tuple) else vars(value).values()
        return {type(value).__name__: [*map(_as_data, fields)]}
    return round(value, 5) if isinstance(value, float) else value


def _from_data(data: Any, kinds: Mapping[str, Callable[..., object]]) -> Any:
    if isinstance(data, dict):
        ((kind, fields),) = data.items()
        return kinds[kind](*_from_data(fields, kinds))
    return tuple(_from_data(each, kinds) for each in data) if isinstance(data, list) else data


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
