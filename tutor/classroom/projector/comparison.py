"""The results of a class that has played one deal: typed scores, or the learners' saved games."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from tutor.classroom.assignments.deals import YOU, Deal, moves_of
from tutor.classroom.projector.slides import Slide
from tutor.coach.bots import bot
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import timeline_of
from tutor.records import loads
from tutor.records.source import text_lines, tidy

MOST_RESULTS = 1000
_MOST_CHARACTERS = 100_000
_SCORE = re.compile(r"[-+−–]?[0-9]{1,4}")
_DEAL_IN_NAME = re.compile(r"[ ,_-]*deal[ _-]*-?\d+.*$", re.IGNORECASE)


class Result(NamedTuple):
    name: str  # may be empty
    score: int
    moves: tuple[str, ...] = ()  # everybody's, if the game itself was handed in


def typed_results(text: str) -> list[Result]:
    """Scores, each after a name or not: "Ann 34, Bo -2", or just "34 12 55"."""
    if len(text) > _MOST_CHARACTERS:
        raise TutorError(f"that is too much text: the limit is {_MOST_CHARACTERS:,} characters")
    results = []
    for line in text_lines(text):
        name: list[str] = []
        for word in re.sub("[,;:]", " ", line).split():
            if _SCORE.fullmatch(word):
                results.append(Result(" ".join(name), int(re.sub("[−–]", "-", word))))
                name = []
            else:
                name.append(word)
        if name:
            raise TutorError(f'{quoted(" ".join(name))} has no score: write it like "Ann 34"')
    if len(results) > MOST_RESULTS:
        raise TutorError(f"that is too many scores: the limit is {MOST_RESULTS:,}")
    return results


def file_name(learner: str, deal: Deal) -> str:
    return f"{learner} deal {deal.seed}.game"


def saved_result(deal: Deal, name: str, data: bytes) -> Result:
    """The result in a learner's saved game, which is played through again. `name` is the file's."""
    game, wanted = loads(data), timeline_of(deal.start()).setup
    setup = timeline_of(game).setup
    if (setup.game, setup.seed) != (wanted.game, wanted.seed):
        raise TutorError(f"it is {setup.game} deal {setup.seed}, not {deal.game} deal {deal.seed}")
    if setup != wanted:
        raise TutorError("it was played at another table, with other players or options")
    moves = moves_of(game)
    outcome = deal.outcome(moves)
    if not outcome.finished:
        raise TutorError("the game is not finished")
    learner = _DEAL_IN_NAME.sub("", tidy(PurePath(name).stem))
    return Result(learner[:40], outcome.score, tuple(moves))


def level_score(deal: Deal, level: str) -> int:
    """What a computer level scores from the learners' seat."""
    game, rival, player = deal.start(), bot(deal.level, deal.seed), bot(level, deal.seed)
    while name := game.to_move:
        game.play((player if name == YOU else rival)(game.view(name)))
    return game.scores[YOU]


def parting(deal: Deal, results: Sequence[Result]) -> Slide | None:
    """The first decision at which the saved games differ, with how many made each move."""
    games = [result.moves for result in results if result.moves]
    for length, moves in enumerate(zip(*games, strict=False)):
        if len(set(moves)) > 1:
            game = deal.replay(games[0][:length])
            return Slide(game, Counter(moves).most_common(), "Where the class parted ways")
    return None
