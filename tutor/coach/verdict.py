"""How one player played a game: a sentence, their best move, and the moments that mattered."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from tutor.coach.judgement import LEAST_LOSS, Assessment, Judgement
from tutor.engine.timeline import Timeline
from tutor.engine.words import count, sentence, who, whose
from tutor.records.replaying import replaying_of


class KeyMoment(NamedTuple):
    """Decisions on one subject that had the same best move, such as refusals of one card."""

    subject: str  # "the 32", "round 2"
    decisions: tuple[Judgement, ...]

    @property
    def worst(self) -> Judgement:
        return max(self.decisions, key=lambda each: (each.loss, bool(each.mark)))

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.decisions)

    @property
    def is_costly(self) -> bool:
        return self.loss >= LEAST_LOSS["?"] or bool(self.worst.slip)

    @property
    def text(self) -> str:
        worst, times = self.worst, len(self.decisions)
        if worst.slip:
            return sentence(worst.slip)
        if not worst.mark:
            return f"“{worst.move.label}” was the right choice, and it mattered."
        again = {1: "", 2: ", twice"}.get(times, f", {times} times")
        better = worst.advice.best.label
        if any(each.move != worst.move for each in self.decisions):
            return f"“{better}” was better{again}."
        return f"“{better}” was better than “{worst.move.label}”{again}."


class Verdict(NamedTuple):
    player: str
    decisions: int
    best: KeyMoment | None
    mistakes: tuple[KeyMoment, ...]  # costliest first
    won: bool | None  # None while the game goes on

    @property
    def text(self) -> str:
        return self.text_for(self.player)

    def text_for(self, name: str) -> str:
        player, theirs = who(name), whose(name)
        costly = [each for each in self.mistakes if each.is_costly]
        if not self.decisions:
            return sentence(f"{player} made no decision that can be judged")
        if len(costly) > 1:
            hurt = f"{len(costly)} moments hurt {theirs} chances"
            though = f"{player} won, though " if self.won else ""
            return sentence(f"{though}{hurt}, most of all {costly[0].subject}")
        if costly:
            won = "won, with" if self.won else "had"
            return sentence(f"{player} {won} one costly moment: {costly[0].subject}")
        slips = count(len(self.mistakes), "small slip")
        played = f"played well, with {slips}" if self.mistakes else "made no mistake"
        ending = {True: ", and won", False: ", but did not win this time", None: ""}[self.won]
        return sentence(f"{player} {played}{ending}")


def verdict(
    timeline: Timeline, assessment: Assessment, seat: int, own: Collection[int] | None = None
) -> Verdict:
    """With `own`, only the decisions on these lines count."""
    decisions = [
        each
        for each in assessment.decisions
        if each.seat == seat and (own is None or each.index in own)
    ]
    replaying = replaying_of(timeline.setup.game)

    def subject(judged: Judgement) -> str:
        return replaying.subject(timeline.moment(judged.index).state)

    groups: dict[object, list[Judgement]] = defaultdict(list)
    for each in decisions:
        if each.mark:
            groups[subject(each), each.advice.best, bool(each.slip)].append(each)
    mistakes = [KeyMoment(subject(group[0]), tuple(group)) for group in groups.values()]
    found = (each for each in decisions if _gain(each) >= LEAST_LOSS["?!"])
    spoilt = {each.subject for each in mistakes}  # praise for these would read as a contradiction
    best = max(
        found,
        key=lambda each: (subject(each) not in spoilt, each.praised, _gain(each)),
        default=None,
    )
    state = timeline.state
    return Verdict(
        player=timeline.setup.players[seat],
        decisions=len(decisions),
        best=KeyMoment(subject(best), (best,)) if best else None,
        mistakes=tuple(sorted(mistakes, key=lambda each: -each.loss)),
        won=seat in timeline.rules.winners(state) if state.over else None,
    )


def _gain(judged: Judgement) -> float:
    """What the next best option would have cost, if the best was played and took finding."""
    if judged.slip or judged.obvious or judged.move != judged.advice.best:
        return 0.0
    others = (each.loss for each in judged.advice.options if each.move != judged.move)
    return min(others, default=0.0)
