"""Whose eyes to watch through, and when to guess."""

from collections.abc import Callable

from tutor.engine.words import whose
from tutor.records.cursor import Cursor
from tutor.ui.replay.fields import Field, numbered
from tutor.ui.screen import Screen
from tutor.ui.widgets import set_class

_NEVER, _AT_QUESTIONS, _FIRST_SEAT = range(3)


class Modes:
    def __init__(self, screen: Screen, cursor: Cursor, refresh: Callable[[], None]) -> None:
        self._cursor, self._refresh = cursor, refresh
        players = cursor.record.setup.players
        seats = ["Every hand open", *(f"From {whose(name)} seat" for name in players)]
        guesses = ["Never", "At the questions", *(f"All {whose(name)} moves" for name in players)]
        self.watch = Field(screen, "Dropdown", "Watch", self._watch, options=numbered(seats))
        self.notes = Field(screen, "Checkbox", "Notes", self._show_notes, indent=False)
        self.guess = Field(screen, "Dropdown", "Guess", self._guess, options=numbered(guesses))
        self.widgets = (self.watch.widget, self.notes.widget, self.guess.widget)

    def show(self, *, locked: bool) -> None:
        cursor = self._cursor
        self.watch.show(0 if cursor.seat is None else cursor.seat + 1, disabled=locked)
        self.notes.show(cursor.spoilers)
        set_class(self.notes.widget, "ct-gone", on=cursor.seat is None)
        if cursor.every_move and cursor.seat is not None:
            self.guess.show(_FIRST_SEAT + cursor.seat, disabled=locked)
        else:
            self.guess.show(_AT_QUESTIONS if cursor.guessing else _NEVER, disabled=locked)

    def _watch(self, choice: int) -> None:
        self._cursor.watch(choice - 1 if choice else None)
        self._refresh()

    def _show_notes(self, on: bool) -> None:
        self._cursor.spoilers = on
        self._cursor.go(self._cursor.place)
        self._refresh()

    def _guess(self, choice: int) -> None:
        if choice >= _FIRST_SEAT and self._cursor.seat != choice - _FIRST_SEAT:
            self._cursor.watch(choice - _FIRST_SEAT)
        self._cursor.guess(choice != _NEVER, every_move=choice >= _FIRST_SEAT)
        self._refresh()
