"""A learner's unfinished games as a list, with how each stands."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from tutor.course.progress.days import days_between
from tutor.drawing.html import link, paragraph, refusal
from tutor.drawing.lobby import SoFar, waiting_game
from tutor.drawing.markup import NOTHING, Markup, join
from tutor.engine.catalogue import Part
from tutor.engine.errors import TutorError
from tutor.engine.game import timeline_of
from tutor.flows.game_tiles import cover_cards
from tutor.flows.playing.unfinished import Unfinished

so_far_of = Part[Callable[[Any], SoFar]]("table.so_far:so_far")


class WaitingGames:
    """A game is slow to play through, so each is played once, and only when it is shown."""

    def __init__(self) -> None:
        self._shown: list[Unfinished] = []

    def drawn(self, games: Sequence[Unfinished], most: int) -> Markup:
        """Its buttons report "resume:" and a place's name, or "earlier"."""
        if not games:
            return paragraph("If you stop in the middle of a game, it waits for you here.")
        known = self._shown
        self._shown = [
            known[known.index(kept)] if kept in known else kept
            for kept in islice(_whole_games_first(games), most)
        ]
        hidden = len(games) - len(self._shown)
        more = link(f"Earlier games ({hidden})", "earlier") if hidden else NOTHING
        return join([*map(_row, self._shown), more])


def _whole_games_first(games: Sequence[Unfinished]) -> Iterator[Unfinished]:
    """Lessons leave positions behind, which must not hide a whole game."""
    positions = []
    for kept in games:
        with suppress(TutorError):  # its row tells of that
            if kept.record.setup.position:
                positions.append(kept)
                continue
        yield kept
    yield from positions


def _row(kept: Unfinished) -> Markup:
    try:
        game, totals = kept.game, kept.totals
    except TutorError as error:
        return refusal(error, "An unfinished game could not be opened.")
    so_far = so_far_of(game.name)(timeline_of(game).view(0))
    if totals:
        stage = f"game {totals.coming} of {totals.games}"
        so_far = (
            SoFar(stage, "Points", totals.sums) if totals.scores else so_far._replace(stage=stage)
        )
    origin = "From a position" if kept.record.setup.position else f"Deal {game.seed}"
    card, facts = cover_cards(game.name)[0], (_when(kept.saved.time), origin)
    return waiting_game(kept.saved.name, card, game.name, game.players, so_far, facts)


def _when(saved: float) -> str:
    days = days_between(saved, time.time())
    if days > 365:
        return "Long ago"
    return {0: "Today", 1: "Yesterday"}.get(days, f"{days} days ago")
