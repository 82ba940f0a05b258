"""`tutor.play`. What a first table does not need is imported late, so that it shows sooner."""

import os
from collections.abc import Iterable
from functools import partial

from tutor.coach.bots import LEVELS, bot
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, header_of, timeline_of
from tutor.ui.screen import Screen
from tutor.ui.table.settings import Style
from tutor.ui.table.sitting import PERSON, Seat
from tutor.ui.table.table import TableScreen


def play(
    game: Game | str | os.PathLike[str] | None = None,
    you: str | Iterable[str] | None = None,
    opponents: Seat | None = None,
    pace: float = 0.6,
    *,
    step: bool = False,
    strict: bool = False,
) -> Screen:
    """A table for a game or a saved file. With a game's name, or nothing, a set-up form.

    `you` names the person at the screen, or several. `opponents` is a level, or a function from
    a view to a move. `pace` is the seconds between events.
    """
    if isinstance(pace, bool) or not isinstance(pace, int | float) or not 0 <= pace <= 600:
        raise TutorError(f"pace is a number of seconds from 0 to 600, not {quoted(pace)}")
    style = Style(pace, bool(step), bool(strict))
    if isinstance(game, os.PathLike) or (isinstance(game, str) and "." in game):
        from tutor.records import load

        game = load(game)
    if game is None or isinstance(game, str):
        return Lobby(game and catalogue.ruleset(game).name, style)
    if not isinstance(game, Game):
        raise TutorError(f"play needs a game, a game's name or a file, not {type(game).__name__}")
    table = TableScreen(game, seating(game, you, opponents), style=style)
    table.later(0, partial(offer_to_resume, table))
    return table


def offer_to_resume(table: TableScreen) -> None:
    from tutor.ui.table import unfinished

    if not table.sitting.can_undo and (saved := unfinished.same_deal(table.game)):
        resume = partial(table.resume, saved)
        table.ask("You have an unfinished game on this deal.", "Resume", resume)


def seating(game: Game, you: str | Iterable[str] | None, opponents: Seat | None) -> list[Seat]:
    """Who plays each seat. What the caller leaves open comes from the record, which is updated."""
    if opponents is not None and not callable(opponents):
        bot(opponents)  # refuses an unknown level
    header, setup = header_of(game), timeline_of(game).setup
    recorded = header.get("seats", PERSON).split(", ")
    if you is None:
        people = {seat for seat, kind in enumerate(recorded) if kind == PERSON}
    else:
        names = you if isinstance(you, Iterable) and not isinstance(you, str) else [you]
        people = set(map(setup.seat_of, names))
    levels = {seat: kind for seat, kind in enumerate(recorded) if kind in LEVELS}
    seats: list[Seat] = [
        PERSON if seat in people else opponents or levels.get(seat, "casual")
        for seat in range(len(setup.players))
    ]
    header["seats"] = ", ".join(kind if isinstance(kind, str) else "program" for kind in seats)
    return seats


class Lobby(Screen):
    """The set-up form, then the table, then the form again."""

    def __init__(self, game: str | None, style: Style) -> None:
        super().__init__()
        self._style = style
        self._show_form(game)

    def _show_form(self, game: str | None) -> None:
        from tutor.ui.table.form import Form

        self.host(Form(self._start, game))

    def _start(self, game: Game) -> None:
        from tutor.coach.advice import warm

        def leave() -> None:
            self._style = table.settings.style
            self._show_form(game.name)

        table = TableScreen(game, seating(game, None, None), style=self._style, on_new_game=leave)
        self.host(table)
        table.later(1, partial(warm, game.name))  # once the table is on show
