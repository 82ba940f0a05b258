"""Judge every decision of a game on what its player knew then, and tell luck from skill."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from tutor.coach.advice import Advice, advise
from tutor.coach.bots import bot
from tutor.coach.cancellation import stop_if_abandoned
from tutor.coach.coaching import coaching_of, penalties_of
from tutor.coach.progress_bar import Progress
from tutor.engine.catalogue import MissingPart
from tutor.engine.errors import TutorError
from tutor.engine.game import Game, timeline_of
from tutor.engine.moves import Move
from tutor.engine.position import View
from tutor.engine.setup import checked_seed
from tutor.engine.timeline import Timeline

VERSION = 3
"""Raise it when a change to the coach calls for stored judgements to be made again."""

LEAST_LOSS = {"??": 0.15, "?": 0.07, "?!": 0.03}
"""The least loss that earns each mark, worst first."""
_SLIP_STAKE = LEAST_LOSS["?"]  # A slip that was not made is not simulated: its mark stands in.


class Observation(NamedTuple):
    """What a profile needs from one judged decision. It survives a trip through JSON as a list."""

    line: int  # the judgement's `index`
    move: str
    best: str
    loss: float
    theme: str
    stakes: dict[str, float]

    @property
    def at_stake(self) -> float:
        """What a wrong choice would have cost. Merely keeping to the rules does not count."""
        return max((each for each in self.stakes.values() if each != _SLIP_STAKE), default=0.0)


@dataclass(frozen=True)
class Judgement:
    """One decision at which there was a choice, or at which a penalty was incurred."""

    index: int  # of its line in the record's main line
    number: int  # how many decisions came before it, forced ones included
    seat: int
    player: str
    move: Move
    advice: Advice
    loss: float
    mark: str  # "", "?!", "?" or "??"
    outlook: float  # the player's chance of winning the game, having made the move
    slip: str = ""  # what happened, if the move was one that the rules penalise
    praised: bool = False  # clearly the best move, and one that `casual` would have missed
    theme: str = ""  # the kind of mistake; empty if the move was none
    stakes: dict[str, float] = field(default_factory=dict, hash=False)
    """For each kind of mistake that could be made here, the least that it would cost."""
    obvious: bool = False  # anybody would have made the move
    meant: Move | None = None  # a slip without its fault

    @property
    def better(self) -> Move:
        """The move to show: what a slip was meant as, or one that goes out, or else the best."""
        advice = self.advice
        if not (self.loss or self.slip):
            return advice.best
        meant = (o.move for o in advice.options if o.move == self.meant and not mark_for(o.loss))
        decisive = (each.move for each in advice.ranked if each.outcome and not each.loss)
        return next(chain(meant, decisive), advice.best)

    @property
    def observation(self) -> Observation:
        move, best = str(self.move), str(self.advice.best)
        return Observation(self.index, move, best, self.loss, self.theme, self.stakes)


@dataclass(frozen=True)
class Assessment:
    decisions: tuple[Judgement, ...]


def mark_for(loss: float) -> str:
    return next((mark for mark, least in LEAST_LOSS.items() if loss >= least), "")


def judge(
    game: Game, *, seed: int = 0, player: str | None = None, progress: Progress | None = None
) -> Assessment:
    """Judge the main line, for one player or all. Each decision gets `advise(view, seed)`."""
    if not isinstance(game, Game):
        raise TutorError(
            f"only a game can be reviewed, not {type(game).__name__}: "
            "for a file, use tutor.review(tutor.load(path))"
        )
    seed = checked_seed(seed)
    # A copy, so that play can go on while this runs in the background.
    timeline = timeline_of(game).fork(len(timeline_of(game).lines))
    everybody = range(len(timeline.setup.players))
    seats = everybody if player is None else [timeline.setup.seat_of(player)]
    indices = [index for index, line in enumerate(timeline.lines) if line.move is not None]
    choices = [
        (number, index)
        for number, index in enumerate(indices)
        if timeline.lines[index].seat in seats and _chosen(timeline, index)
    ]
    decisions: list[Judgement] = []
    for number, index in choices:
        stop_if_abandoned()
        if progress:
            progress(len(decisions), len(choices))
        decisions.append(_judge(timeline, index, number, seed))
    if progress:
        progress(len(choices), len(choices))
    return Assessment(tuple(decisions))


def _chosen(timeline: Timeline, index: int) -> bool:
    return timeline.rules.legal_moves(timeline.moment(index).state) != [timeline.lines[index].move]


def _judge(timeline: Timeline, index: int, number: int, seed: int) -> Judgement:
    seat, _, move, _ = timeline.lines[index]
    assert seat is not None and move is not None
    view = timeline.view(seat, timeline.moment(index))
    advice = advise(view, seed)
    slip, meant, praised, obvious = "", None, False, False
    if move in view.moves:
        loss, outlook = advice.option(move).loss, advice.option(move).outlook
        theme = advice.option(move).theme
        obvious = coaching_of(view.game).is_obvious(view, move)
        usual = advice.option(bot("casual")(view))
        praised = move == advice.best and usual.loss >= LEAST_LOSS["?"] and not obvious
    else:
        loss = penalties_of(view.game).cost_of_slip(view, move, seed)
        theme = penalties_of(view.game).slip_theme(move)
        outlook = max(advice.option(advice.best).outlook - loss, 0.0)
        events = timeline.events[timeline.moment(index).told : timeline.moment(index + 1).told]
        slip, meant = events[-1].text, penalties_of(view.game).meant(move)
    mark = mark_for(max(loss, LEAST_LOSS["?"]) if slip else loss)
    stakes = _stakes(view, advice, move)
    return Judgement(
        index,
        number,
        seat,
        view.you,
        move,
        advice,
        loss,
        mark,
        outlook,
        slip,
        praised,
        theme,
        stakes,
        obvious,
        meant,
    )


def _stakes(view: View, advice: Advice, move: Move) -> dict[str, float]:
    stakes = {option.theme: option.loss for option in reversed(advice.ranked) if option.theme}
    with suppress(MissingPart):
        stakes |= dict.fromkeys(penalties_of(view.game).slips_risked(view, move), _SLIP_STAKE)
    return stakes
