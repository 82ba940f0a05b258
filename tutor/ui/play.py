"""`tutor.play`. What a first table does not need is imported late, so that it shows sooner."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import partial

from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, timeline_of
from tutor.engine.numbers import switch
from tutor.flows.table.seating import Player, players_for
from tutor.flows.table.settings import SLOWEST, Style
from tutor.ui.screen import Screen
from tutor.ui.table.autosave import Unfinished
from tutor.ui.table.screen import TableScreen


def play(
    game: Game | str | os.PathLike[str] | None = None,
    you: str | Iterable[str] | None = None,
    opponents: Player | None = None,
    pace: float = 0.6,
    *,
    step: bool = False,
    strict: bool = False,
) -> Screen:
    """A table for a `game` or a saved file. With a game's name, or nothing, a set-up form.

    `you` names the person at the screen, or several. `opponents` is "beginner", "casual", "careful"
    or "expert", or a function from a view to a move. `pace` is the seconds between events, and
    `step` stops after each one. With `strict`, a mistake costs its penalty instead of being
    refused.

    >>> game = tutor.new_game("No Thanks!", ["Ann", "Bo", "Cy"], seed=7)
    >>> tutor.play(game, you="Ann", opponents="careful")
    """
    if isinstance(pace, bool) or not isinstance(pace, int | float) or not 0 <= pace <= SLOWEST:
        raise TutorError(f"pace is a number of seconds from 0 to {SLOWEST}, not {quoted(pace)}")
    style = Style(pace, switch("step", step), switch("strict", strict))
    is_exercise = False  # a position in a file, as the lessons have
    if isinstance(game, os.PathLike) or (isinstance(game, str) and "." in game):
        from tutor.records import load

        game = load(game)
        is_exercise = bool(timeline_of(game).setup.position)
    if game is None or isinstance(game, str):
        lobby = Lobby(style)
        lobby.show_form(game and catalogue.ruleset(game).name)
        return lobby
    if not isinstance(game, Game):
        raise TutorError(f"play needs a game, a game's name or a file, not {type(game).__name__}")
    table = TableScreen(game, players_for(game, you, opponents), style=style, reviewer=review)
    table.later(0, table.resume_at_once if is_exercise else table.offer_to_resume)
    return table


def review(game: Game, you: str | None, back: Callable[[], object], own: Collection[int]) -> Screen:
    from tutor.ui.replay.viewer import review_screen  # loads the coach and charts

    return review_screen(game, you, back, own)


class Lobby(Screen):
    """The set-up form, then the table, then the form again."""

    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style

    def still(self) -> str:
        return self.guest.still() if self.guest else ""

    def show_form(self, game: str | None) -> None:
        from tutor.ui.table.form import Form

        self.host(Form(self.start, self._invite, game))

    def _invite(self, game: Game, learner: str) -> None:
        from tutor.ui.room.friends import Friends

        def back(news: str) -> None:
            self.show_form(game.name)
            self.say(news)

        self.host(Friends(game, learner, back))

    def start(self, game: Game, earlier: Unfinished | None = None) -> None:
        from tutor.coach.advice import warm

        def leave() -> None:
            self._style = table.flow.style
            self.show_form(game.name)

        table = TableScreen(
            game,
            players_for(game),
            style=self._style,
            earlier=earlier,
            reviewer=review,
            on_new_game=leave,
        )
        table.tell_of(game.record.warnings)
        self.host(table)
        table.later(1, partial(warm, game.name))  # once the table is on show
