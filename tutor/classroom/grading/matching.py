"""Which hand-in is whose. Whatever is not certain is left for the teacher to decide."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice

from tutor.classroom.names import spellings, without_accents, words
from tutor.classroom.rosters.roster import Learner

NOT_ON_ROSTER, SET_ASIDE = "not on the roster", "set aside"
_MOST_COMPARED = 40  # for each part of a name, so that time grows in step with the class


@dataclass(frozen=True)
class Doubt:
    reason: str
    candidates: tuple[Learner, ...]


def match(
    typed: Mapping[str, str], roster: Sequence[Learner], decided: Mapping[str, str]
) -> dict[str, Learner | Doubt]:
    """For each hand-in's key in `typed`, its learner or a doubt.

    `decided` has the teacher's choices: a learner's key, or NOT_ON_ROSTER, which is left out.
    """
    by_key = {learner.key: learner for learner in roster}
    spelt: dict[tuple[int, str], list[Learner]] = defaultdict(list)
    for learner in roster:
        for spelling in dict.fromkeys(spellings(learner.name)):
            spelt[spelling].append(learner)

    found: dict[str, Learner | Doubt] = {}
    taken: set[Learner] = set()
    for key in typed:
        if (chosen := by_key.get(decided.get(key, ""))) and chosen not in taken:
            found[key] = chosen
            taken.add(chosen)

    claims: dict[tuple[Learner, ...], list[str]] = defaultdict(list)
    for key, name in typed.items():
        if key not in found and decided.get(key) != NOT_ON_ROSTER:
            alike = next((spelt[each] for each in spellings(name) if each in spelt), [])
            claims[tuple(learner for learner in alike if learner not in taken)].append(key)
    strangers = claims.pop((), [])
    for learners, keys in claims.items():
        if len(learners) == len(keys) == 1:
            found[keys[0]] = learners[0]
            taken.add(learners[0])
        else:
            found |= dict.fromkeys(keys, Doubt(_clash(len(learners), len(keys)), learners))

    index = _by_beginning([learner for learner in roster if learner not in taken])
    for key in strangers:
        near = _nearest(typed[key], index)
        reason = "not spelt as on the roster" if near else "no free name on the roster is like it"
        found[key] = Doubt(reason, near)
    return found


def _clash(learners: int, hand_ins: int) -> str:
    if learners > 1:
        return f"{learners} learners on the roster have this name"
    return f"{hand_ins} separate pieces of work have this name, and the roster has it once"


def _plain_words(name: str) -> list[str]:
    return sorted(map(without_accents, words(name)))


def _by_beginning(learners: Sequence[Learner]) -> dict[str, list[tuple[Learner, list[str]]]]:
    index = defaultdict(list)
    for learner in learners:
        parts = _plain_words(learner.name)
        for beginning in {part[:2] for part in parts}:
            index[beginning].append((learner, parts))
    return index


def _nearest(name: str, index: dict[str, list[tuple[Learner, list[str]]]]) -> tuple[Learner, ...]:
    parts = _plain_words(name)
    comparison = SequenceMatcher(b=" ".join(parts))
    likeness = {}
    for part in parts[:4]:
        for learner, theirs in islice(index.get(part[:2], ()), _MOST_COMPARED):
            comparison.set_seq1(" ".join(theirs))
            if set(parts) <= set(theirs) or set(theirs) <= set(parts):
                likeness[learner] = 1.0
            elif comparison.quick_ratio() >= 0.7 and (ratio := comparison.ratio()) >= 0.7:
                likeness[learner] = ratio
    return tuple(sorted(likeness, key=lambda learner: -likeness[learner])[:3])
