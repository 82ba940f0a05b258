"""The set-up form: a new game, an unfinished one, or one from a file."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import ipywidgets

from tutor.coach.bots import LEVELS
from tutor.course.progress.unfinished import Shelf, Unfinished, reopen
from tutor.drawing.html import heading
from tutor.drawing.pieces import Look
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.errors import TutorError, quoted
from tutor.engine.game import Game, header_of, new_game, timeline_of
from tutor.engine.names import visible
from tutor.engine.ruleset import Option
from tutor.engine.setup import YOU_AND_OTHERS
from tutor.engine.words import count
from tutor.flows.table.seating import PERSON
from tutor.records import load, loads
from tutor.storage.folders import newest_files
from tutor.ui.learner import Learner
from tutor.ui.screen import Files, Screen
from tutor.ui.widgets import set_class

_MOST_UNFINISHED = 15
_KINDS = [("a person", PERSON), *((f"computer: {level}", level) for level in LEVELS)]


class Form(Screen):
    """Calls `on_start` with a game whose header names the seats, and where it was kept.

    `on_invite` gets such a game too, and the learner's name.
    """

    def __init__(
        self,
        on_start: Callable[[Game, Unfinished | None], object],
        on_invite: Callable[[Game, str], object],
        game: str | None = None,
    ) -> None:
        super().__init__()
        self._on_start = on_start
        games = catalogue.names()
        self.game = ipywidgets.Dropdown(options=games, value=game or games[0], description="Game")
        self.size = ipywidgets.Dropdown(options=[3], description="Players")
        self.deal = ipywidgets.Text(description="Deal number", placeholder="any")
        self.names = [
            ipywidgets.Text(name, description=f"Name {seat}")
            for seat, name in enumerate(YOU_AND_OTHERS, 1)
        ]
        self.kinds = [
            ipywidgets.Dropdown(
                options=_KINDS, value="casual" if seat else PERSON, description="played by"
            )
            for seat in range(len(YOU_AND_OTHERS))
        ]
        self.options = {
            name: {
                option.name: _option_widget(option) for option in catalogue.ruleset(name).options
            }
            for name in games
        }
        self._seat_rows = [self.row(*pair) for pair in zip(self.names, self.kinds, strict=True)]
        self._option_rows = {name: self.row(*self.options[name].values()) for name in games}
        self.watch(self.game, self._game_changed)
        self.watch(self.size, self._size_changed)
        self._game_changed()
        self.add_class("ct-form")
        self._parts = (
            self._heading("Start a new game", "The choices below are ready as they are."),
            self.row(self.game, self.size, self.deal),
            *self._seat_rows,
            *self._option_rows.values(),
            self.row(
                self.button("Start", lambda: on_start(self._game(), None), "ct-primary", "ct-once"),
                self.button("Invite friends", lambda: on_invite(self._game(), self._learner.name)),
            ),
            *self._file_part(),
        )
        self._learner = Learner(self, self._arrange_parts)
        self._arrange_parts()

    def _arrange_parts(self) -> None:
        self.show(*self._unfinished_part(), *self._parts)

    def _heading(self, title: str, text: str) -> Any:
        surface = self.surface()
        surface.paint(heading=heading(title, text))
        return surface

    def _game_changed(self) -> None:
        seats, size = catalogue.ruleset(self.game.value).seats, self.size.value
        self.size.options = list(seats)
        self.size.value = min(max(size, seats[0]), seats[-1])
        self._size_changed()
        for name, row in self._option_rows.items():
            set_class(row, "ct-gone", on=name != self.game.value)

    def _size_changed(self) -> None:
        for seat, row in enumerate(self._seat_rows):
            set_class(row, "ct-gone", on=seat >= (self.size.value or 0))

    def _game(self) -> Game:
        deal, size = self.deal.value.strip(), self.size.value
        if deal and not (deal.isdecimal() and len(deal) < 20):
            raise TutorError(
                f"the deal number must be a whole number such as 7, or empty, not {quoted(deal)}"
            )
        options = {name: widget.value for name, widget in self.options[self.game.value].items()}
        names = [visible(name.value) for name in self.names[:size]]
        game = new_game(self.game.value, names, int(deal) if deal else None, **options)
        header_of(game)["seats"] = ", ".join(kind.value for kind in self.kinds[:size])
        return game

    def _unfinished_part(self) -> list[Any]:
        games: list[tuple[str, Unfinished]] = []
        for path in Shelf(self._learner.name).paths()[:_MOST_UNFINISHED]:
            try:
                kept = reopen(path)
            except TutorError as error:
                self.show_error(error)
            else:
                games.append((_label(kept), kept))
        # Lessons leave positions behind, which must not hide a whole game.
        games.sort(key=lambda each: _is_posed(each[1].game))
        if not games:
            return []
        choice = ipywidgets.Dropdown(options=games, description="Unfinished")
        picture = self.surface()

        def show_choice() -> None:
            table = felt(timeline_of(choice.value.game).view(0), Look(covered=True, guide=False))
            picture.paint(preview=table)

        def resume() -> None:
            self._on_start(choice.value.game, choice.value)

        self.watch(choice, show_choice)
        show_choice()
        owner = f"It was kept for {self._learner.shown_name or 'you'}."
        row = self.row(choice, self.button("Resume", resume, "ct-primary", "ct-once"))
        return [self._heading("Your unfinished game is back", owner), row, picture]

    def _file_part(self) -> list[Any]:
        def uploaded(files: Files) -> None:
            self._on_start(loads(files[0][1]), None)

        widgets = [self.upload("Upload a game", uploaded, accept=".game,.txt")]
        if names := [path.name for path in newest_files(Path(), "*.game")]:
            files = ipywidgets.Dropdown(options=names, description="In this folder")
            button = self.button("Load", lambda: self._on_start(load(files.value), None))
            widgets = [files, button, *widgets]
        title = self._heading("Or go on with a saved game", "A .game file of at most 5 MiB.")
        return [title, self.row(*widgets)]


def _label(kept: Unfinished) -> str:
    game, when = kept.game, datetime.fromtimestamp(kept.path.stat().st_mtime)
    origin = "from a position" if _is_posed(game) else f"deal {game.seed}"
    return f"{game.name}, {origin}, {count(len(kept.moves), 'move')}, {when:%d %b %H:%M}"


def _is_posed(game: Game) -> bool:
    return bool(timeline_of(game).setup.position)


def _option_widget(option: Option) -> Any:
    if option.is_switch:
        return ipywidgets.Checkbox(option.default, description=option.title, indent=False)
    if option.highest is None:
        return ipywidgets.IntText(option.default, description=option.title)
    values = range(option.lowest, option.highest + 1)
    return ipywidgets.Dropdown(options=values, value=option.default, description=option.title)
