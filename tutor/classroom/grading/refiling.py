"""Finds the learners whom the teacher's decisions are about, in a roster that has changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from tutor.classroom.grading.overrides import Overrides
from tutor.classroom.names import without_accents
from tutor.classroom.rosters.roster import Learner

_LEARNERS_KEY = re.compile(r"([^/]*)/(.*)/\d+")


def refile(overrides: Overrides, learners: Sequence[Learner]) -> list[str]:
    """File the decisions under the learners' present keys. Returns the names that fit nobody."""
    present = {learner.key for learner in learners}
    filed = {key for key, marks in overrides.marks.items() if marks} | {*overrides.matches.values()}
    former = [key for key in sorted(filed - present) if _LEARNERS_KEY.fullmatch(key)]
    by_word = defaultdict(list)
    for learner in learners:
        for word in _words(learner.key):
            by_word[word].append(learner)
    found = {key: _successor(key, overrides, by_word) for key in former}
    claims = Counter(found.values())
    moves = {old: new for old, new in found.items() if new and claims[new] == 1}
    for old, new in moves.items():
        if old in overrides.marks:
            overrides.marks[new] = overrides.marks.pop(old) | overrides.marks.get(new, {})
    overrides.matches = {key: moves.get(to, to) for key, to in overrides.matches.items()}
    return [key.partition("/")[0].title() for key in former if key not in moves]


def note_ids(overrides: Overrides, learners: Sequence[Learner]) -> None:
    """Keep every id of those concerned, as the next export may have only one of them."""
    filed = {*overrides.marks, *overrides.matches.values()}
    overrides.ids |= {each.key: list(each.ids) for each in learners if each.key in filed}


def _words(key: str) -> frozenset[str]:
    return frozenset(without_accents(key.partition("/")[0]).split())


def _successor(key: str, overrides: Overrides, by_word: dict[str, list[Learner]]) -> str | None:
    ids = {key.partition("/")[2].rpartition("/")[0], *overrides.ids.get(key, ())} - {""}
    words = _words(key)
    akin = {learner for word in words for learner in by_word[word]}
    namesakes = [each for each in akin if _words(each.key) == words]
    # A number alone may be a line's number, so it counts only with a part of the name.
    renamed = [each for each in akin if any(len(x) > 3 for x in ids.intersection(each.ids))]
    for fitting in ([each for each in namesakes if ids.intersection(each.ids)], renamed, namesakes):
        if fitting:
            return fitting[0].key if len(fitting) == 1 else None
    return None
