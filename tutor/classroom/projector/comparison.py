"""The results of a class that has played one deal: typed scores, or the learners' saved games."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from tutor.classroom import names
from tutor.classroom.assignments.deals import YOU, Deal, moves_of
from tutor.classroom.projector.slides import Slide
from tutor.coach.bots import bot
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import timeline_of
from tutor.engine.names import plain_key, without_accents
from tutor.engine.numbers import read_number, whole
from tutor.engine.setup import LONGEST_NAME
from tutor.engine.words import sentence, signed
from tutor.records import loads
from tutor.records.source import tidy

_DEAL_IN_NAME = re.compile(r"[ ,_-]*deal[ _-]*-?\d+.*$", re.IGNORECASE)
_LARGEST = 999


class DealResult(NamedTuple):
    name: str  # may be empty
    score: int
    moves: tuple[str, ...] = ()  # everybody's, if the game itself was handed in


def typed_number(what: str, text: str, lowest: int = -_LARGEST) -> int:
    """The number in one field. An error says `what` it is, such as "Ann's score"."""
    with suppress(TutorError):
        return whole(what, read_number(text), lowest, _LARGEST)
    return whole(what, text.strip(), lowest, _LARGEST)


def typed_results(typed: Sequence[Sequence[str]]) -> tuple[list[DealResult], dict[int, str]]:
    """And why any is left out, by its number. No name is given away, as this is projected."""
    results, slips = [], {}
    for number, (name, score) in enumerate(typed, 1):
        if score.strip():
            try:
                value = typed_number(f"score {number}", score)
                results.append(DealResult(names.tidy(name)[:LONGEST_NAME], value))
            except TutorError as error:
                slips[number] = f"{sentence(str(error))} It is left out."
        elif name.strip():
            slips[number] = f"Name {number} has no score yet."
    return results, slips


def merged(
    typed: Sequence[DealResult], saved: Sequence[DealResult]
) -> tuple[list[DealResult], list[str]]:
    """Each learner once, though they called out a score and handed in too; and what to check."""
    games = list({(_person(each.name), each.moves): each for each in saved}.values())
    unclaimed, notes = list(games), []

    def claim(entry: DealResult, *, whole_name: bool, same_score: bool) -> bool:
        said = _person(entry.name)
        for game in unclaimed:
            known = _person(game.name)
            fits = said == known if whole_name else said <= known or known <= said
            if fits and (game.score == entry.score or not same_score):
                unclaimed.remove(game)
                if game.score != entry.score:
                    notes.append(f"{quoted(game.name)} counts as in the saved game.")
                return True
        return False

    # The surest matches come first, so that a bare number takes no game that a name accounts for.
    left = [each for each in typed if each.name]
    for whole_name, same_score in ((True, True), (False, True), (True, False)):
        left = [e for e in left if not claim(e, whole_name=whole_name, same_score=same_score)]
    for entry in (each for each in typed if not each.name):
        if claim(entry, whole_name=False, same_score=True):
            notes.append(
                f"The typed {signed(entry.score)} is taken for a saved game's score: "
                "give it a name if it is somebody else's."
            )
        else:
            left.append(entry)
    scored = Counter(each.name for each in (*left, *games) if each.name)
    notes += [f"{quoted(name)} has {n} scores." for name, n in scored.items() if n > 1]
    return [*left, *games], list(dict.fromkeys(notes))


def _person(name: str) -> frozenset[str]:
    """The words of a name, as they stand in a file's name, in any order and without accents."""
    plain = without_accents(plain_key(name))
    return frozenset(re.findall(r"\w+", re.sub("['’_]", "", plain)))


def file_name(learner: str, deal: Deal) -> str:
    return f"{learner} deal {deal.seed}.game"


def saved_result(deal: Deal, name: str, record: str) -> DealResult:
    """The result in a learner's saved game, which is played through again. `name` is the file's."""
    game, wanted = loads(record), timeline_of(deal.start()).setup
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
    return DealResult(learner[:40], outcome.score, tuple(moves))


def level_score(deal: Deal, level: str) -> int:
    """What a computer level scores from the learners' seat."""
    game, rival, player = deal.start(), bot(deal.level, deal.seed), bot(level, deal.seed)
    while name := game.to_move:
        game.play((player if name == YOU else rival)(game.view(name)))
    return game.scores[YOU]


def parting(deal: Deal, results: Sequence[DealResult]) -> Slide | None:
    """The first decision at which the saved games differ, with how many made each move."""
    games = [result.moves for result in results if result.moves]
    for length, moves in enumerate(zip(*games, strict=False)):
        if len(set(moves)) > 1:
            game = deal.replay(games[0][:length])
            return Slide(game, Counter(moves).most_common(), "Where the class parted ways")
    return None
