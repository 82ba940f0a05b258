"""The tables. What a first table does not need is imported late, so that it shows sooner."""

from __future__ import annotations

import os
from collections.abc import Iterable
from copy import copy
from functools import partial
from hashlib import sha256
from weakref import WeakKeyDictionary, WeakValueDictionary

from tutor.drawing.table import describe
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, timeline_of
from tutor.engine.numbers import switch
from tutor.engine.totals import checked_games
from tutor.flows.playing.host import OneGame, TableHost
from tutor.flows.playing.kept_table import KeptTable
from tutor.flows.playing.lent_game import LentGame, Loan
from tutor.flows.table.flow import TableFlow
from tutor.flows.table.seating import PERSON, Player, players_for
from tutor.flows.table.settings import SLOWEST, Style
from tutor.records import dumps, load
from tutor.ui import kernel
from tutor.ui.flow_screen import FlowScreen
from tutor.ui.screen import Screen

_LOANS: WeakKeyDictionary[Game, Loan] = WeakKeyDictionary()
_TABLES: WeakValueDictionary[int, Screen] = WeakValueDictionary()


class TableScreen(FlowScreen):
    """It always shows a table, which it can put in words."""

    @property
    def table(self) -> TableFlow:
        kept = self.flow.kept_table if isinstance(self.flow, TableHost) else self.flow
        assert isinstance(kept, KeptTable)
        return kept.table

    @property
    def game(self) -> Game:
        return self.table.game

    def __repr__(self) -> str:
        return describe(*self.table.public_view())


def play(
    game: Game | str | os.PathLike[str] | None = None,
    you: str | Iterable[str] | None = None,
    opponents: Player | None = None,
    pace: float = 0.6,
    *,
    step: bool = False,
    strict: bool = False,
    games: int = 1,
) -> Screen:
    """A table for a `game` or a saved file. With a game's name, or nothing, a set-up form.

    `you` names the person at the screen, or several. `opponents` is "beginner", "casual", "careful"
    or "expert", or a function from a view to a move. `pace` is the seconds between events, and
    `step` stops after each one. With `strict`, a mistake costs its penalty instead of being
    refused. Up to 10 `games` of No Thanks! are played with the scores added up. They start from a
    copy of `game`.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.play(game, you="Ann", opponents="careful")
    """
    if isinstance(pace, bool) or not isinstance(pace, int | float) or not 0 <= pace <= SLOWEST:
        raise TutorError(f"pace is a number of seconds from 0 to {SLOWEST}, not {quoted(pace)}")
    style = Style(pace, switch("step", step), switch("strict", strict))
    if isinstance(game, os.PathLike) or (isinstance(game, str) and "." in game):
        return _file_table(load(game), you, opponents, style, games)
    if game is None or isinstance(game, str):
        from tutor.flows.playing.lobby import Lobby

        name = game and catalogue.ruleset(game).name
        games = checked_games(name or catalogue.names()[0], games)
        place = "play", _digest(kernel.cell_id(), name, *style, games)
        return FlowScreen(partial(Lobby, game=name, style=style, games=games), place)
    if not isinstance(game, Game):
        raise TutorError(f"play needs a game, a game's name or a file, not {type(game).__name__}")
    if checked_games(game.name, games) > 1:
        return _file_table(copy(game), you, opponents, style, games)
    seating = _seating(game, you, opponents)
    if other_table := _TABLES.get(id(game)):
        other_table.close()  # or both tables' computers would move
    loan = _LOANS.setdefault(game, Loan())
    make = partial(LentGame, game=game, loan=loan, style=style, seating=seating)
    _TABLES[id(game)] = table = TableScreen(make, None)
    return table


def first_game(game: str) -> Screen:
    """A guided game on a fixed deal, which teaches each rule when it first comes up.

    `game` is "No Thanks!" or "Last One".

    >>> tutor.first_game("No Thanks!")
    """
    from tutor.flows.playing.first_game import GuidedTable

    name = catalogue.ruleset(game).name
    return TableScreen(partial(GuidedTable, game=name), ("guided", name))


def class_deal(game: str | None = None, *, deal: int = 7) -> Screen:
    """A learner's table for the deal that the whole class plays, with no hints and no undo.

    `game` is "No Thanks!" or "Last One", by default the first. `deal` is the deal number.

    >>> tutor.class_deal("No Thanks!", deal=8)
    """
    from tutor.classroom.projector import slides
    from tutor.flows.playing.class_deal import ClassDeal

    dealt = slides.class_deal(catalogue.names()[0] if game is None else game, deal)
    make = partial(ClassDeal, game=dealt.game, number=dealt.seed)
    return FlowScreen(make, ("class deal", f"{dealt.game} {dealt.seed}"))


def _file_table(
    game: Game, you: str | Iterable[str] | None, opponents: Player | None, style: Style, games: int
) -> Screen:
    games = checked_games(game.name, games)
    seating = _seating(game, you, opponents)
    posed = bool(timeline_of(game).setup.position)  # as the lessons' games are
    make = partial(OneGame, game=game, style=style, seating=seating, resuming=posed, games=games)
    return TableScreen(make, ("play", _digest(kernel.cell_id(), dumps(game), games)))


def _seating(
    game: Game, you: str | Iterable[str] | None, opponents: Player | None
) -> partial[list[Player]]:
    """Checks the call, and gives what seats any copy of the game in the same way."""
    seats = zip(game.players, players_for(game, you, opponents), strict=True)
    people = [name for name, player in seats if player == PERSON]
    return partial(players_for, you=people, opponents=opponents)


def _digest(*facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:16]
