"""Which move is best, how sure that is, and why. Each game's `coaching` part does the work."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field

from tutor.coach.coaching import coaching_of, reasons_of
from tutor.coach.estimates import Estimate, is_close, true_to_figures
from tutor.coach.hints import ExplainedMove, Note, hint
from tutor.drawing.html import standalone
from tutor.drawing.markup import Markup
from tutor.drawing.options import Figures, workings
from tutor.drawing.price import FairPrice
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.moves import Move
from tutor.engine.position import View, checked_view
from tutor.engine.setup import checked_seed
from tutor.engine.words import percent, who

_warming: dict[str, threading.Thread] = {}
_warming_lock = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class AdvisedOption(ExplainedMove):
    win: float  # from 0 to 1; `Advice.win_label` says of what
    margin: float  # half the 95% interval of `win`
    points: float
    loss: float  # how much worse than the best, on the scale of `win`; 0 within the noise
    outlook: float = field(repr=False)  # the chance of winning the whole game
    theme: str  # the kind of mistake that the move would be; empty if it has no loss

    @property
    def chance(self) -> str:
        """The estimate as it is shown: "45% ± 1"."""
        if not self.margin:
            return percent(self.win)
        if not 0.005 <= self.win < 0.995:  # No number of samples makes a certainty.
            return "under 1%" if self.win < 0.5 else "over 99%"
        return f"{self.win:.0%} ± {max(100 * self.margin, 1):.0f}"


@dataclass(frozen=True, repr=False)
class Advice:
    options: tuple[AdvisedOption, ...]  # in the order of `legal_moves()`
    notes: tuple[Note, ...]
    best: Move
    close: bool  # the best two options cannot be told apart
    verdict: str  # one sentence without percentages, said to the player
    reason: str
    facts: tuple[object, ...]  # what both are made from
    assumes: str
    exact: bool
    samples: int  # how many the best move was played out on
    win_label: str
    points_label: str
    outlook_label: str  # the same as `win_label`, unless a game has several rounds
    fair: FairPrice | None = None  # only if it was asked for: see pricing.py

    def option(self, move: str) -> AdvisedOption:
        for option in self.options:
            if option.move == move:
                return option
        raise TutorError(f"{quoted(move)} is not one of the moves that this advice weighs")

    @property
    def ranked(self) -> list[AdvisedOption]:
        """The options from best to worst."""
        return sorted(
            self.options, key=lambda each: (each.move != self.best, each.loss, -each.outlook)
        )

    def workings(self) -> Markup:
        """The reason and the figures, with the best move of each kind standing for the rest."""
        rows: dict[object, Figures] = {}
        for option in self.ranked:
            name, game = option.move.short_label, percent(option.outlook)
            row = Figures(name, option.chance, option.points, game, self._verdict(option))
            rows.setdefault((option.under, option.glance), row)
        game_label = "" if self.outlook_label == self.win_label else self.outlook_label
        labels = self.win_label, self.points_label, game_label
        return workings(self.reason, *labels, rows.values(), self.assumes)

    def _verdict(self, option: AdvisedOption) -> str:
        if option.move == self.best:
            return ", ".join(filter(None, ("best", option.outcome)))
        best = self.option(self.best)
        if self.exact and option.loss and (option.win, -option.points) >= (best.win, -best.points):
            return "riskier"  # Its figures count on the others' best play.
        return option.outcome or ("worse" if option.loss else "as good")

    def __repr__(self) -> str:
        best = self.option(self.best)
        return f"<Advice: {best.move}, {self.win_label} {best.chance}. {self.reason}>"

    def _repr_html_(self) -> str:
        return standalone(self.workings())


def advise(view: View, seed: int = 0) -> Advice:
    """The coach's advice for the player whose `view` this is, from playing each option out.

    The same view and `seed` give the same advice. It has `.best`, `.reason`, `.close` (the best two
    cannot be told apart) and `.options`, each with `.move`, `.win`, `.margin` and `.loss`.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.advise(game.view("Ann")).best in game.legal_moves()
    True
    """
    if not checked_view(view).moves:
        why = "the game is over" if view.over else f"{who(view.you, 'have')} no decision to make"
        raise TutorError(f"there is nothing to advise on, as {why}")
    coaching, words = coaching_of(view.game), reasons_of(view.game)
    ranked = true_to_figures(coaching.estimate(view, checked_seed(seed)))
    by_move = {estimate.move: estimate for estimate in ranked}
    themes = {each.move: coaching.theme(view, ranked, each.move) for each in ranked if each.loss}
    explained, reason = hint(view), words.reason(view, ranked)
    return Advice(
        options=tuple(
            _advised(option, by_move[option.move], themes.get(option.move, ""))
            for option in explained.options
        ),
        notes=explained.notes,
        best=ranked[0].move,
        close=is_close(ranked),
        verdict=reason.verdict,
        reason=reason.text,
        facts=reason.facts,
        assumes=words.assumes(view, ranked),
        exact=ranked[0].exact,
        samples=ranked[0].samples,
        win_label=words.win_label(view),
        points_label=words.POINTS_LABEL,
        outlook_label=words.outlook_label(view),
    )


def warm(game: str) -> threading.Thread:
    """Start compiling a game's rollouts in the background, once. Join the thread to wait."""
    name = catalogue.ruleset(game).name
    with _warming_lock:
        if name not in _warming:
            _warming[name] = threading.Thread(target=_compile, args=(name,), daemon=True)
            _warming[name].start()
    return _warming[name]


def _compile(game: str) -> None:
    coaching_of(game).warm()


def _advised(option: ExplainedMove, estimate: Estimate, theme: str) -> AdvisedOption:
    return AdvisedOption(
        **vars(option),
        win=estimate.win,
        margin=estimate.margin,
        points=estimate.points,
        loss=estimate.loss,
        outlook=estimate.win if estimate.outlook is None else estimate.outlook,
        theme=theme,
    )
